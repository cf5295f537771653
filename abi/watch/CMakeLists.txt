# The watcher is loaded into other programs, so it brings no library with it and takes no sanitizer.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)

# august_watcher(NAME TRIPLE) builds lib/august/watch/TRIPLE/libaugust_watch.so.
function(august_watcher name triple)
  add_library(${name} MODULE ${sources} "${PROJECT_SOURCE_DIR}/support/text.cpp")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(${name} PRIVATE --target=${triple} -fno-builtin -fno-exceptions -ftls-model=initial-exec)
  target_link_libraries(${name} PRIVATE fmt::fmt-header-only)
  target_link_options(${name} PRIVATE --target=${triple} -fuse-ld=lld -static-libstdc++ -static-libgcc -Wl,-z,now
                      -Wl,--no-undefined "-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(${name} PROPERTIES OUTPUT_NAME august_watch
                                           LIBRARY_OUTPUT_DIRECTORY "${AUGUST_LIB_DIR}/watch/${triple}")
endfunction()

august_watcher(august_watch ${CMAKE_HOST_SYSTEM_PROCESSOR}-unknown-linux-gnu)
# Tests for this target run under qemu-aarch64.
if(NOT CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL "aarch64")
  august_watcher(august_watch_arm64 aarch64-unknown-linux-gnu)
endif()
