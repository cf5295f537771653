august_library(graph DEPENDS august_lock august_project)
