cmake_minimum_required(VERSION 3.25)
project(august-pkg VERSION 0.1.0 LANGUAGES C CXX ASM)

include(cmake/Options.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Identity.cmake)
include(cmake/Primitives.cmake)
enable_testing()

august_add_subdirectories(support abi runtime compiler pkg driver editor author cli tests)
include(cmake/Packaging.cmake)
