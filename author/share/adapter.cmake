# `august-pkg package build` includes this after each project() of an adapter that builds with CMake.
#
#   aug_add_adapter(NAME SOURCE...)   declares the package's shared library, as the target NAME
#   AUG_SOURCES                       the folder that holds each of the recipe's sources under its name

include_guard(GLOBAL)

# Libraries are linked into the adapter. One that insists on being shared is bundled from lib/.
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")
set(CMAKE_SKIP_RPATH ON)
add_compile_options("@${AUG_COMPILE_FLAGS}")

function(aug_add_adapter name)
  cmake_path(GET AUG_ADAPTER_FILE PARENT_PATH folder)
  cmake_path(GET AUG_ADAPTER_FILE FILENAME file)
  # What lies in generated/ is written once the project has been configured, so it may not exist yet.
  set(sources "")
  foreach(source IN LISTS ARGN)
    if(source MATCHES "^generated/")
      cmake_path(ABSOLUTE_PATH source)
      set_source_files_properties("${source}" PROPERTIES GENERATED TRUE)
    endif()
    list(APPEND sources "${source}")
  endforeach()

  add_library(${name} SHARED ${sources})
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX "" OUTPUT_NAME "${file}"
                        LIBRARY_OUTPUT_DIRECTORY "${folder}")
  # By this macro, august-pkg finds the command that compiles the adapter, and reads the header with the same flags.
  target_compile_definitions(${name} PRIVATE AUG_ADAPTER)
  target_link_options(${name} PRIVATE "@${AUG_LINK_FLAGS}")
endfunction()
