llvm_map_components_to_libnames(components X86CodeGen AArch64CodeGen Passes BitReader)
set_property(TARGET LLVMExtensions PROPERTY INTERFACE_LINK_LIBRARIES LLVMSupport)
august_library(llvm_backend DEPENDS august_ir august_support)
target_link_libraries(august_llvm_backend PRIVATE august_llvm_headers ${components})

# hot_bitcode.s embeds runtime/hot.cpp, compiled for each target.
list(TRANSFORM AUGUST_TRIPLES REPLACE "(.+)" "${PROJECT_BINARY_DIR}/runtime/hot-\\1.bc" OUTPUT_VARIABLE bitcode)
add_custom_command(
  OUTPUT hot_bitcode.o
  COMMAND "${CMAKE_C_COMPILER}" -c "${CMAKE_CURRENT_SOURCE_DIR}/hot_bitcode.s" "-I${PROJECT_BINARY_DIR}/runtime"
          -o hot_bitcode.o
  DEPENDS hot_bitcode.s august_runtime_bitcode ${bitcode} VERBATIM)
target_sources(august_llvm_backend PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/hot_bitcode.o")
