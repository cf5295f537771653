august_library(zip DEPENDS august_support ${MINIZIP_LIBRARY} ${STATIC_ZLIB_LIBRARY})
