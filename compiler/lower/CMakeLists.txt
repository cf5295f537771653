august_library(lower DEPENDS august_program august_ir august_abi)
