find_library(CLANG_CPP_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)

# A header as plain data, which bin/august-pkg reads without linking Clang.
august_library(header_data SOURCES header.cpp transfer.cpp DEPENDS august_abi)

file(GLOB sources CONFIGURE_DEPENDS *.cpp clang/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(header|transfer)\\.cpp$")
august_library(header SOURCES ${sources} DEPENDS august_header_data august_llvm_headers ${CLANG_CPP_LIBRARY} LLVM)

# Clang's freestanding headers travel with the installation, so that it can be moved to a machine with no Clang.
set(resources "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include")
file(GLOB freestanding "${resources}/std*.h" "${resources}/__std*.h")
foreach(name float.h inttypes.h iso646.h limits.h)
  list(APPEND freestanding "${resources}/${name}")
endforeach()
file(COPY ${freestanding} DESTINATION "${AUGUST_LIB_DIR}/clang/include")
