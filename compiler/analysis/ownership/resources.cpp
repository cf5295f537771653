// A native resource is released when its owner ends, so whatever holds one must own it. The same goes for a collection
// that owns its elements.

#include <fmt/format.h>

#include <string_view>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/passes.h"

namespace august::analysis {
namespace {

bool IsInsideBuiltin(const Program& program, TypeId id) {
  const Type& type = program[program.types.WithoutOptional(id)];
  return std::ranges::any_of(type.arguments, [&](const TypeId& argument) {
    const bool may_hold = type.kind == TypeKind::kNamed || (type.owns_elements && &argument == &type.arguments.back());
    return (!may_hold && MustBeOwned(program, argument)) || IsInsideBuiltin(program, argument);
  });
}

}  // namespace

void CheckResources(const Program& program, Diagnostics& diagnostics) {
  const auto check = [&](Span span, std::string_view what, std::string_view name, TypeId type, bool may_hold) {
    if (!type) return;
    if (IsInsideBuiltin(program, type)) {
      diagnostics
          .Error(span, "OWN",
                 fmt::format("`{}` cannot hold what must be owned, such as a native resource", program.Describe(type)))
          .Help("keep it in an `own` field, or declare an `own List<own T>` or `own Map<K, own V>`");
    } else if (!may_hold && MustBeOwned(program, type)) {
      const char* reason = IsResource(program, type) ? "is a native resource" : "owns its elements";
      diagnostics.Error(span, "OWN", fmt::format("{} `{}` {}, so it must be owned", what, name, reason))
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
    if (is_builtin || IsCollectionLiteral(expr) || expr.kind == ExprKind::kComprehension)
      check(expr.span, {}, {}, expr.type, true);
  }
  for (const Function& function : program.functions) {
    check(function.span, "the result of", function.name, function.result, function.returns_own);
  }
}

}  // namespace august::analysis
