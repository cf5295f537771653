august_library(audit DEPENDS august_abi august_llvm_headers LLVM)
