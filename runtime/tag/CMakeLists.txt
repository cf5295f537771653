august_library(tag)
target_compile_options(august_tag PRIVATE -fno-exceptions)
