# `cmake --install`, and the three packages that CPack makes from its components.
#
#   Component           Holds                                            Archive   Consumer's archive   .deb
#   toolchain           all that using packages and building needs       yes       yes                  yes
#   authoring           `bind` with Clang's headers, and `read-rust`     yes                            yes
#   toolchain_bundled   the shared libraries of each, other than glibc   yes       yes
#   authoring_bundled                                                    yes
#
# `cpack -D AUGUST_CONSUMER=ON` makes the consumer's archive.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME toolchain)
set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS august-pkg DESTINATION bin)
get_property(tools GLOBAL PROPERTY AUGUST_TOOLS)
list(REMOVE_ITEM tools august-bind)
install(TARGETS ${tools} DESTINATION libexec/august)
install(DIRECTORY "${AUGUST_LIB_DIR}" DESTINATION lib REGEX "/lib/august/clang$" EXCLUDE)
install(DIRECTORY "${AUGUST_INCLUDE_DIR}/" DESTINATION include)
install(DIRECTORY "${AUGUST_SHARE_DIR}" DESTINATION share USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs DESTINATION share/doc/august-pkg FILES_MATCHING PATTERN "*.md" PATTERN "*.svg")
install(FILES README.md CHANGELOG.md DESTINATION share/doc/august-pkg)
# Under the name at which Debian looks for it.
install(FILES LICENSE DESTINATION share/doc/august-pkg RENAME copyright)
install(CODE "include(\"${CMAKE_CURRENT_LIST_DIR}/InstallSteps.cmake\")" ALL_COMPONENTS)
install(CODE "august_install_manuals(\"$<TARGET_FILE:august-pkg>\")")
install(CODE "august_install_static_notices()")

install(TARGETS august-bind DESTINATION libexec/august COMPONENT authoring)
install(DIRECTORY "${AUGUST_LIB_DIR}/clang" DESTINATION lib/august COMPONENT authoring)

list(TRANSFORM tools REPLACE "(.+)" "\"$<TARGET_FILE:\\1>\"")
list(JOIN tools " " programs)
install(CODE "august_install_bundled_libraries(${programs})" COMPONENT toolchain_bundled)
install(CODE "august_install_bundled_libraries(\"$<TARGET_FILE:august-bind>\")" COMPONENT authoring_bundled)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Package manager, binding toolchain and compiler for the August language")
set(CPACK_PACKAGE_DESCRIPTION "Locks git packages, installs verified native libraries and links relocatable programs.")
set(CPACK_PACKAGE_CONTACT "august-pkg maintainers")
set(CPACK_PACKAGE_FILE_NAME "august-pkg-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, git, libacl1, libbz2-1.0, libc6 (>= 2.36), libclang-cpp19, libcurl4, \
libgcc-s1, libisal2, libllvm19, liblzma5, libstdc++6, libunistring2, libzstd1, zlib1g")

set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackGenerators.cmake")
file(WRITE "${CPACK_PROJECT_CONFIG_FILE}" [[
# Each entry of the list is a build folder, a project, a component and a destination.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 1 project)
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_INSTALL_CMAKE_PROJECTS ${project} toolchain / ${project} authoring /)
elseif(AUGUST_CONSUMER)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${project} toolchain / ${project} toolchain_bundled /)
  string(REPLACE august-pkg august-pkg-consumer CPACK_PACKAGE_FILE_NAME "${CPACK_PACKAGE_FILE_NAME}")
endif()
]])
include(CPack)
