august_library(version DEPENDS august_support)
