file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/author/share/|/main\\.cpp$")
august_library(author SOURCES ${sources} DEPENDS august_abi august_header_data august_driver august_fetch_client august_settings)

august_tool(confine SOURCES publish/confine/main.cpp DEPENDS august_abi)

add_subdirectory(generate/rust/reader)
add_subdirectory(share)
add_dependencies(august_author august_release_templates august_public_headers august-confine august-read-rust)
