#include "compiler/llvm/debug_info.h"

#include <llvm/IR/Module.h>

namespace august::llvm_backend {
namespace {

constexpr unsigned kWordBits = 64;
constexpr unsigned kByteBits = 8;
/// Debuggers on every target read it.
constexpr unsigned kDwarfVersion = 4;

}  // namespace

DebugInfo::DebugInfo(const ir::Program& program, bool optimized, llvm::Module& module)
    : builder_(module), optimized_(optimized) {
  module.addModuleFlag(llvm::Module::Warning, "Debug Info Version", llvm::DEBUG_METADATA_VERSION);
  module.addModuleFlag(llvm::Module::Max, "Dwarf Version", kDwarfVersion);
  // Paths stay relative to the project, so that the output does not depend on where it was built.
  for (const std::string& path : program.files) files_.push_back(builder_.createFile(path, "."));
  if (files_.empty()) files_.push_back(builder_.createFile("main.aug", "."));
  llvm::DIFile* main_file = files_[program.functions[Index(program.entry)].location.file];
  builder_.createCompileUnit(llvm::dwarf::DW_LANG_C11, main_file, "august-pkg", optimized, "", 0, "",
                             llvm::DICompileUnit::FullDebug, 0, true, false,
                             llvm::DICompileUnit::DebugNameTableKind::None);
}

llvm::DIType* DebugInfo::TypeOf(ir::Type type, bool is_text) {
  switch (type) {
    case ir::Type::kVoid:
      return nullptr;
    case ir::Type::kBool:
      return builder_.createBasicType("bool", kByteBits, llvm::dwarf::DW_ATE_boolean);
    case ir::Type::kInt:
      return builder_.createBasicType("int", kWordBits, llvm::dwarf::DW_ATE_signed);
    case ir::Type::kFloat:
      return builder_.createBasicType("float", kWordBits, llvm::dwarf::DW_ATE_float);
    case ir::Type::kRef:
      break;
  }
  llvm::DIType* target =
      is_text ? builder_.createBasicType("char", kByteBits, llvm::dwarf::DW_ATE_signed_char) : nullptr;
  return builder_.createPointerType(target, kWordBits);
}

void DebugInfo::BeginFunction(const ir::Function& function, llvm::Function* definition) {
  llvm::DIFile* file = files_[function.location.file];
  auto* type = builder_.createSubroutineType(builder_.getOrCreateTypeArray({TypeOf(function.result, false)}));
  llvm::DISubprogram* subprogram =
      builder_.createFunction(file, function.name, "", file, function.location.line, type, function.location.line,
                              llvm::DINode::FlagZero, llvm::DISubprogram::toSPFlags(true, true, optimized_));
  definition->setSubprogram(subprogram);
  function_ = &function;
  scopes_.assign(function.scope_parents.size(), nullptr);
  scopes_[0] = subprogram;
  has_variables_.assign(scopes_.size(), false);
  for (const ir::Local& local : function.locals) {
    if (!local.name.empty() && !optimized_) has_variables_[local.scope] = true;
  }
}

llvm::DILocalScope* DebugInfo::ScopeOf(uint32_t scope) {
  if (scopes_[scope] != nullptr) return scopes_[scope];
  llvm::DILocalScope* parent = ScopeOf(function_->scope_parents[scope]);
  return scopes_[scope] = has_variables_[scope] ? builder_.createLexicalBlock(parent, parent->getFile(), 0, 0) : parent;
}

llvm::DILocation* DebugInfo::Locate(ir::Location location, uint32_t scope) {
  llvm::DILocalScope* within = ScopeOf(scope);
  if (location.line != 0 && location.file != function_->location.file) {
    within = builder_.createLexicalBlockFile(within, files_[location.file]);
  }
  return llvm::DILocation::get(within->getContext(), location.line, location.column, within);
}

void DebugInfo::DeclareLocal(uint32_t index, llvm::Value* address, llvm::BasicBlock* block) {
  const ir::Local& local = function_->locals[index];
  const bool is_parameter = index < function_->parameter_count;
  llvm::DILocalScope* scope = ScopeOf(is_parameter ? 0 : local.scope);
  llvm::DIType* type = TypeOf(local.type, local.is_text);
  llvm::DILocalVariable* variable =
      is_parameter ? builder_.createParameterVariable(scope, local.name, index + 1, scope->getFile(), local.line, type)
                   : builder_.createAutoVariable(scope, local.name, scope->getFile(), local.line, type);
  builder_.insertDeclare(address, variable, builder_.createExpression(),
                         llvm::DILocation::get(scope->getContext(), local.line, 0, scope), block);
}

}  // namespace august::llvm_backend
