august_library(ir DEPENDS august_abi august_support)
