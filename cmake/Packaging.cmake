# `cmake --install`, and the two packages that CPack makes from it.
#
# The `toolchain` component is the whole product. The `bundled` one adds the shared libraries that its programs need,
# other than glibc: the archive has both, while the .deb leaves those libraries to Debian.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME toolchain)
set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS august-pkg DESTINATION bin)
get_property(tools GLOBAL PROPERTY AUGUST_TOOLS)
install(TARGETS ${tools} DESTINATION libexec/august)
install(DIRECTORY "${AUGUST_LIB_DIR}" DESTINATION lib)
install(DIRECTORY "${AUGUST_INCLUDE_DIR}/" DESTINATION include)
install(DIRECTORY "${AUGUST_SHARE_DIR}" DESTINATION share USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs DESTINATION share/doc/august-pkg FILES_MATCHING PATTERN "*.md" PATTERN "*.svg")
install(FILES README.md CHANGELOG.md DESTINATION share/doc/august-pkg)
# Under the name at which Debian looks for it.
install(FILES LICENSE DESTINATION share/doc/august-pkg RENAME copyright)
install(CODE "include(\"${CMAKE_CURRENT_LIST_DIR}/InstallSteps.cmake\")" ALL_COMPONENTS)
install(CODE "august_install_manuals(\"$<TARGET_FILE:august-pkg>\")")
install(CODE "august_install_static_notices()")
install(CODE "august_install_bundled_libraries(\"${AUGUST_LIBEXEC_DIR}\")" COMPONENT bundled)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Package manager, binding toolchain and compiler for the August language")
set(CPACK_PACKAGE_DESCRIPTION "Locks git packages, installs verified native libraries and links relocatable programs.")
set(CPACK_PACKAGE_CONTACT "august-pkg maintainers")
set(CPACK_PACKAGE_FILE_NAME "august-pkg-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_TOOLCHAIN_PACKAGE_NAME august-pkg)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, git, libarchive13, libc6 (>= 2.36), libclang-cpp19, libcurl4, \
libgcc-s1, libisal2, libllvm19, libstdc++6, libunistring2, libzstd1, zlib1g")

set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackGenerators.cmake")
file(WRITE "${CPACK_PROJECT_CONFIG_FILE}" [[
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_COMPONENTS_ALL toolchain)
endif()
]])
include(CPack)
