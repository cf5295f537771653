august_library(cache DEPENDS august_graph august_store)
