august_library(ir DEPENDS august_abi august_support)
target_include_directories(august_ir PRIVATE "${AUGUST_GENERATED_DIR}")
