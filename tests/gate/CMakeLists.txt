# The gate is about what we ship, which a build with sanitizers is not.
if(NOT AUGUST_SANITIZE)
  august_test(gate COMMAND "${PROJECT_SOURCE_DIR}/scripts/gate")
endif()
