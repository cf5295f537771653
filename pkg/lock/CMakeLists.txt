august_library(lock DEPENDS august_sources)
