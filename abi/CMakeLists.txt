august_library(abi DEPENDS august_support)
august_add_subdirectories()
