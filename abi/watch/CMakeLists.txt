# The watcher is loaded into other programs, so it brings no library with it and takes no sanitizer.
find_library(FFI_PIC_LIBRARY libffi_pic.a REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(august_watch MODULE ${sources} "${PROJECT_SOURCE_DIR}/support/text.cpp")
target_include_directories(august_watch PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(august_watch PRIVATE -fno-builtin -fno-exceptions -ftls-model=initial-exec)
target_link_libraries(august_watch PRIVATE ${FFI_PIC_LIBRARY} fmt::fmt-header-only)
target_link_options(august_watch PRIVATE -static-libstdc++ -static-libgcc -Wl,-z,now -Wl,--no-undefined
                                         "-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
set_target_properties(august_watch PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${AUGUST_LIB_DIR}/watch")
