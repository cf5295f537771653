# The checked program alone, for the phases that only read it.
august_library(program SOURCES api.cpp builtins.cpp program.cpp types.cpp DEPENDS august_support)

file(GLOB checker CONFIGURE_DEPENDS *.cpp)
list(FILTER checker EXCLUDE REGEX "/(api|builtins|program|types)\\.cpp$")
august_library(check SOURCES ${checker} DEPENDS august_abi august_program august_std august_syntax)
