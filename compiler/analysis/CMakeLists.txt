file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
august_library(analysis SOURCES ${sources} DEPENDS august_abi august_program)
