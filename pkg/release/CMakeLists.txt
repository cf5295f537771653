august_library(overlay SOURCES overlay.cpp DEPENDS august_support)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/overlay\\.cpp$")
august_library(release SOURCES ${sources}
               DEPENDS august_abi august_fetch_client august_manifest august_overlay august_settings august_store)
add_subdirectory(share)
add_dependencies(august_release august_release_templates august_public_headers)
