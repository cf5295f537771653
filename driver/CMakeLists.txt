file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
august_library(driver SOURCES ${sources} DEPENDS august_analysis august_check august_doc august_format august_compile_client august_install
                                                 august_lower august_manifest august_store august_tag)
