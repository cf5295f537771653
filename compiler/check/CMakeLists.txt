# The checked program alone, for the phases that only read it.
august_library(program SOURCES api.cpp builtins.cpp program.cpp types.cpp DEPENDS august_support)
