// A native resource is released when its owner ends, so whatever holds one must own it.

#include <fmt/format.h>

#include <string_view>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/passes.h"

namespace august::analysis {
namespace {

bool IsInsideBuiltin(const Program& program, TypeId id) {
  const Type& type = program[program.types.WithoutOptional(id)];
  return std::ranges::any_of(type.arguments, [&](TypeId argument) {
    return (type.kind != TypeKind::kNamed && IsResource(program, argument)) || IsInsideBuiltin(program, argument);
  });
}

}  // namespace

void CheckResources(const Program& program, Diagnostics& diagnostics) {
  const auto check = [&](Span span, std::string_view what, std::string_view name, TypeId type, bool may_hold) {
    if (!type) return;
    if (IsInsideBuiltin(program, type)) {
      diagnostics.Error(span, "OWN", fmt::format("`{}` cannot hold a native resource", program.Describe(type)))
          .Help("keep the resource in an `own` field of a class");
    } else if (!may_hold && IsResource(program, type)) {
      diagnostics.Error(span, "OWN", fmt::format("{} `{}` is a native resource, so it must be owned", what, name))
          .Help(fmt::format("write `own {}`", program.Describe(type)));
    }
  };
  for (const Field& field : program.fields) {
    check(field.span, "the field", field.name, field.type, field.mode == Mode::kOwn);
  }
  for (const Local& local : program.locals) {
    if (local.kind != LocalKind::kVariable && local.kind != LocalKind::kParameter) continue;
    check(local.span, "the variable", local.name, local.type,
          local.mode == Mode::kOwn || local.kind == LocalKind::kParameter);
  }
  for (const Expr& expr : program.expressions) {
    const bool is_builtin = expr.kind == ExprKind::kCall && program[expr.call].kind == CallKind::kBuiltin;
    if (is_builtin || IsCollectionLiteral(expr)) check(expr.span, {}, {}, expr.type, true);
  }
  for (const Function& function : program.functions) {
    check(function.span, "the result of", function.name, function.result, function.returns_own);
  }
}

}  // namespace august::analysis
