august_library(overlay SOURCES overlay.cpp DEPENDS august_support)
