// DWARF: August's files, lines and function names and, in debug builds, its variables.
//
// Debuggers are told that the language is C, whose expressions and formats suit August's scalars. A string variable is
// shown as a `char *` to its bytes, which a NUL always follows.
#pragma once

#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfoMetadata.h>

#include <vector>

#include "compiler/ir/program.h"

namespace august::llvm_backend {

/// Describes the functions one after another.
class DebugInfo {
 public:
  DebugInfo(const ir::Program& program, bool optimized, llvm::Module& module);
  void Finish() { builder_.finalize(); }

  void BeginFunction(const ir::Function& function, llvm::Function* definition);
  llvm::DILocation* Locate(ir::Location location, uint32_t scope);
  /// Says that a named local of the current function is kept at `address`. `block` is the entry block.
  void DeclareLocal(uint32_t index, llvm::Value* address, llvm::BasicBlock* block);

 private:
  llvm::DIType* TypeOf(ir::Type type, bool is_text);
  llvm::DILocalScope* ScopeOf(uint32_t scope);

  llvm::DIBuilder builder_;
  bool optimized_;
  std::vector<llvm::DIFile*> files_;
  const ir::Function* function_ = nullptr;
  /// The first is the function's own. The others are null until they are needed.
  std::vector<llvm::DILocalScope*> scopes_;
  std::vector<bool> has_variables_;
};

}  // namespace august::llvm_backend
