august_library(install DEPENDS august_graph august_store)
