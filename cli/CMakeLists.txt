file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(august-pkg ${sources})
set_target_properties(august-pkg PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(august-pkg PRIVATE CLI11::CLI11 august_author august_cache august_driver august_editor august_mirror
                                         august_supply)
add_dependencies(august-pkg august_identity august-bind august_watch)

# Loading shared libraries would take longer than a command with nothing to do. The sanitizers need them, though.
if(NOT AUGUST_SANITIZE)
  target_link_options(august-pkg PRIVATE -static)
endif()
