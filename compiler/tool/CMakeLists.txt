august_library(compile_client DEPENDS august_abi august_support)

august_tool(compile SOURCES main.cpp DEPENDS august_compile_client august_link august_llvm_backend august_c_backend)
add_dependencies(august-compile august_runtimes august_link_files)
# Relocating LLVM's tables, or loading the C++ library, would add milliseconds to every build.
if(NOT AUGUST_SANITIZE)
  target_link_options(august-compile PRIVATE -no-pie -static-libstdc++ -static-libgcc)
endif()
