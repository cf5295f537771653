# Third-party libraries, all from the system; scripts/packages.txt names their Debian packages.
# What bin/august-pkg links is found as a static library, so that it starts quickly.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(doctest REQUIRED)
find_package(CURL REQUIRED)
# The shared libarchive loads libxml2 and ICU, 35 MB for formats that we never read. Of the static one we take only tar.
find_library(LIBARCHIVE_LIBRARY libarchive.a REQUIRED)
set(LIBARCHIVE_LIBRARIES "${LIBARCHIVE_LIBRARY}" acl bz2 lzma zstd z)
set(OPENSSL_USE_STATIC_LIBS ON)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_library(YAML_CPP_LIBRARY libyaml-cpp.a REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)
find_library(MINIZIP_LIBRARY libminizip.a REQUIRED)
find_library(STATIC_ZLIB_LIBRARY libz.a REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
find_program(AUGUST_PYTHON python3 HINTS /usr/bin REQUIRED)

find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
add_library(august_llvm_headers INTERFACE)
target_include_directories(august_llvm_headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
