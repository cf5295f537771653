august_library(store_entry SOURCES entry.cpp index.cpp DEPENDS august_support)
august_library(store SOURCES store.cpp tarballs.cpp usage.cpp DEPENDS august_store_entry august_fetch_client)
