// The code in declarations: parameter defaults, forwards, and bodies.

#include <algorithm>

#include "compiler/check/bodies/closures.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/statements.h"
#include "compiler/check/bodies/steps.h"
#include "compiler/check/declarations/signatures.h"

namespace august::check {
namespace {

bool IsLiteral(const syntax::Expr& tree) {
  using enum syntax::ExprKind;
  if (tree.kind == kList || tree.kind == kSet || tree.kind == kMap || tree.kind == kTuple) {
    return std::all_of(tree.operands.begin(), tree.operands.end(), IsLiteral);
  }
  return tree.kind == kNull || tree.kind == kBool || tree.kind == kInt || tree.kind == kFloat || tree.kind == kString;
}

void CheckDefaults(Context& context, FunctionId id, const std::vector<syntax::Parameter>& trees) {
  for (size_t index = 0; index < trees.size(); ++index) {
    if (!trees[index].default_value) continue;

    const syntax::Expr& tree = *trees[index].default_value;
    Parameter& parameter = context.program[id].parameters[index];
    if (parameter.is_resolve || parameter.mode != Mode::kManaged) {
      context.Error(tree.span, "DEFAULT", "an `own`, `borrow` or `resolve` parameter cannot have a default");
    } else if (!IsLiteral(tree)) {
      context.Error(tree.span, "DEFAULT", "a default must be made only of literals");
    } else {
      Body body(context, id);
      parameter.default_value = Check(body, tree, parameter.type, "DEFAULT");
      continue;
    }
    parameter.default_value = context.program.expressions.Add({.type = kInvalidType, .span = tree.span});
  }
}

/// Why a function cannot be forwarded to; empty if it can.
std::string_view ObstacleToForward(Context& context, FunctionId id) {
  const Function& target = context.program[id];
  const syntax::Function* tree = context[id].function;
  if (tree != nullptr && !tree->body) return "it has no body in August";
  if (tree != nullptr && !tree->tags.empty()) return "it has tags";
  if (!target.type_parameters.empty()) return "it is generic";
  if (target.written_uses || target.written_changes) return "it has effects";
  const bool is_plain = std::all_of(target.parameters.begin(), target.parameters.end(), [](const Parameter& each) {
    return each.mode == Mode::kManaged && !each.is_resolve;
  });
  return is_plain && !target.returns_own ? "" : "it has `own`, `borrow` or `resolve` in its signature";
}

void ResolveForward(Context& context, FunctionId id) {
  Function& forward = context.program[id];
  const syntax::Name& name = context[id].forward->target;
  const Symbol* symbol = context.Lookup(forward.module, name);

  if (symbol != nullptr && symbol->is_poisoned()) return;
  if (symbol == nullptr || !symbol->function || symbol->module == forward.module) {
    context.Error(name.span, "FORWARD", "`{}` is not an imported function", name.text);
    return;
  }

  const Function& target = context.program[symbol->function];
  if (const std::string_view obstacle = ObstacleToForward(context, symbol->function); !obstacle.empty()) {
    context.Error(name.span, "FORWARD", "`{}` cannot be forwarded: {}", name.text, obstacle)
        .Related(target.span, "declared here");
  }

  for (const Parameter& parameter : target.parameters) AddParameter(context.program, forward, parameter);
  context[id].model = {.function = symbol->function};
}

}  // namespace

void CompleteSignatures(Context& context) {
  for (uint32_t index = 0; index < context.function_sources.size(); ++index) {
    const FunctionId id{index};
    if (context[id].function != nullptr) CheckDefaults(context, id, context[id].function->parameters);
    if (context.program[id].kind == FunctionKind::kConstructor) {
      CheckDefaults(context, id, context[context.program[id].owner].tree->parameters);
    }
  }

  for (ModuleId module : context.module_order) {
    for (const auto& [name, symbol] : context[module].declared) {
      if (symbol.function && context[symbol.function].forward != nullptr) ResolveForward(context, symbol.function);
    }
  }
}

void CheckBodies(Context& context) {
  for (uint32_t index = 0; index < context.function_sources.size(); ++index) {
    const FunctionId id{index};
    const FunctionSource& source = context[id];
    CheckBody(context, id, [&](Body& body) {
      if (body.function.kind == FunctionKind::kConstructor) {
        StatementChecker(body).CheckConstructor(*context[body.function.owner].tree);
      } else if (source.function != nullptr && source.function->body) {
        StatementChecker(body).CheckFunction(*source.function->body);
      } else if (source.forward != nullptr && source.model.function) {
        SetBodyToReturn(body, CallWithOwnParameters(body, source.model.function, body.function.span));
      }
    });

    // The syntax of a body is larger than its checked form, and only an editor will need it again.
    if (source.function != nullptr && source.function->body && context.index == nullptr)
      source.function->body->statements = {};
  }
}

}  // namespace august::check
