cmake_minimum_required(VERSION 3.25)
project(starter LANGUAGES CXX)

# `august-pkg package build` supplies this function. The target exports only the header's functions.
aug_add_adapter(adapter adapter.cc)
target_compile_features(adapter PRIVATE cxx_std_17)

# To link a library from the recipe's sources:
# add_subdirectory("${AUG_SOURCES}/example" example EXCLUDE_FROM_ALL)
# target_link_libraries(adapter PRIVATE example)
