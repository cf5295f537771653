august_library(format DEPENDS august_syntax)
