# The runtime is built once for each target, into lib/august/TRIPLE/libaugust_runtime.a.

set(AUGUST_UNICODE_DIR /usr/share/unicode CACHE PATH "The Unicode Character Database")
set(unicode_tables "${AUGUST_GENERATED_DIR}/runtime/grapheme_table.inc" "${AUGUST_GENERATED_DIR}/runtime/case_table.inc")
file(GLOB_RECURSE unicode_files "${AUGUST_UNICODE_DIR}/*.txt")
add_custom_command(
  OUTPUT ${unicode_tables}
  COMMAND "${AUGUST_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/library/unicode_tables.py" "${AUGUST_UNICODE_DIR}" ${unicode_tables}
  DEPENDS library/unicode_tables.py ${unicode_files} VERBATIM)
add_custom_target(august_unicode_tables DEPENDS ${unicode_tables})

set(AUGUST_FREESTANDING -nostdinc -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-stack-protector
                        -ffp-contract=off -fPIC -fvisibility=hidden CACHE INTERNAL "")

# august_runtime_library(NAME TRIPLE [FLAG...]) declares the runtime for a target.
function(august_runtime_library name triple)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.cpp"
                                      "${PROJECT_SOURCE_DIR}/runtime/library/*.cpp")
  if(triple MATCHES "darwin")
    list(FILTER sources EXCLUDE REGEX "_linux\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_macos\\.cpp$")
  endif()
  add_library(${name} STATIC ${sources})
  target_compile_options(${name} PRIVATE ${AUGUST_FREESTANDING} ${ARGN})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}" PRIVATE "${AUGUST_GENERATED_DIR}")
  add_dependencies(${name} august_unicode_tables)
endfunction()

# GNU ar cannot index Mach-O objects.
find_program(AUGUST_LLVM_AR llvm-ar HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
set(CMAKE_CXX_ARCHIVE_CREATE "\"${AUGUST_LLVM_AR}\" qcsD <TARGET> <OBJECTS>")
set(CMAKE_CXX_ARCHIVE_FINISH "")

add_custom_target(august_runtimes)
foreach(triple IN LISTS AUGUST_TRIPLES)
  if(triple MATCHES "darwin")
    set(target_flags --target=arm64-apple-macos14.0)
  elseif(triple MATCHES "aarch64")
    # Outline atomics would need the compiler's support library.
    set(target_flags --target=${triple} -mno-outline-atomics)
  else()
    set(target_flags --target=${triple})
  endif()
  august_runtime_library(august_runtime_${triple} ${triple} ${target_flags})
  set_target_properties(august_runtime_${triple} PROPERTIES OUTPUT_NAME august_runtime
                                                            ARCHIVE_OUTPUT_DIRECTORY "${AUGUST_LIB_DIR}/${triple}")
  add_dependencies(august_runtimes august_runtime_${triple})

  # The LLVM back end embeds this.
  set(bitcode "${CMAKE_CURRENT_BINARY_DIR}/hot-${triple}.bc")
  add_custom_command(
    OUTPUT "${bitcode}"
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -O2 ${AUGUST_FREESTANDING} ${target_flags} -emit-llvm
            -MD -MF "${bitcode}.d" -c "${CMAKE_CURRENT_SOURCE_DIR}/hot.cpp" "-I${PROJECT_SOURCE_DIR}"
            "-I${AUGUST_GENERATED_DIR}" -o "${bitcode}"
    DEPENDS hot.cpp DEPFILE "${bitcode}.d" VERBATIM)
  list(APPEND bitcode_files "${bitcode}")
endforeach()
add_custom_target(august_runtime_bitcode DEPENDS ${bitcode_files})

august_add_subdirectories()
