// Release builds: the runtime's small operations as LLVM IR to inline, and LLVM's standard pipeline.
#pragma once

#include <memory>

#include "support/result.h"

namespace llvm {
class LLVMContext;
class Module;
class TargetMachine;
}  // namespace llvm

namespace august::llvm_backend {

/// A module that privately defines the operations of runtime/hot.cpp, for the program to be added to.
Result<std::unique_ptr<llvm::Module>> LoadHotOperations(llvm::LLVMContext& context, const llvm::TargetMachine& machine);

/// The passes of `-O2`.
void Optimize(llvm::Module& module, llvm::TargetMachine& machine);

}  // namespace august::llvm_backend
