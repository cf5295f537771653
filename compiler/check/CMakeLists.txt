# The checked program alone, for the phases that only read it.
file(GLOB model CONFIGURE_DEPENDS model/*.cpp)
august_library(program SOURCES ${model} DEPENDS august_support)

file(GLOB_RECURSE checker CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM checker ${model})
august_library(check SOURCES ${checker} DEPENDS august_abi august_program august_std august_syntax)
