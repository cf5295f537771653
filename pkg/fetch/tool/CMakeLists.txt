august_library(fetch DEPENDS august_fetch_client august_store_entry august_sources august_zip CURL::libcurl ${LIBARCHIVE_LIBRARIES}
                             ${ISAL_LIBRARY} ${UNISTRING_LIBRARY})
august_tool(fetch SOURCES main.cpp DEPENDS august_fetch)
# libcurl brings the shared OpenSSL, which must not bind to parts of the static one behind our digests.
target_link_options(august-fetch PRIVATE -Wl,--exclude-libs,libcrypto.a)
# Loading the C++ library would add a millisecond to every download.
if(NOT AUGUST_SANITIZE)
  target_link_options(august-fetch PRIVATE -static-libstdc++ -static-libgcc)
endif()
