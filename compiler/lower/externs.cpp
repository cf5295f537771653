// Calls of `extern C` functions: the standard library's primitives, those of a descriptor, and plain ones.

#include "abi/descriptor.h"
#include "compiler/ir/native_call.h"
#include "compiler/lower/body.h"

namespace august::lower {
namespace {

ir::CType CTypeOf(TypeId type) {
  if (type == check::kIntType) return ir::CType::kInt64;
  if (type == check::kCIntType) return ir::CType::kInt32;
  if (type == check::kFloatType) return ir::CType::kDouble;
  if (type == check::kBoolType) return ir::CType::kBool;
  return type == check::kStringType ? ir::CType::kPointer : ir::CType::kVoid;
}

/// Pairs the identities of a descriptor's entry with the types of its declaration. The checker saw that they agree.
class TypeFinder {
 public:
  TypeFinder(Instances& instances, const abi::Descriptor& descriptor)
      : instances_(instances), program_(instances.program()), descriptor_(descriptor) {}

  /// `entry` is a function or a callback.
  template <typename Entry>
  void AddSignature(const Entry& entry, const check::Function& declared) {
    for (size_t index = 0; index < entry.params.size(); ++index)
      Add(entry.params[index], declared.parameters[index].type);
    Add(entry.result, declared.result);
    if (declared.written_errors)
      types_.classes[entry.error] = instances_.Allocated(declared.written_errors->at(0).value);
  }

  const ir::NativeTypes& types() const { return types_; }

 private:
  void Add(const abi::View& view, TypeId type) {
    type = program_.types.WithoutOptional(type);
    if (view.kind == abi::Kind::kCallback) {
      const check::FunctionId method = program_.DeclOf(type)->methods.at(0);
      types_.methods[view.callback] = instances_.SlotFor({method, type});
      AddSignature(*descriptor_.FindCallback(view.callback), program_[method]);
    } else if (!view.type_identity().empty()) {
      types_.classes[view.type_identity()] = instances_.Allocated(type);
    }

    for (size_t index = 0; index < view.fields.size(); ++index) {
      Add(view.fields[index], program_[program_.DeclOf(type)->fields[index]].type);
    }
  }

  Instances& instances_;
  const check::Program& program_;
  const abi::Descriptor& descriptor_;
  ir::NativeTypes types_;
};

}  // namespace

Value Body::CallExtern(const check::Function& function, const std::vector<Value>& arguments) {
  if (!function.operation.empty()) return code_.Emit(ir::OperationNamed(function.operation), arguments);

  if (function.native != check::kNoIndex) {
    const abi::Descriptor& descriptor = *program_.packages[program_[function.module].package].descriptor;
    const abi::Function& entry = descriptor.functions[function.native];
    TypeFinder finder(instances_, descriptor);
    finder.AddSignature(entry, function);
    return ir::CallNative(code_, descriptor, entry, arguments, finder.types());
  }

  ir::Extern declaration = {.symbol = function.name, .result = CTypeOf(function.result)};
  std::vector<Value> passed;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const ir::CType type = declaration.parameters.emplace_back(CTypeOf(function.parameters[index].type));
    passed.push_back(type == ir::CType::kPointer ? code_.Emit(Op::kLendText, {arguments[index]}) : arguments[index]);
  }

  const Value result = code_.CallC(instances_.builder().AddExtern(declaration), passed);
  if (function.result != check::kStringType) return result;

  // The result may point into an argument, so it is copied before anything is collected.
  const Value text = code_.Emit(Op::kAdoptCString, {result, Text(function.name)});
  code_.Emit(Op::kPoll);
  return text;
}

}  // namespace august::lower
