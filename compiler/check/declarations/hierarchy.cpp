// What is a subtype of what: bounds, `implements`, `extends` and choices.

#include <algorithm>
#include <set>

#include "compiler/check/context/ordering.h"
#include "compiler/check/declarations/steps.h"
#include "compiler/check/types/type_names.h"

namespace august::check {
namespace {

void ResolveBounds(Context& context, const TypeScope& scope, const std::vector<TypeParameterId>& parameters,
                   const ThinList<syntax::TypeParameter>& written) {
  Program& program = context.program;
  for (size_t index = 0; index < parameters.size(); ++index) {
    std::vector<TypeId>& bounds = program[parameters[index]].bounds;
    for (const syntax::Type& tree : written[index].bounds) {
      const TypeId bound = ResolveType(context, scope, tree);

      if (bounds.size() == kSupertypeLimit) {
        context.Error(tree.span, "GENERIC", "a type parameter may have at most {} bounds", kSupertypeLimit);
        break;
      }

      if (bound == kInvalidType || program.Is(bound, DeclKind::kInterface) || program.Is(bound, DeclKind::kChoice) ||
          program.types.WithoutOptional(bound) == kDataType) {
        bounds.push_back(bound);
        continue;
      }
      context.Error(tree.span, "GENERIC", "`{}` cannot be a bound", context.Describe(bound))
          .Help("a bound is an interface, a choice, `Data` or `optional Data`");
      bounds.push_back(kInvalidType);
    }
  }
}

void ResolveAlternatives(Context& context, DeclId id) {
  TypeDecl& choice = context.program[id];
  const ThinList<syntax::Type>& written = context[id].tree->bases;
  if (written.size() < 2) context.Error(choice.span, "CHOICE", "a choice needs at least two records");

  std::set<TypeId> seen;
  for (const syntax::Type& tree : written) {
    const TypeId type = ResolveType(context, context.ScopeOf(id), tree);
    if (type == kInvalidType) {
      context[id].is_incomplete = true;
    } else if (!context.program.Is(type, DeclKind::kRecord) || !tree.arguments.empty()) {
      context.Error(tree.span, "CHOICE", "`{}` is not a record without type parameters", context.Describe(type));
    } else if (!seen.insert(type).second) {
      context.Error(tree.span, "CHOICE", "`{}` is listed twice", context.Describe(type));
    } else {
      choice.alternatives.push_back(type);
    }
  }
}

/// The interfaces that a declaration names itself.
std::vector<Written<TypeId>> ResolveBases(Context& context, DeclId id) {
  const Program& program = context.program;
  if (program[id].is_error_shorthand) return {{context.error_type, program[id].span}};
  std::vector<Written<TypeId>> bases;
  for (const syntax::Type& tree : context[id].tree->bases) {
    const TypeId type = ResolveType(context, context.ScopeOf(id), tree);
    if (program.Is(type, DeclKind::kInterface)) {
      bases.push_back({type, tree.span});
      continue;
    }

    context[id].is_incomplete = true;
    if (program.Is(type, DeclKind::kChoice)) {
      context.Error(tree.span, "CHOICE", "the choice `{}` cannot be implemented", context.Describe(type));
    } else if (type != kInvalidType) {
      context.Error(tree.span, "INTERFACE", "`{}` is not an interface", context.Describe(type))
          .Help("only an interface or capability can be implemented or extended");
    }
  }
  return bases;
}

/// Adds a base, whose own supertypes are known, and those. Returns false if there are too many.
bool Inherit(Context& context, DeclId id, const Written<TypeId>& base) {
  std::vector<TypeId>& supertypes = context.program[id].supertypes;
  std::vector<TypeId> inherited = context.program.SupertypesOf(base.value);
  inherited.insert(inherited.begin(), base.value);
  context[id].is_incomplete |= context.IsIncomplete(base.value);

  for (TypeId type : inherited) {
    if (std::find(supertypes.begin(), supertypes.end(), type) != supertypes.end()) continue;
    if (WithinSizeLimit(context, type, base.span) == kInvalidType) return false;
    if (supertypes.size() == kSupertypeLimit) {
      if (context[id].is_incomplete) return false;
      context.Error(base.span, "INTERFACE", "a type may inherit from at most {} interfaces", kSupertypeLimit);
      return false;
    }
    supertypes.push_back(type);
  }
  return true;
}

}  // namespace

void ResolveHierarchy(Context& context) {
  Program& program = context.program;
  std::vector<std::vector<Written<TypeId>>> bases(program.decls.size());
  for (DeclId id : program.decls.ids()) {
    ResolveBounds(context, context.ScopeOf(id), program[id].type_parameters, context[id].tree->type_parameters);
    if (program[id].kind == DeclKind::kChoice) {
      ResolveAlternatives(context, id);
    } else {
      bases[id.index] = ResolveBases(context, id);
    }
  }

  for (FunctionId id : program.functions.ids()) {
    if (program[id].type_parameters.empty()) continue;
    ResolveBounds(context, context.ScopeOf(id), program[id].type_parameters, context[id].function->type_parameters);
  }

  // Each type takes over the supertypes of its bases, so those must be done first.
  const auto needs = [&](uint32_t decl) {
    std::vector<uint32_t> indices;
    for (const Written<TypeId>& base : bases[decl]) indices.push_back(program[base.value].decl.index);
    return indices;
  };
  const auto on_cycle = [&](std::span<const uint32_t> path, size_t need) {
    const DeclId decl{path.back()};
    Written<TypeId>& base = bases[decl.index][need];
    context.Error(base.span, "INTERFACE", "`{}` extends itself", program[decl].name);
    context[decl].is_incomplete = true;
    base.value = kInvalidType;
  };
  VisitInOrder(program.decls.size(), needs, on_cycle, [&](uint32_t decl) {
    for (const Written<TypeId>& base : bases[decl]) {
      if (base.value == kInvalidType || Inherit(context, {decl}, base)) continue;
      context[DeclId{decl}].is_incomplete = true;
      return;
    }
  });

  CheckWaitingTypes(context);
}

}  // namespace august::check
