august_library(analysis DEPENDS august_program)
