// Patterns that take a value apart, and the arms of `match`.

#pragma once

#include <functional>
#include <span>
#include <vector>

#include "compiler/check/bodies/body.h"

namespace august::check {

/// Declares the local that receives the whole value, and appends to `block` what takes it apart.
LocalId BindPattern(Body& body, const syntax::Pattern& pattern, TypeId type, Block& block);
/// The same for a value that is at hand.
void BindPart(Body& body, const syntax::Pattern& pattern, ExprId value, Block& block);

/// Checks what follows the test of an arm: its block, or its value.
using ArmChecker = std::function<void(const syntax::Arm& tree, Arm& arm)>;
/// Fills `arms`, and returns the subject.
ExprId CheckArms(Body& body, const syntax::Expr& subject, std::span<const syntax::Arm> trees,
                 const ArmChecker& check_rest, ThinList<Arm>& arms);
ExprId InferMatch(Body& body, const syntax::Expr& tree, TypeId hint);

}  // namespace august::check
