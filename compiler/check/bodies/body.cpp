#include "compiler/check/bodies/body.h"

#include <algorithm>

namespace august::check {

Body::Body(Context& context, FunctionId id, Body* outer)
    : context(context),
      program(context.program),
      types(program.types),
      id(id),
      function(program[id]),
      outer(outer),
      type_scope(context.ScopeOf(id)),
      names(context, function, outer != nullptr ? &outer->names : nullptr),
      insider(outer != nullptr ? outer->insider : function.owner),
      unsafe_depth(outer != nullptr ? outer->unsafe_depth : 0) {}

void CheckBody(Context& context, FunctionId id, const std::function<void(Body&)>& check) {
  Program& program = context.program;
  const size_t first_finding = context.findings.size();
  const uint32_t first_expression = program.expressions.size();
  const uint32_t first_closure = program.functions.size();
  Body body(context, id);
  check(body);

  // A built-in that is out of its place is `EFFECT`, and leaves the code whole.
  const auto is_mistake = [](const Diagnostic& finding) { return finding.code != "EFFECT"; };
  const auto is_invalid = [&](const Expr& expr) {
    return expr.kind == ExprKind::kInvalid || program[expr.type].has_invalid;
  };
  const bool is_faulty =
      context.exhausted_at || context[program[id].module].tree.has_errors ||
      std::any_of(context.findings.begin() + static_cast<ptrdiff_t>(first_finding), context.findings.end(),
                  is_mistake) ||
      std::any_of(program.expressions.begin() + first_expression, program.expressions.end(), is_invalid);
  if (!is_faulty) return;

  const auto leave_out = [](Function& function) {
    function.is_faulty = true;
    function.body = {};
  };
  leave_out(program[id]);
  std::for_each(program.functions.begin() + first_closure, program.functions.end(), leave_out);
}

TypeId ResultOf(Body& body, FunctionId callee) {
  if (body.context[callee].infers_result) {
    Body* outermost = &body;
    while (outermost->outer != nullptr) outermost = outermost->outer;
    outermost->consulted.push_back(callee);
  }
  return body.program[callee].result;
}

}  // namespace august::check
