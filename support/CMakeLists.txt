august_library(support DEPENDS OpenSSL::Crypto Threads::Threads)
target_include_directories(august_support SYSTEM PUBLIC
                           "$<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>")
