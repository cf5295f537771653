august_library(support DEPENDS OpenSSL::Crypto Threads::Threads)
target_link_libraries(august_support PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(august_support SYSTEM PUBLIC
                           "$<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>")
