august_library(syntax DEPENDS august_support)
