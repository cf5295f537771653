// The checked program has one `first<T>`. The IR has one for each T that the program uses, since an int and a reference
// are handled differently. Nothing is made until something asks for it:
//
//   main calls first<int>      declare first<int>; its body is now owed
//   its body makes Box<int>    declare that class, and its constructor
//   main calls Shape.area      make a slot, and fill it for each class that has been made or will be

#include "compiler/lower/instances.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/descriptor.h"
#include "compiler/lower/conversions.h"

namespace august::lower {
namespace {

using check::DeclKind;

constexpr std::pair<std::string_view, ir::Builtin> kBuiltinErrors[] = {
    {"ArithmeticError", ir::Builtin::kArithmeticError},
    {"ConcurrencyError", ir::Builtin::kConcurrencyError},
    {"ConversionError", ir::Builtin::kConversionError},
    {"CryptoError", ir::Builtin::kCryptoError},
    {"FileError", ir::Builtin::kFileError},
    {"HttpError", ir::Builtin::kHttpError},
    {"IndexError", ir::Builtin::kIndexError},
    {"JsonError", ir::Builtin::kJsonError},
    {"TimeError", ir::Builtin::kTimeError},
};

constexpr std::pair<TypeKind, ir::Builtin> kBuiltinKinds[] = {
    {TypeKind::kBool, ir::Builtin::kBool},   {TypeKind::kInt, ir::Builtin::kInt},
    {TypeKind::kCInt, ir::Builtin::kInt},    {TypeKind::kFloat, ir::Builtin::kFloat},
    {TypeKind::kString, ir::Builtin::kText}, {TypeKind::kBytes, ir::Builtin::kBytes},
    {TypeKind::kList, ir::Builtin::kList},   {TypeKind::kSet, ir::Builtin::kSet},
    {TypeKind::kMap, ir::Builtin::kMap},     {TypeKind::kJson, ir::Builtin::kJson},
};

template <typename Item>
std::optional<Item> Pop(std::vector<Item>& items) {
  if (items.empty()) return std::nullopt;
  Item item = std::move(items.back());
  items.pop_back();
  return item;
}

}  // namespace

Instances::Instances(const check::Program& program, const SourceSet& sources, const Options& options)
    : program_(program), sources_(sources), options_(options), rewrites_(program) {
  for (const auto& [name, builtin] : kBuiltinErrors) builtins_[program.BuiltinType(name)] = builtin;
}

ir::Location Instances::Locate(Span span) {
  const Position position = sources_.PositionOf(span);
  return {builder_.File(sources_[span.file].path), position.line, position.column};
}

ir::Type Instances::Representation(TypeId type) const {
  if (type == check::kVoidType) return ir::Type::kVoid;
  if (type == check::kBoolType) return ir::Type::kBool;
  if (type == check::kFloatType) return ir::Type::kFloat;
  return check::IsInteger(type) ? ir::Type::kInt : ir::Type::kRef;
}

bool Instances::NeedsDrop(TypeId type) const {
  type = program_.types.WithoutOptional(type);
  if (program_[type].kind == TypeKind::kShared || program_[type].owns_elements) return true;
  return program_[type].decl && !program_.Is(type, DeclKind::kRecord) && !program_.Is(type, DeclKind::kChoice);
}

std::optional<ir::Builtin> Instances::BuiltinOf(TypeId type) const {
  if (const auto error = builtins_.find(type); error != builtins_.end()) return error->second;
  for (const auto& [kind, builtin] : kBuiltinKinds) {
    if (program_[type].kind == kind) return builtin;
  }
  return std::nullopt;
}

check::Substitution Instances::SubstitutionOf(const Instance& instance) const {
  return program_.SubstitutionOf(
      check::Call{.function = instance.function, .owner = instance.owner, .type_arguments = instance.type_arguments});
}

Signature Instances::SignatureOf(const Instance& instance) const {
  const check::Function& function = program_[instance.function];
  const check::Substitution substitution = SubstitutionOf(instance);
  Signature signature = {.result = program_.types.Substitute(function.result, substitution)};
  for (const check::Parameter& parameter : function.parameters) {
    signature.parameters.push_back(check::AsValue(program_.types.Substitute(parameter.type, substitution)));
  }
  return signature;
}

std::vector<ir::Type> Instances::ParametersOf(const Instance& instance, const Signature& signature) const {
  std::vector<ir::Type> parameters;
  if (program_[instance.function].kind == check::FunctionKind::kMethod) parameters.push_back(ir::Type::kRef);
  for (TypeId type : signature.parameters) parameters.push_back(Representation(type));
  return parameters;
}

ir::FunctionId Instances::FunctionFor(const Subject& subject) {
  if (const auto known = functions_.find(subject); known != functions_.end()) return known->second;
  const ir::FunctionId function = std::visit([&](const auto& which) { return Declare(which); }, subject);
  functions_[subject] = function;
  owed_.emplace_back(subject, function);
  return function;
}

// The newest comes first, so that a function which calls itself at ever larger types soon reaches the limit.
std::optional<std::pair<Subject, ir::FunctionId>> Instances::NextOwed() {
  return failure_ ? std::nullopt : Pop(owed_);
}

ir::FunctionId Instances::Declare(const Instance& instance) {
  const check::Function& function = program_[instance.function];
  for (const auto& [parameter, argument] : SubstitutionOf(instance)) {
    if (program_[argument].size <= check::TypeTable::kSizeLimit) continue;
    failure_ = Error("GENERIC", fmt::format("`{}` is used at ever larger types", program_.Describe(instance.function)))
                   .At(sources_.Describe(function.span))
                   .Cause(fmt::format("its type argument `{}` grew past {} parts", program_[parameter].name,
                                      check::TypeTable::kSizeLimit))
                   .Help("let the recursion pass its type arguments on unchanged, or use an interface");
  }

  const bool is_layer = instance.layer < function.layers.size();
  const check::FunctionId shown = is_layer ? function.layers[instance.layer].around : instance.function;
  const Signature signature = SignatureOf(instance);
  return builder_.AddFunction(program_.Describe(shown), ParametersOf(instance, signature),
                              Representation(signature.result), Locate(program_[shown].span));
}

ir::FunctionId Instances::Declare(const Decoder& decoder) {
  if (program_[decoder.type].size > check::TypeTable::kSizeLimit) {
    failure_ = Error("GENERIC", "a decoded record holds ever larger types").Help("decode a type of fixed shape");
  }
  return builder_.AddFunction("Json.decode", {ir::Type::kRef}, Representation(decoder.type), {});
}

ir::FunctionId Instances::Declare(check::BindingId binding) {
  return builder_.AddFunction("resolve", {ir::Type::kRef}, ir::Type::kRef, Locate(program_[binding].span));
}

ir::ClassId Instances::ClassOf(TypeId type) {
  if (const auto known = classes_.find(type); known != classes_.end()) return known->second;
  if (program_[type].kind == TypeKind::kTuple) {
    std::vector<ir::Type> cells;
    for (TypeId cell : program_[type].arguments) cells.push_back(Representation(cell));
    return classes_[type] = builder_.TupleClass(cells);
  }

  const check::TypeDecl& decl = *program_.DeclOf(type);
  if (decl.kind == DeclKind::kResource) {
    const abi::Descriptor& descriptor = *program_.packages[program_[decl.module].package].descriptor;
    return classes_[type] = builder_.AddResource(decl.identity, descriptor.resources[decl.native].release);
  }

  ir::Class made = {.name = decl.identity};
  if (decl.kind == DeclKind::kRecord) made.kind = ir::Kind::kRecord;
  if (program_.IsAssignable(type, program_.BuiltinType("Error"))) made.kind = ir::Kind::kError;

  for (check::FieldId field : decl.fields) {
    const TypeId held = program_.FieldType(type, field);
    const bool is_owned = program_[field].mode == check::Mode::kOwn && NeedsDrop(held);
    made.fields.push_back({program_[field].name, Representation(held), is_owned});
  }
  return classes_[type] = builder_.AddClass(std::move(made));
}

ir::ClassId Instances::Allocated(TypeId type) {
  const ir::ClassId id = ClassOf(type);
  const check::TypeDecl* decl = program_.DeclOf(type);
  if (decl == nullptr || !allocated_.insert(type).second) return id;

  if (decl->drop.function) {
    const TypeId owner = program_.types.Substitute(decl->drop.owner, program_.SubstitutionOf(type));
    builder_.SetDrop(id, FunctionFor(Instance{decl->drop.function, owner}));
  }

  // It implements the slots that exist by now. SlotFor sees to later ones.
  std::set<check::DeclId> under = {program_[type].decl};
  for (TypeId supertype : decl->supertypes) under.insert(program_[supertype].decl);
  for (check::DeclId interface : under) {
    allocated_under_[interface].push_back(type);
    for (const Instance& method : slots_of_[interface]) Implement(type, method);
  }
  return id;
}

ir::SlotId Instances::SlotFor(const Instance& method) {
  if (const auto known = slots_.find(method); known != slots_.end()) return known->second;
  const Signature signature = SignatureOf(method);
  const ir::SlotId slot = slots_[method] = builder_.AddSlot(
      program_.Describe(method.function), ParametersOf(method, signature), Representation(signature.result));

  const check::DeclId interface = program_[method.owner].decl;
  slots_of_[interface].push_back(method);
  for (TypeId type : allocated_under_[interface]) Implement(type, method);
  return slot;
}

// By variance a class can stand for instances of an interface that it never names, so each slot asks each class.
void Instances::Implement(TypeId type, const Instance& method) {
  if (!program_.IsAssignable(type, method.owner)) return;
  const check::MethodRef found = program_.FindMethod(type, program_[method.function].name).value();
  const Instance implementation = {found.function, found.owner, method.type_arguments};
  builder_.AddMethod(ClassOf(type), slots_.at(method), Bridge(method, implementation));
}

// A `Source<int>` used as a `Source<optional int>` gives an unboxed result where the caller expects a box.
ir::FunctionId Instances::Bridge(const Instance& method, const Instance& implementation) {
  const ir::FunctionId target = FunctionFor(implementation);
  const Signature outer = SignatureOf(method);
  const Signature inner = SignatureOf(implementation);
  if (outer.parameters == inner.parameters && outer.result == inner.result) return target;

  const ir::FunctionId bridge = builder_.AddFunction(program_.Describe(method.function), ParametersOf(method, outer),
                                                     Representation(outer.result), {});
  ir::FunctionBuilder code(builder_, bridge);

  std::vector<Value> arguments = {code.Parameter(0)};
  for (uint32_t index = 0; index < outer.parameters.size(); ++index) {
    arguments.push_back(
        Convert(*this, code, code.Parameter(index + 1), outer.parameters[index], inner.parameters[index]));
  }
  code.Return(Convert(*this, code, code.Call(target, arguments), inner.result, outer.result));
  return bridge;
}

ir::FunctionId Instances::CastFor(TypeId type) {
  if (const auto known = casts_.find(type); known != casts_.end()) return known->second;
  const ir::FunctionId function = builder_.AddFunction("catch", {ir::Type::kRef}, ir::Type::kRef, {});
  owed_casts_.emplace_back(type, function);
  return casts_[type] = function;
}

std::optional<std::pair<TypeId, ir::FunctionId>> Instances::NextOwedCast() {
  return Pop(owed_casts_);
}

}  // namespace august::lower
