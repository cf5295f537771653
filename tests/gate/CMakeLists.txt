august_test(gate COMMAND "${PROJECT_SOURCE_DIR}/scripts/gate")
