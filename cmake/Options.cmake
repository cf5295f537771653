# Compiler settings shared by every target.

option(AUGUST_SANITIZE "Build the tools with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(AUGUST_FUZZ "Build the libFuzzer targets" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions stay on: a broken invariant must stop the program.
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_RELEASE -O2)

add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-missing-designated-field-initializers
                    -ffunction-sections -fdata-sections "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
# libstdc++ 12's own std::stable_sort calls a function that it marks as deprecated, which Clang 19 reports.
add_compile_options(-U__DEPRECATED)
add_link_options(-fuse-ld=lld -Wl,--gc-sections -Wl,--as-needed)

# Paths are hashed relative to the checkout, so a new clone reuses the objects of an old one.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE}")
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

# What code that runs on the host shares. The runtime, which is built for each target, leaves it out.
add_library(august_host_options INTERFACE)
target_include_directories(august_host_options INTERFACE "${PROJECT_SOURCE_DIR}")
if(AUGUST_SANITIZE)
  target_compile_options(august_host_options INTERFACE -O0 -gline-tables-only -fsanitize=address,undefined
                                                       -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_link_options(august_host_options INTERFACE -fsanitize=address,undefined)
endif()
if(AUGUST_FUZZ)
  target_compile_options(august_host_options INTERFACE -O1 -fsanitize=fuzzer-no-link)
  target_link_options(august_host_options INTERFACE -fsanitize=fuzzer-no-link)
endif()
