# How each kind of target is declared. The build folder has the layout of an installation:
#
#   bin/august-pkg        libexec/august/PROGRAM        lib/august/TRIPLE/        include/        share/august/

set(AUGUST_TRIPLES x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu aarch64-apple-darwin)
set(AUGUST_LIBEXEC_DIR "${PROJECT_BINARY_DIR}/libexec/august")
set(AUGUST_LIB_DIR "${PROJECT_BINARY_DIR}/lib/august")
set(AUGUST_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")
set(AUGUST_SHARE_DIR "${PROJECT_BINARY_DIR}/share/august")

# august_add_subdirectories([FIRST...]) adds the named folders, then every other one that has a CMakeLists.txt.
function(august_add_subdirectories)
  set(folders ${ARGN})
  if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    file(GLOB lists RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */CMakeLists.txt)
    list(TRANSFORM lists REPLACE "/CMakeLists.txt" "")
    list(APPEND folders ${lists})
    list(REMOVE_DUPLICATES folders)
  endif()
  foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# august_library(NAME [SOURCES FILE...] [DEPENDS LIBRARY...]) declares the static library august_NAME.
# Its sources default to the folder's .cpp files other than main.cpp.
function(august_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  if(NOT arg_SOURCES)
    file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp)
    list(FILTER arg_SOURCES EXCLUDE REGEX "/main\\.cpp$")
  endif()
  add_library(august_${name} STATIC ${arg_SOURCES})
  target_link_libraries(august_${name} PUBLIC august_host_options ${arg_DEPENDS})
endfunction()

# august_tool(NAME SOURCES FILE... [DEPENDS LIBRARY...]) declares libexec/august/NAME, as the target august-NAME.
function(august_tool name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  add_executable(august-${name} ${arg_SOURCES})
  target_link_libraries(august-${name} PRIVATE august_host_options ${arg_DEPENDS})
  # As an RPATH, the bundled libraries' folder serves their own needs too. LLVM's look in `../lib`, hence its name.
  target_link_options(august-${name} PRIVATE -Wl,--disable-new-dtags)
  set_target_properties(august-${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${AUGUST_LIBEXEC_DIR}"
                        INSTALL_RPATH "$ORIGIN/../../lib/august/bundled/lib" BUILD_WITH_INSTALL_RPATH ON)
  set_property(GLOBAL APPEND PROPERTY AUGUST_TOOLS august-${name})
endfunction()

# august_stage(TARGET DESTINATION FILE...) copies files, named from this folder, below a folder of the build.
function(august_stage target destination)
  set(staged)
  foreach(file IN LISTS ARGN)
    add_custom_command(
      OUTPUT "${destination}/${file}"
      COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/${file}" "${destination}/${file}"
      DEPENDS "${file}" VERBATIM)
    list(APPEND staged "${destination}/${file}")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${staged})
endfunction()

# august_test(NAME COMMAND WORD... [LABELS LABEL...]) runs from the checkout's root, with AUGUST_PKG naming the product.
# Status 77 means skipped. The label `slow` keeps a test for `scripts/test --all`.
function(august_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;LABELS")
  add_test(NAME ${name} COMMAND ${arg_COMMAND} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" SKIP_RETURN_CODE 77 TIMEOUT 1800
    ENVIRONMENT "AUGUST_PKG=${PROJECT_BINARY_DIR}/bin/august-pkg;PYTHONDONTWRITEBYTECODE=1")
endfunction()

# august_unit_test(NAME [SOURCES FILE...] DEPENDS LIBRARY...) declares the doctest program NAME_test.
# Its sources default to the folder's *_test.cpp files, and are not optimised, which halves their build time.
function(august_unit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  if(NOT arg_SOURCES)
    file(GLOB arg_SOURCES CONFIGURE_DEPENDS *_test.cpp)
  endif()
  add_executable(${name}_test ${arg_SOURCES})
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE august_test_main ${arg_DEPENDS})
  august_test(${name}_test COMMAND ${name}_test)
endfunction()

# august_fuzzer(NAME SOURCES FILE... DEPENDS LIBRARY...) declares the libFuzzer program fuzz_NAME.
# Other presets only compile it, so that it cannot rot.
function(august_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  if(AUGUST_FUZZ)
    add_executable(fuzz_${name} ${arg_SOURCES})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzz")
  else()
    add_library(fuzz_${name} OBJECT ${arg_SOURCES})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE august_host_options ${arg_DEPENDS})
endfunction()
