cmake_minimum_required(VERSION 3.25)
project(augpkg_re2 LANGUAGES CXX)

# Debian's libre2.a is not position-independent, so the shared library is bundled, and the C++ runtime with it.
aug_add_adapter(adapter generated/adapter.cc)
target_compile_features(adapter PRIVATE cxx_std_17)
target_link_libraries(adapter PRIVATE re2)
