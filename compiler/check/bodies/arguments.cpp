#include "compiler/check/bodies/arguments.h"

#include <algorithm>

#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/declarations/signatures.h"
#include "compiler/check/types/type_names.h"
#include "support/text.h"

namespace august::check {

syntax::Name LabelOf(const syntax::Expr& argument) {
  return !argument.label && argument.kind == syntax::ExprKind::kName ? argument.name : argument.label;
}

void PointAt(const Function& callee, Diagnostic& finding) {
  if (callee.span != Span()) finding.Related(callee.span, fmt::format("`{}` is declared here", callee.name));
}

std::optional<std::vector<TypeId>> WrittenTypeArguments(Body& body, const syntax::Expr& tree, std::string_view callee,
                                                        size_t count) {
  if (tree.rare().types.empty() && count > 0) return std::nullopt;

  std::vector<TypeId> arguments;
  for (const syntax::Type& written : tree.rare().types)
    arguments.push_back(ResolveType(body.context, body.type_scope, written));
  if (arguments.size() == count) return arguments;

  body.context.Error(tree.rare().types[0].span, "GENERIC", "`{}` takes {}, but has {}", callee,
                     Count(count, "type argument"), arguments.size());
  return std::vector<TypeId>(count, kInvalidType);
}

std::vector<uint32_t> MatchLabels(Context& context, const syntax::Expr& tree, const Function& callee, const char* code,
                                  uint32_t first) {
  std::vector<uint32_t> indices;
  std::vector<bool> is_given(callee.parameters.size());
  for (const syntax::Expr& argument : std::span(tree.operands).subspan(1)) {
    const syntax::Name label = LabelOf(argument);
    const uint32_t found = label ? FindParameter(callee, label.text) : kNoIndex;
    const uint32_t index = found < first ? kNoIndex : found;
    if (index != kNoIndex && !is_given[index] && !callee.parameters[index].is_resolve) {
      context.NoteUse(label.span, callee.parameters[index].span, /*is_label=*/true);
      is_given[index] = true;
      indices.push_back(index);
      continue;
    }

    const size_t position = first + indices.size();
    indices.push_back(kNoIndex);
    if (index != kNoIndex) {
      context.Error(label.span, code, "`{}` is {}", label.text,
                    is_given[index] ? "given twice" : "a `resolve` parameter, which callers do not pass");
      continue;
    }

    Diagnostic& finding = label ? context.Error(label.span, code, "`{}` has no parameter `{}`", callee.name, label.text)
                                : context.Error(argument.span, code, "this argument needs a label");
    if (!argument.label && position < callee.parameters.size()) {
      finding.Help(fmt::format("label it, as in `{}=...`", callee.parameters[position].label));
    }
    if (argument.label) context.Suggest(finding, label.text, [&] { return LabelsOf(callee); });
    if (label) PointAt(callee, finding);
  }
  return indices;
}

void AddOmitted(Context& context, const Function& callee, const std::vector<uint32_t>& written,
                const Substitution& view, Span span, Call& call) {
  std::vector<bool> is_given(callee.parameters.size());
  for (const Argument& argument : call.arguments) is_given[argument.parameter] = true;
  context.Spend(callee.parameters.size() - call.arguments.size(), span);

  std::vector<std::string> absent;
  for (uint32_t index = 0; index < callee.parameters.size(); ++index) {
    const Parameter& parameter = callee.parameters[index];
    if (is_given[index]) continue;
    if (parameter.is_resolve) {
      call.arguments.push_back({.parameter = index, .origin = Argument::Origin::kInjected});
    } else if (parameter.default_value ||
               (call.function && context.program[parameter.type].kind == TypeKind::kOptional)) {
      const ExprId value = parameter.default_value
                               ? Copy(context, parameter.default_value, view)
                               : Add(context, {.kind = ExprKind::kNull, .type = kNullType, .span = span});
      call.arguments.push_back({.parameter = index, .value = value, .origin = Argument::Origin::kDefault});
    } else {
      absent.push_back(fmt::format("`{}`", parameter.label));
    }
  }

  // An argument with a wrong label was most likely meant for what is absent.
  if (absent.empty() || std::count(written.begin(), written.end(), kNoIndex) > 0) return;
  PointAt(callee, context.Error(span, "CALL", "this call of `{}` lacks {}", callee.name, Join(absent, ", ")));
}

ExprId Abandon(Body& body, const syntax::Expr& tree) {
  for (const syntax::Expr& argument : std::span(tree.operands).subspan(1)) Infer(body, argument, kInvalidType);
  return Invalid(body.context, tree.span);
}

}  // namespace august::check
