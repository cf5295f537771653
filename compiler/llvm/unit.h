// What the functions of one LLVM module share: types, declarations and constants.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Module.h>

#include <memory>
#include <string>
#include <vector>

#include "compiler/ir/program.h"
#include "compiler/llvm/backend.h"

namespace august::llvm_backend {

class DebugInfo;

/// Declares every function of the program at once, and each constant when it is first asked for.
class Unit {
 public:
  Unit(const ir::Program& program, const Options& options, llvm::Module& module);
  ~Unit();
  /// Call it once every function has its body.
  void Finish();

  const ir::Program& program() const { return program_; }
  const Options& options() const { return options_; }
  llvm::LLVMContext& context() const { return module_.getContext(); }
  /// Null without debug information.
  DebugInfo* debug_info() const { return debug_info_.get(); }

  llvm::IntegerType* word() const { return word_; }
  llvm::PointerType* pointer() const { return pointer_; }
  /// A Bool is a whole word, as it is in objects and in the runtime.
  llvm::Type* TypeOf(ir::Type type) const;
  llvm::Type* TypeOf(ir::CType type) const;
  llvm::Type* TypeOf(ir::OperandType type) const;
  /// Of a generated function, which takes the context before these parameters.
  llvm::FunctionType* Signature(const std::vector<ir::Type>& parameters, ir::Type result) const;

  llvm::Function* FunctionOf(ir::FunctionId id) const { return functions_[Index(id)]; }
  llvm::FunctionCallee ExternOf(ir::ExternId id);
  /// The runtime's function for one of its operations, New or IsInstance.
  llvm::Function* Operation(ir::Op op);
  /// The runtime's function from a string to the bytes that a debugger shows for it.
  llvm::FunctionCallee ShownText() { return module_.getOrInsertFunction("AugShownText", pointer_, pointer_); }
  llvm::Constant* ClassOf(ir::ClassId id);
  llvm::Constant* TextOf(uint32_t index);
  llvm::Constant* CString(const std::string& text);

  /// Accesses with different tags never overlap, which lets the optimiser keep values in registers across stores.
  llvm::MDNode* AccessTag(const std::string& name);

 private:
  bool IsFixedLibraryFunction(const std::string& symbol, llvm::FunctionType* type) const;
  llvm::Function* Declare(const ir::Function& function, bool is_entry);
  llvm::FunctionType* OperationSignature(ir::Op op) const;
  llvm::Constant* AddressOf(ir::FunctionId id) const;
  llvm::GlobalVariable* AddConstant(llvm::Constant* value, const llvm::Twine& name, unsigned alignment);
  void AddTag();

  const ir::Program& program_;
  const Options& options_;
  llvm::Module& module_;
  llvm::IntegerType* word_;
  llvm::PointerType* pointer_;
  std::unique_ptr<DebugInfo> debug_info_;
  std::vector<llvm::Function*> functions_;
  std::vector<llvm::Function*> operations_;
  std::vector<llvm::Constant*> classes_;
  std::vector<llvm::Constant*> texts_;
  llvm::StringMap<llvm::Constant*> c_strings_;
  llvm::StringMap<llvm::MDNode*> access_tags_;
};

}  // namespace august::llvm_backend
