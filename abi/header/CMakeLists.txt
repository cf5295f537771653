find_library(CLANG_CPP_LIBRARY clang-cpp HINTS ${LLVM_LIBRARY_DIRS} REQUIRED)
august_library(header DEPENDS august_abi august_llvm_headers ${CLANG_CPP_LIBRARY} LLVM)

# Clang's freestanding headers travel with the installation, so that it can be moved to a machine with no Clang.
set(resources "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include")
file(GLOB freestanding "${resources}/std*.h" "${resources}/__std*.h")
foreach(name float.h inttypes.h iso646.h limits.h)
  list(APPEND freestanding "${resources}/${name}")
endforeach()
file(COPY ${freestanding} DESTINATION "${AUGUST_LIB_DIR}/clang/include")
