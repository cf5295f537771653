file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(august-pkg ${sources})
set_target_properties(august-pkg PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(august-pkg august_identity)

target_link_libraries(august-pkg PRIVATE CLI11::CLI11 august_support august_abi)
# Projects and their packages.
target_link_libraries(august-pkg PRIVATE august_install)

# Building and running.
target_link_libraries(august-pkg PRIVATE august_install august_deploy august_check august_analysis august_lower
                                         august_driver august_tag)

# The store.
target_link_libraries(august-pkg PRIVATE august_cache august_mirror)

# Bindings.
target_link_libraries(august-pkg PRIVATE august_install august_release)
add_dependencies(august-pkg august-bind august_watch)

# Releasing packages.
target_link_libraries(august-pkg PRIVATE august_release)

# Loading shared libraries would take longer than a command with nothing to do. The sanitizers need them, though.
if(NOT AUGUST_SANITIZE)
  target_link_options(august-pkg PRIVATE -static)
endif()
