august_library(support DEPENDS OpenSSL::Crypto Threads::Threads)
target_include_directories(august_support SYSTEM PUBLIC
                           "$<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>")

# RapidJSON 1.1 sees whether its empty buffer has room by adding to a null pointer, which it then does not use.
set_source_files_properties(json_parser.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
