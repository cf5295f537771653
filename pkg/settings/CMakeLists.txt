august_library(settings DEPENDS august_support)
