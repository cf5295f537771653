#include "compiler/llvm/unit.h"

#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/TargetParser/Triple.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include <optional>

#include "compiler/ir/layout.h"
#include "compiler/ir/variadic.h"
#include "compiler/llvm/debug_info.h"

namespace august::llvm_backend {
namespace {

constexpr unsigned kWordAlignment = 8;

}  // namespace

Unit::Unit(const ir::Program& program, const Options& options, llvm::Module& module)
    : program_(program),
      options_(options),
      module_(module),
      word_(llvm::Type::getInt64Ty(context())),
      pointer_(llvm::PointerType::getUnqual(context())),
      operations_(ir::AllOps().size()),
      classes_(program.classes.size()),
      texts_(program.texts.size()) {
  if (options.debug_information) debug_info_ = std::make_unique<DebugInfo>(program, options.optimize, module);
  for (const ir::Function& function : program.functions) {
    functions_.push_back(Declare(function, functions_.size() == Index(program.entry)));
  }
}

Unit::~Unit() = default;

void Unit::Finish() {
  if (!options_.tag.empty()) AddTag();
  if (debug_info_) debug_info_->Finish();
}

llvm::Type* Unit::TypeOf(ir::Type type) const {
  if (type == ir::Type::kVoid) return llvm::Type::getVoidTy(context());
  if (type == ir::Type::kFloat) return llvm::Type::getDoubleTy(context());
  if (type == ir::Type::kRef) return pointer_;
  return word_;
}

llvm::Type* Unit::TypeOf(ir::CType type) const {
  if (type == ir::CType::kBool) return llvm::Type::getInt1Ty(context());
  if (type == ir::CType::kByte) return llvm::Type::getInt8Ty(context());
  if (type == ir::CType::kInt32) return llvm::Type::getInt32Ty(context());
  return type == ir::CType::kPointer ? pointer_ : TypeOf(ir::TypeOf(type));
}

llvm::Type* Unit::TypeOf(ir::OperandType type) const {
  if (type == ir::OperandType::kWord) return word_;
  return type == ir::OperandType::kCode ? pointer_ : TypeOf(ir::TypeOf(type));
}

llvm::FunctionType* Unit::Signature(const std::vector<ir::Type>& parameters, ir::Type result) const {
  llvm::SmallVector<llvm::Type*> types = {pointer_};
  for (const ir::Type type : parameters) types.push_back(TypeOf(type));
  return llvm::FunctionType::get(TypeOf(result), types, false);
}

llvm::Function* Unit::Declare(const ir::Function& function, bool is_entry) {
  std::vector<ir::Type> parameters;
  for (uint32_t index = 0; index < function.parameter_count; ++index) parameters.push_back(function.locals[index].type);
  // The dot keeps these names apart from every C symbol.
  auto* declared = llvm::Function::Create(Signature(parameters, function.result),
                                          is_entry ? llvm::Function::ExternalLinkage : llvm::Function::InternalLinkage,
                                          is_entry ? "AugMain" : "aug." + function.name, module_);
  if (is_entry) declared->setVisibility(llvm::GlobalValue::HiddenVisibility);
  declared->setDoesNotThrow();
  declared->setUWTableKind(llvm::UWTableKind::Default);
  if (llvm::Triple(options_.triple).isOSDarwin()) {
    declared->addFnAttr("frame-pointer", "non-leaf");
  } else {
    if (!options_.optimize) declared->addFnAttr("frame-pointer", "all");
    // A large frame must not step over the guard page.
    declared->addFnAttr("probe-stack", "inline-asm");
  }
  return declared;
}

llvm::FunctionCallee Unit::ExternOf(ir::ExternId id) {
  const ir::Extern& function = program_.externs[Index(id)];
  llvm::SmallVector<llvm::Type*> types;
  for (const ir::CType type : function.parameters) types.push_back(TypeOf(type));
  llvm::Type* result = TypeOf(function.result);

  // Declared as variadic, a function such as `sqrt` would no longer be one that LLVM can put in line.
  std::optional<size_t> named = ir::NamedParameterCount(function);
  if (named == types.size() && IsFixedLibraryFunction(function.symbol, llvm::FunctionType::get(result, types, false))) {
    named.reset();
  }

  types.truncate(named.value_or(types.size()));
  llvm::FunctionCallee callee =
      module_.getOrInsertFunction(function.symbol, llvm::FunctionType::get(result, types, named.has_value()));

  // Symbols are bound as the program loads, so a call can go to the address itself, and skip the linker's stub.
  auto* declared = llvm::dyn_cast<llvm::Function>(callee.getCallee());
  if (declared != nullptr && options_.optimize) declared->addFnAttr(llvm::Attribute::NonLazyBind);
  return callee;
}

bool Unit::IsFixedLibraryFunction(const std::string& symbol, llvm::FunctionType* type) const {
  const llvm::TargetLibraryInfoImpl known{llvm::Triple(options_.triple)};
  const llvm::TargetLibraryInfo library(known);
  llvm::LibFunc function{};
  return library.getLibFunc(symbol, function) && library.isValidProtoForLibFunc(*type, function, module_);
}

llvm::FunctionType* Unit::OperationSignature(ir::Op op) const {
  if (op == ir::Op::kNew) return llvm::FunctionType::get(pointer_, {pointer_, pointer_}, false);
  if (op == ir::Op::kIsInstance) return llvm::FunctionType::get(word_, {pointer_, pointer_}, false);
  const ir::OpInfo& info = ir::Describe(op);
  llvm::SmallVector<llvm::Type*> types(info.fails ? 2 : 1, pointer_);
  for (const ir::OperandType type : info.parameters) types.push_back(TypeOf(type));
  return llvm::FunctionType::get(TypeOf(info.result), types, false);
}

llvm::Function* Unit::Operation(ir::Op op) {
  llvm::Function*& function = operations_[Index(op)];
  if (function != nullptr) return function;
  const std::string name = "Aug" + std::string(ir::Describe(op).name);
  function = llvm::cast<llvm::Function>(module_.getOrInsertFunction(name, OperationSignature(op)).getCallee());
  function->setDoesNotThrow();
  if (function->isDeclaration()) function->setVisibility(llvm::GlobalValue::HiddenVisibility);
  return function;
}

llvm::Constant* Unit::AddressOf(ir::FunctionId id) const {
  if (id == ir::kNoFunction) return llvm::ConstantPointerNull::get(pointer_);
  return FunctionOf(id);
}

llvm::GlobalVariable* Unit::AddConstant(llvm::Constant* value, const llvm::Twine& name, unsigned alignment) {
  // The module owns it.
  auto* global =
      new llvm::GlobalVariable(module_, value->getType(), true, llvm::GlobalValue::PrivateLinkage, value, name);
  global->setAlignment(llvm::Align(alignment));
  return global;
}

llvm::Constant* Unit::ClassOf(ir::ClassId id) {
  llvm::Constant*& constant = classes_[Index(id)];
  if (constant != nullptr) return constant;
  const ir::Class& type = program_.classes[Index(id)];
  const ir::ClassLayout layout = ir::LayOut(program_, type);
  llvm::Type* byte = llvm::Type::getInt8Ty(context());
  llvm::SmallVector<llvm::Constant*> members = {
      llvm::ConstantInt::get(byte, ir::Index(type.kind)),
      llvm::ConstantInt::get(byte, layout.flags),
      llvm::ConstantInt::get(word_, layout.size),
      CString(type.name),
      CString(layout.fields),
      CString(layout.field_names),
      AddressOf(type.drop),
      type.release == ir::kNoExtern ? AddressOf(ir::kNoFunction)
                                    : llvm::cast<llvm::Constant>(ExternOf(type.release).getCallee()),
  };
  for (const ir::FunctionId method : layout.methods) members.push_back(AddressOf(method));
  return constant =
             AddConstant(llvm::ConstantStruct::getAnon(members), "class." + llvm::Twine(Index(id)), kWordAlignment);
}

llvm::Constant* Unit::TextOf(uint32_t index) {
  llvm::Constant*& constant = texts_[index];
  if (constant != nullptr) return constant;
  const std::string& text = program_.texts[index];
  auto* type = llvm::cast<llvm::GlobalValue>(module_.getOrInsertGlobal("kAugStaticText", word_));
  type->setVisibility(llvm::GlobalValue::HiddenVisibility);
  llvm::Constant* blob = llvm::ConstantStruct::getAnon(
      {type, llvm::ConstantInt::get(word_, text.size()), llvm::ConstantDataArray::getString(context(), text)});
  return constant = AddConstant(blob, "text." + llvm::Twine(index), kWordAlignment);
}

llvm::Constant* Unit::CString(const std::string& text) {
  llvm::Constant*& constant = c_strings_[text];
  if (constant != nullptr) return constant;
  llvm::GlobalVariable* global =
      AddConstant(llvm::ConstantDataArray::getString(context(), text), "string." + llvm::Twine(c_strings_.size()), 1);
  global->setUnnamedAddr(llvm::GlobalValue::UnnamedAddr::Global);
  return constant = global;
}

llvm::MDNode* Unit::AccessTag(const std::string& name) {
  llvm::MDNode*& tag = access_tags_[name];
  if (tag != nullptr) return tag;
  // These two are Clang's, so that our tags can be compared with those in the runtime's bitcode.
  llvm::MDBuilder builder(context());
  llvm::MDNode* any = builder.createTBAAScalarTypeNode("omnipotent char", builder.createTBAARoot("Simple C++ TBAA"));
  llvm::MDNode* type = builder.createTBAAScalarTypeNode(name, any);
  return tag = builder.createTBAAStructTagNode(type, type, 0);
}

// Being `used` keeps it from the optimiser and from the linker's collection of sections.
void Unit::AddTag() {
  llvm::GlobalVariable* tag =
      AddConstant(llvm::ConstantDataArray::getString(context(), options_.tag, false), "aug.tag", kWordAlignment);
  tag->setLinkage(llvm::GlobalValue::InternalLinkage);
  tag->setSection(options_.tag_section);
  llvm::appendToUsed(module_, {tag});
}

}  // namespace august::llvm_backend
