august_library(doc DEPENDS august_abi august_program)
