# The runtime is built once for each target, into lib/august/TRIPLE/libaugust_runtime.a.

set(AUGUST_UNICODE_DIR /usr/share/unicode CACHE PATH "The Unicode Character Database")
set(grapheme_table "${PROJECT_BINARY_DIR}/generated/runtime/grapheme_table.inc")
set(unicode_files "${AUGUST_UNICODE_DIR}/auxiliary/GraphemeBreakProperty.txt"
                  "${AUGUST_UNICODE_DIR}/emoji/emoji-data.txt" "${AUGUST_UNICODE_DIR}/DerivedCoreProperties.txt")
add_custom_command(
  OUTPUT "${grapheme_table}"
  COMMAND "${AUGUST_PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/grapheme_table.py" "${grapheme_table}" ${unicode_files}
  DEPENDS grapheme_table.py ${unicode_files} VERBATIM)
add_custom_target(august_grapheme_table DEPENDS "${grapheme_table}")

set(AUGUST_FREESTANDING -nostdinc -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-stack-protector
                        -ffp-contract=off -fPIC -fvisibility=hidden CACHE INTERNAL "")

# august_runtime_library(NAME TRIPLE [FLAG...]) declares the runtime for a target.
function(august_runtime_library name triple)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/*.cpp")
  if(triple MATCHES "darwin")
    list(FILTER sources EXCLUDE REGEX "/system_linux\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "/system_macos\\.cpp$")
  endif()
  add_library(${name} STATIC ${sources})
  target_compile_options(${name} PRIVATE ${AUGUST_FREESTANDING} ${ARGN})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}" PRIVATE "${PROJECT_BINARY_DIR}/generated")
  add_dependencies(${name} august_grapheme_table)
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
            -MD -MF "${bitcode}.d" -c "${CMAKE_CURRENT_SOURCE_DIR}/hot.cpp" "-I${PROJECT_SOURCE_DIR}" -o "${bitcode}"
    DEPENDS hot.cpp DEPFILE "${bitcode}.d" VERBATIM)
  list(APPEND bitcode_files "${bitcode}")
endforeach()
add_custom_target(august_runtime_bitcode DEPENDS ${bitcode_files})

august_add_subdirectories()
