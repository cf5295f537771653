// Which method stands for each inherited signature, whether the two agree, and whether `in` and `out` are kept to.

#include <algorithm>
#include <set>

#include "compiler/check/declarations/signatures.h"
#include "compiler/check/declarations/steps.h"
#include "compiler/check/model/namesakes.h"

namespace august::check {
namespace {

using Signatures = std::vector<MethodRef>;

bool HasBody(Context& context, const MethodRef& method) {
  return context[method.function].function->body.has_value();
}

std::map<std::string_view, Signatures> InheritedSignatures(const Program& program, const TypeDecl& decl) {
  std::map<std::string_view, Signatures> by_name;
  for (TypeId supertype : decl.supertypes) {
    for (FunctionId method : program.DeclOf(supertype)->methods) {
      by_name[program[method].name].push_back({method, supertype});
    }
  }
  return by_name;
}

/// Leaves out each signature that a more specific interface declares again, and puts those with bodies first.
Signatures MostSpecific(Context& context, Signatures signatures) {
  if (signatures.size() == 1) return signatures;
  const Program& program = context.program;

  std::set<DeclId> redeclared;
  for (const MethodRef& signature : signatures) {
    for (TypeId supertype : program.DeclOf(signature.owner)->supertypes) redeclared.insert(program[supertype].decl);
  }

  std::erase_if(signatures, [&](const MethodRef& each) { return redeclared.contains(program[each.owner].decl); });
  std::stable_partition(signatures.begin(), signatures.end(),
                        [&](const MethodRef& each) { return HasBody(context, each); });
  return signatures;
}

/// Chooses among inherited methods for a type that does not declare its own.
MethodRef Inherit(Context& context, DeclId id, const Signatures& signatures) {
  const Program& program = context.program;
  const TypeDecl& decl = program[id];
  const Signatures candidates = MostSpecific(context, signatures);
  const Function& chosen = program[candidates[0].function];
  if (decl.kind == DeclKind::kInterface || context[id].is_incomplete) return candidates[0];

  if (!HasBody(context, candidates[0])) {
    context.Error(decl.span, "INTERFACE", "`{}` lacks `{}`", decl.name, program.Describe(candidates[0].function))
        .Related(chosen.span, "required here");
  } else if (candidates.size() > 1 && HasBody(context, candidates[1])) {
    context.Error(decl.span, "INTERFACE", "`{}` inherits two defaults for `{}`", decl.name, chosen.name)
        .Related(chosen.span, "one is here")
        .Related(program[candidates[1].function].span, "another is here")
        .Help(fmt::format("give `{}` a `{}` of its own", decl.name, chosen.name));
  } else if (const FieldId field = context.FindField(decl.type, chosen.name)) {
    context.Error(program[field].span, "NAME", "`{}` also inherits a method named `{}`", decl.name, chosen.name)
        .Related(chosen.span, "declared here");
  }
  return candidates[0];
}

void GatherMembersOf(Context& context, DeclId id) {
  Program& program = context.program;
  TypeDecl& decl = program[id];
  for (const auto& [name, signatures] : InheritedSignatures(program, decl)) {
    const auto own = decl.members.find(name);
    const bool is_own = own != decl.members.end();
    const MethodRef method = is_own ? own->second : Inherit(context, id, signatures);
    if (!is_own) decl.members.emplace(name, method);
    if (is_own && !program[method.function].result) context[method.function].model = signatures[0];

    if (is_own && decl.kind != DeclKind::kInterface && !HasBody(context, method)) {
      context.Error(program[method.function].span, "INTERFACE", "`{}` needs a body", program.Describe(method.function))
          .Related(program[signatures[0].function].span, "it implements this");
    }

    if (!is_own && !HasBody(context, method)) continue;
    for (const MethodRef& signature : signatures) {
      const bool is_itself = signature.function == method.function && signature.owner == method.owner;
      if (!is_itself && (is_own || decl.kind != DeclKind::kInterface)) decl.conformances.push_back({method, signature});
    }
  }

  const auto drop = decl.members.find("drop");
  if (decl.kind == DeclKind::kClass && drop != decl.members.end() && HasBody(context, drop->second)) {
    decl.drop = drop->second;
  }
}

bool IsSameLiteral(const Program& program, ExprId left_id, ExprId right_id) {
  if (!left_id || !right_id) return left_id == right_id;
  const Expr& left = program[left_id];
  const Expr& right = program[right_id];

  if (left.kind == ExprKind::kInvalid || right.kind == ExprKind::kInvalid) return true;
  if (left.kind != right.kind) return false;

  if (left.kind == ExprKind::kString) return program.strings[left.integer] == program.strings[right.integer];
  return left.integer == right.integer &&
         std::equal(left.operands.begin(), left.operands.end(), right.operands.begin(), right.operands.end(),
                    [&](ExprId one, ExprId other) { return IsSameLiteral(program, one, other); });
}

/// Says how a method differs from a signature that it must agree with.
class Comparison {
 public:
  Comparison(const Program& program, const Conformance& pair)
      : program_(program),
        ours_(program[pair.implementation.function]),
        theirs_(program[pair.signature.function]),
        our_view_(program.SubstitutionOf(pair.implementation.owner)),
        their_view_(ViewFrom(program, ours_, pair.signature)) {}

  /// Empty if they agree.
  std::string Difference() const {
    if (ours_.type_parameters.size() != theirs_.type_parameters.size()) return "the number of type parameters differs";
    for (size_t index = 0; index < ours_.type_parameters.size(); ++index) {
      if (Bounds(ours_, index, our_view_) == Bounds(theirs_, index, their_view_)) continue;
      return fmt::format("the bounds of `{}` differ", program_[ours_.type_parameters[index]].name);
    }

    if (ours_.parameters.size() != theirs_.parameters.size()) return "the number of parameters differs";
    for (size_t index = 0; index < ours_.parameters.size(); ++index) {
      std::string difference = Compare(ours_.parameters[index], theirs_.parameters[index]);
      if (!difference.empty()) return difference;
    }

    if (ours_.returns_own != theirs_.returns_own) return "only one of them `returns own`";
    return Compare("the result", ours_.result, theirs_.result);
  }

 private:
  std::set<TypeId> Bounds(const Function& function, size_t index, const Substitution& view) const {
    std::set<TypeId> bounds;
    for (TypeId bound : program_[function.type_parameters[index]].bounds) {
      bounds.insert(program_.types.Substitute(bound, view));
    }
    return bounds;
  }

  std::string Compare(const Parameter& ours, const Parameter& theirs) const {
    if (ours.label != theirs.label) return fmt::format("`{}` should be named `{}`", ours.label, theirs.label);
    if (ours.mode != theirs.mode || ours.is_resolve != theirs.is_resolve) {
      return fmt::format("the modifiers of `{}` differ", ours.label);
    }
    std::string difference = Compare(fmt::format("`{}`", ours.label), ours.type, theirs.type);
    if (!difference.empty() || IsSameLiteral(program_, ours.default_value, theirs.default_value)) return difference;
    return fmt::format("the defaults of `{}` differ", ours.label);
  }

  std::string Compare(std::string_view what, TypeId our_type, TypeId their_type) const {
    const TypeId ours = program_.types.Substitute(our_type, our_view_);
    const TypeId theirs = program_.types.Substitute(their_type, their_view_);
    if (ours == theirs || program_[ours].has_invalid || program_[theirs].has_invalid) return "";
    return fmt::format("{} is `{}`, and should be `{}`{}", what, program_.Describe(ours), program_.Describe(theirs),
                       TellApart(program_, ours, theirs));
  }

  const Program& program_;
  const Function& ours_;
  const Function& theirs_;
  Substitution our_view_;
  Substitution their_view_;
};

/// Returns whether they agree.
bool CheckAgreement(Context& context, const TypeDecl& decl, const Conformance& pair) {
  const Program& program = context.program;
  const std::string difference = Comparison(program, pair).Difference();
  if (difference.empty()) return true;

  const bool is_own = pair.implementation.owner == decl.type;
  context
      .Error(is_own ? program[pair.implementation.function].span : decl.span,
             is_own && decl.kind == DeclKind::kClass ? "TYPE" : "INTERFACE", "`{}` does not match `{}`: {}",
             program.Describe(pair.implementation.function), program.Describe(pair.signature.function), difference)
      .Related(program[pair.signature.function].span, "declared here");
  return false;
}

/// An interface that inherits one name twice, and does not declare it again, can be implemented only if both agree.
void CheckInheritedAgreement(Context& context, const TypeDecl& decl) {
  for (const auto& [name, signatures] : InheritedSignatures(context.program, decl)) {
    if (signatures.size() == 1 || decl.members.find(name)->second.owner == decl.type) continue;
    const Signatures candidates = MostSpecific(context, signatures);
    for (size_t index = 1; index < candidates.size(); ++index) {
      CheckAgreement(context, decl, {candidates[0], candidates[index]});
    }
  }
}

/// `position` is kOut where values leave the interface, kIn where they enter, and kInvariant where they may do both.
void CheckVariance(Context& context, TypeId id, Variance position, Span span) {
  const Program& program = context.program;
  const Type& type = program[id];
  if (!type.has_parameters) return;

  if (type.kind == TypeKind::kParameter) {
    const TypeParameter& parameter = program[type.parameter];
    if (parameter.variance == Variance::kInvariant || parameter.variance == position) return;
    const bool is_out = parameter.variance == Variance::kOut;
    context
        .Error(span, "GENERIC", "`{}` is `{}`, so it can appear only in {}", parameter.name, is_out ? "out" : "in",
               is_out ? "results and errors" : "inputs")
        .Help(position == Variance::kInvariant ? "here it is inside a type that both gives and takes it" : "")
        .Related(parameter.span, "declared here");
    return;
  }

  for (size_t index = 0; index < type.arguments.size(); ++index) {
    Variance own =
        type.kind == TypeKind::kTuple || type.kind == TypeKind::kOptional ? Variance::kOut : Variance::kInvariant;
    if (type.decl) own = program[program[type.decl].type_parameters[index]].variance;
    Variance inner = own == position ? Variance::kOut : Variance::kIn;
    if (own == Variance::kInvariant || position == Variance::kInvariant) inner = Variance::kInvariant;
    CheckVariance(context, type.arguments[index], inner, span);
  }
}

void CheckVariance(Context& context, const TypeDecl& decl) {
  for (TypeId supertype : decl.supertypes) CheckVariance(context, supertype, Variance::kOut, decl.span);
  for (FunctionId id : decl.methods) {
    const Function& method = context.program[id];

    for (const Parameter& parameter : method.parameters) {
      CheckVariance(context, parameter.type, Variance::kIn, parameter.span);
    }
    for (TypeParameterId parameter : method.type_parameters) {
      for (TypeId bound : context.program[parameter].bounds) CheckVariance(context, bound, Variance::kIn, method.span);
    }

    CheckVariance(context, method.result, Variance::kOut, method.span);
    if (!method.written_errors) continue;
    for (const Written<TypeId>& error : *method.written_errors) {
      CheckVariance(context, error.value, Variance::kOut, error.span);
    }
  }
}

}  // namespace

void GatherMembers(Context& context) {
  for (DeclId id : context.program.decls.ids()) GatherMembersOf(context, id);
}

void CheckConformance(Context& context) {
  for (TypeDecl& decl : context.program.decls) {
    if (decl.is_closure) continue;
    std::erase_if(decl.conformances, [&](const Conformance& pair) { return !CheckAgreement(context, decl, pair); });
    if (decl.kind != DeclKind::kInterface) continue;
    CheckInheritedAgreement(context, decl);
    CheckVariance(context, decl);
  }
}

}  // namespace august::check
