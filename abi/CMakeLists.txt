august_library(abi DEPENDS august_support)

file(GLOB public_headers RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS include/*)
august_stage(august_public_headers "${PROJECT_BINARY_DIR}" ${public_headers})

august_add_subdirectories()
