add_library(august_test_main STATIC harness/doctest_main.cpp)
target_compile_options(august_test_main PRIVATE -O0)
target_link_libraries(august_test_main PUBLIC august_host_options doctest::doctest)

# Each AREA/test_NAME.py is a unittest module, and each AREA/slow_NAME.py one that only `scripts/test --all` runs.
file(GLOB modules RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS */test_*.py */slow_*.py)
foreach(module IN LISTS modules)
  string(REGEX REPLACE "^tests/(.*)\\.py$" "\\1" name "${module}")
  string(REGEX MATCH "/slow_" slow "${module}")
  string(REPLACE "/slow_" "slow" labels "${slow}")
  august_test(${name} COMMAND "${AUGUST_PYTHON}" -m tests.harness.suite "${module}" LABELS ${labels})
endforeach()

# Each cli/NAME.txt is a transcript.
file(GLOB_RECURSE transcripts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS cli/*.txt)
foreach(transcript IN LISTS transcripts)
  august_test(${transcript} COMMAND "${AUGUST_PYTHON}" -m tests.harness.transcript "tests/${transcript}")
endforeach()

# Each fuzz/NAME.cmake declares fuzzers.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cmake)
foreach(fuzzer IN LISTS fuzzers)
  include("${fuzzer}")
endforeach()

august_add_subdirectories()
