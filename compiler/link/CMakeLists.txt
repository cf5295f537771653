# LLD and LLVM are linked statically, which halves the time of a small build. Debian's imported targets would bring
# the shared LLVM, and Polly, so the archives are named directly.
llvm_map_components_to_libnames(components X86CodeGen X86AsmParser AArch64CodeGen AArch64AsmParser LTO Option
                                DebugInfoDWARF TextAPI ObjCARCOpts)
set_property(TARGET LLVMExtensions PROPERTY INTERFACE_LINK_LIBRARIES LLVMSupport)
set(lld_archives lldELF lldMachO lldCommon)
list(TRANSFORM lld_archives REPLACE "(.+)" "${LLVM_LIBRARY_DIR}/lib\\1.a")
august_library(link DEPENDS august_abi august_support august_llvm_headers ${lld_archives} ${components})
# See disk_space.h.
target_link_options(august_link INTERFACE -Wl,--wrap=ftruncate)

# LLD registers every target that LLVM was built with. We link only two, and give it empty functions for the others.
set(absent_targets ${LLVM_TARGETS_TO_BUILD})
list(REMOVE_ITEM absent_targets X86 AArch64)
set(definitions)
foreach(target IN LISTS absent_targets)
  foreach(part Target TargetInfo TargetMC AsmPrinter AsmParser)
    string(APPEND definitions "void LLVMInitialize${target}${part}(void) {}\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT absent_targets.c CONTENT "${definitions}")
target_sources(august_link PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/absent_targets.c")
