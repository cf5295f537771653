#include "compiler/check/model/program.h"

#include <algorithm>
#include <set>

#include "support/result.h"

namespace august::check {
namespace {

/// Decides whether one type is assignable to another.
///
/// With `in` parameters the question can lead to ever larger ones, so each gets a budget of steps, and the answer is
/// no when that runs out.
class Assignability {
 public:
  explicit Assignability(const Program& program) : program_(program) {}

  bool Holds(TypeId from_id, TypeId to_id) {
    if (from_id == to_id) return true;
    const Type& from = program_[from_id];
    const Type& to = program_[to_id];
    if (from.has_invalid || to.has_invalid) return true;

    if (++steps_ > kStepLimit || std::max(from.size, to.size) > TypeTable::kSizeLimit) return false;

    if (to.kind == TypeKind::kOptional) {
      if (from_id == kNullType || (to.arguments[0] == kDataType && program_.IsData(from_id))) return true;
      return Holds(program_.types.WithoutOptional(from_id), to.arguments[0]);
    }
    if (from.kind == TypeKind::kParameter) return HoldsThroughSupertypes(from_id, to_id);

    switch (to.kind) {
      case TypeKind::kInt:
      case TypeKind::kFloat:
        return IsInteger(from_id);
      case TypeKind::kData:
        return from.kind != TypeKind::kOptional && from_id != kNullType && program_.IsData(from_id);
      case TypeKind::kList:
      case TypeKind::kSet:
      case TypeKind::kMap:
        return from.kind == to.kind && from.owns_elements == to.owns_elements && from.arguments == to.arguments;
      case TypeKind::kTuple:
        return from.kind == to.kind &&
               std::equal(from.arguments.begin(), from.arguments.end(), to.arguments.begin(), to.arguments.end(),
                          [&](TypeId cell, TypeId target) { return Holds(cell, target); });
      case TypeKind::kNamed:
        return from.kind == TypeKind::kNamed && HoldsForNamed(from_id, to_id);
      default:
        return false;
    }
  }

 private:
  static constexpr int kStepLimit = 2000;

  bool HoldsForNamed(TypeId from, TypeId to) {
    const TypeDecl& target = *program_.DeclOf(to);
    if (target.kind == DeclKind::kChoice) {
      return std::find(target.alternatives.begin(), target.alternatives.end(), from) != target.alternatives.end();
    }
    if (target.kind != DeclKind::kInterface) return false;

    return program_[from].decl == program_[to].decl ? HoldsByVariance(from, to) : HoldsThroughSupertypes(from, to);
  }

  bool HoldsThroughSupertypes(TypeId from, TypeId to) {
    for (TypeId supertype : program_.SupertypesOf(from)) {
      if (to == kDataType ? Holds(supertype, to) : supertype == to) return true;
      const DeclId decl = program_[supertype].decl;
      if (decl && decl == program_[to].decl && HoldsByVariance(supertype, to)) return true;
    }
    return false;
  }

  /// Both are instances of one interface.
  bool HoldsByVariance(TypeId from, TypeId to) {
    const std::vector<TypeParameterId>& parameters = program_.DeclOf(to)->type_parameters;
    for (size_t index = 0; index < parameters.size(); ++index) {
      const TypeId given = program_[from].arguments[index];
      const TypeId wanted = program_[to].arguments[index];
      const Variance variance = program_[parameters[index]].variance;
      const bool fits = given == wanted || (variance == Variance::kOut && Holds(given, wanted)) ||
                        (variance == Variance::kIn && Holds(wanted, given));
      if (!fits) return false;
    }
    return true;
  }

  const Program& program_;
  int steps_ = 0;
};

constexpr std::string_view kKindNames[] = {"?",    "void", "null", "int", "c_int", "float", "bool", "string", "Bytes",
                                           "Json", "Data", "List", "Set", "Map",   "Tuple", "Task", "Shared"};

void AppendPairs(const std::vector<TypeParameterId>& parameters, const std::vector<TypeId>& arguments,
                 Substitution& substitution) {
  for (size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
    substitution.emplace_back(parameters[index], arguments[index]);
  }
}

}  // namespace

TypeId Program::BuiltinType(std::string_view name) const {
  const auto found = builtin_types.find(name);
  if (found == builtin_types.end()) Panic("no built-in type is named " + std::string(name));
  return found->second;
}

const TypeDecl* Program::DeclOf(TypeId type) const {
  return types[type].decl ? &decls[types[type].decl] : nullptr;
}

bool Program::Is(TypeId type, DeclKind kind) const {
  const TypeDecl* decl = DeclOf(type);
  return decl != nullptr && decl->kind == kind;
}

Substitution Program::SubstitutionOf(TypeId type) const {
  Substitution substitution;
  if (type && types[type].decl) AppendPairs(DeclOf(type)->type_parameters, types[type].arguments, substitution);
  return substitution;
}

Substitution Program::SubstitutionOf(const Call& call) const {
  Substitution substitution = SubstitutionOf(call.owner);
  if (call.function) AppendPairs(functions[call.function].type_parameters, call.type_arguments, substitution);
  return substitution;
}

std::vector<TypeId> Program::SupertypesOf(TypeId type) const {
  std::vector<TypeId> result;
  if (const TypeDecl* decl = DeclOf(type)) {
    const Substitution substitution = SubstitutionOf(type);
    for (TypeId supertype : decl->supertypes) result.push_back(types.Substitute(supertype, substitution));
  } else if (types[type].kind == TypeKind::kParameter) {
    for (TypeId bound : type_parameters[types[type].parameter].bounds) {
      result.push_back(bound);
      for (TypeId supertype : SupertypesOf(bound)) result.push_back(supertype);
    }
  }
  return result;
}

std::optional<MethodRef> Program::FindMethod(TypeId type, std::string_view name) const {
  if (const TypeDecl* decl = DeclOf(type)) {
    const auto found = decl->members.find(name);
    if (found == decl->members.end()) return std::nullopt;
    return MethodRef{found->second.function, types.Substitute(found->second.owner, SubstitutionOf(type))};
  }

  if (types[type].kind == TypeKind::kParameter) {
    for (TypeId bound : type_parameters[types[type].parameter].bounds) {
      if (const std::optional<MethodRef> method = FindMethod(bound, name)) return method;
    }
  }
  return std::nullopt;
}

TypeId Program::FieldType(TypeId object, FieldId field) const {
  return AsValue(types.Substitute(fields[field].type, SubstitutionOf(object)));
}

std::vector<TypeId> Program::RecordsIn(TypeId root) const {
  // A generic record may hold itself at ever larger types, so only some instances of each are looked into.
  constexpr int kInstanceLimit = 64;
  std::map<DeclId, int> instance_counts;
  std::set<TypeId> seen;
  std::vector<TypeId> records;

  for (std::vector<TypeId> pending = {root}; !pending.empty();) {
    const TypeId type = pending.back();
    pending.pop_back();
    if (!seen.insert(type).second) continue;

    if (!Is(type, DeclKind::kRecord)) {
      pending.insert(pending.end(), types[type].arguments.begin(), types[type].arguments.end());
    } else if (++instance_counts[types[type].decl] <= kInstanceLimit) {
      records.push_back(type);
      for (FieldId field : DeclOf(type)->fields) pending.push_back(FieldType(type, field));
    }
  }
  return records;
}

bool Program::ReturnsOwn(const Call& call) const {
  if (call.kind != CallKind::kBuiltin) return functions[call.function].returns_own;
  if (!ChangesOwningCollection(call)) return false;
  return types[types.WithoutOptional(functions[call.function].result)].kind == TypeKind::kParameter;
}

Mode Program::ModeOf(const Call& call, const Argument& argument) const {
  if (call.kind != CallKind::kBuiltin) return functions[call.function].parameters[argument.parameter].mode;
  if (call.builtin == Builtin::kShared) return Mode::kOwn;
  if (!ChangesOwningCollection(call)) return Mode::kManaged;

  // A method's last type parameter is a list's element or a map's value.
  const Function& method = functions[call.function];
  return types[method.parameters[argument.parameter].type].parameter == method.type_parameters.back() ? Mode::kOwn
                                                                                                      : Mode::kManaged;
}

bool Program::ChangesOwningCollection(const Call& call) const {
  return call.kind == CallKind::kBuiltin && call.function && types[expressions[call.receiver].type].owns_elements &&
         functions[call.function].parameters[0].mode == Mode::kBorrow;
}

bool Program::IsAssignable(TypeId from, TypeId to) const {
  return Assignability(*this).Holds(from, to);
}

bool Program::IsBoundedByChoice(TypeId type) const {
  if (types[type].kind != TypeKind::kParameter) return false;
  return std::ranges::any_of(type_parameters[types[type].parameter].bounds,
                             [&](TypeId bound) { return Is(bound, DeclKind::kChoice); });
}

bool Program::MayChange(TypeId id) const {
  const Type& type = types[id];
  if (type.is_immutable || IsBoundedByChoice(id)) return false;
  if (type.kind == TypeKind::kTuple || type.kind == TypeKind::kOptional) {
    return std::ranges::any_of(type.arguments, [&](TypeId part) { return MayChange(part); });
  }
  return type.is_collection() || type.kind == TypeKind::kData || type.kind == TypeKind::kParameter;
}

bool Program::IsData(TypeId id) const {
  const Type& type = types[id];
  const auto is_data = [&](TypeId part) { return IsData(part); };
  switch (type.kind) {
    case TypeKind::kVoid:
    case TypeKind::kTask:
    case TypeKind::kShared:
      return false;
    case TypeKind::kParameter: {
      const std::vector<TypeId>& bounds = type_parameters[type.parameter].bounds;
      return std::any_of(bounds.begin(), bounds.end(), is_data);
    }
    case TypeKind::kNamed:
      if (!Is(id, DeclKind::kRecord) && !Is(id, DeclKind::kChoice)) return false;
      [[fallthrough]];
    default:
      return !type.owns_elements && std::all_of(type.arguments.begin(), type.arguments.end(), is_data);
  }
}

std::string Program::Describe(TypeId id) const {
  const Type& type = types[id];
  if (type.kind == TypeKind::kOptional) return "optional " + Describe(type.arguments[0]);
  if (type.kind == TypeKind::kParameter) return type_parameters[type.parameter].name;

  std::string text = type.is_immutable ? "immutable " : "";
  text += type.decl ? decls[type.decl].name : kKindNames[static_cast<size_t>(type.kind)];
  if (type.arguments.empty()) return type.kind == TypeKind::kTuple ? text + "<>" : text;
  if (type.size > TypeTable::kSizeLimit) return text + "<...>";

  for (size_t index = 0; index < type.arguments.size(); ++index) {
    text += index == 0 ? "<" : ", ";
    if (type.owns_elements && index + 1 == type.arguments.size()) text += "own ";
    text += Describe(type.arguments[index]);
  }
  return text + ">";
}

std::string Program::Describe(FunctionId id) const {
  const Function& function = functions[id];
  return function.kind == FunctionKind::kMethod ? decls[function.owner].name + "." + function.name : function.name;
}

}  // namespace august::check
