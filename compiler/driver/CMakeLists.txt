august_library(driver DEPENDS august_abi august_support)
