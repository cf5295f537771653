// Matches the arguments of a call to its callee's parameters.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "compiler/check/bodies/body.h"

namespace august::check {

/// A bare name is its own label. Empty for any other argument without one.
syntax::Name LabelOf(const syntax::Expr& argument);
/// For each written argument, its parameter, or kNoIndex after reporting a mistake. The parameters before `first`
/// cannot be named.
std::vector<uint32_t> MatchLabels(Context& context, const syntax::Expr& tree, const Function& callee, const char* code,
                                  uint32_t first = 0);
/// Appends the defaults and injected arguments, and reports the parameters that are still without one.
void AddOmitted(Context& context, const Function& callee, const std::vector<uint32_t>& written,
                const Substitution& view, Span span, Call& call);
/// The `count` type arguments of the call; absent if they are left to be inferred.
std::optional<std::vector<TypeId>> WrittenTypeArguments(Body& body, const syntax::Expr& tree, std::string_view callee,
                                                        size_t count);

/// Looks for further mistakes in the arguments of a call that cannot be made.
ExprId Abandon(Body& body, const syntax::Expr& tree);
/// Shows where the callee is declared, unless it is a built-in, which has no place in the source.
void PointAt(const Function& callee, Diagnostic& finding);

}  // namespace august::check
