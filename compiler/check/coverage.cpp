#include "compiler/check/coverage.h"

#include <algorithm>

#include "support/text.h"

namespace august::check {
namespace {

std::string KeyOf(TypeId type) {
  return fmt::format("type {}", type.index);
}

/// The same for two arms that fit the same values.
std::string KeyOf(const syntax::Arm& tree, const Arm& arm) {
  if (arm.test == Arm::Test::kAlways) return "else";
  if (arm.test == Arm::Test::kNull) return "null";
  if (arm.test == Arm::Test::kSome) return "some";
  if (arm.test == Arm::Test::kType) return KeyOf(arm.type);
  const syntax::Expr& literal = *tree.literal;
  if (literal.kind == syntax::ExprKind::kBool) return literal.integer != 0 ? "true" : "false";
  if (literal.kind == syntax::ExprKind::kString) return "text " + literal.text;
  return literal.kind == syntax::ExprKind::kInt ? std::to_string(literal.integer) : fmt::format("{}", literal.real + 0.0);
}

}  // namespace

Coverage::Coverage(Context& context, TypeId subject)
    : context_(context),
      subject_(subject),
      is_optional_(context.program[subject].kind == TypeKind::kOptional),
      is_in_doubt_(context.IsIncomplete(context.program.types.WithoutOptional(subject))) {
  const Program& program = context.program;
  TypeId present = program.types.WithoutOptional(subject);
  if (program[present].kind == TypeKind::kParameter) {
    for (TypeId bound : program.SupertypesOf(present)) {
      if (program.Is(bound, DeclKind::kChoice)) present = bound;
    }
  }
  if (present == kBoolType) cases_ = {{"true", "true"}, {"false", "false"}};
  if (!program.Is(present, DeclKind::kChoice)) return;
  for (TypeId record : program.DeclOf(present)->alternatives) cases_.push_back({KeyOf(record), context.Describe(record)});
}

bool Coverage::CoversValues() const {
  return seen_.contains("some") || (!cases_.empty() && cases_seen_ == cases_.size());
}

void Coverage::Add(const syntax::Arm& tree, const Arm& arm) {
  is_in_doubt_ |= arm.type == kInvalidType || (arm.literal && context_.program[arm.literal].type == kInvalidType);
  if (is_in_doubt_) return;
  const std::string key = KeyOf(tree, arm);
  // An `else` after arms that cover everything is allowed: it is how a match prepares for a case to be added.
  const bool tests_value = key != "else" && key != "null";
  if (const auto earlier = seen_.find(key); earlier != seen_.end()) {
    context_.Error(tree.span, "MATCH", "this arm is repeated").Related(earlier->second, "the first is here");
  } else if (seen_.contains("else") || (tests_value && CoversValues())) {
    context_.Error(tree.span, "MATCH", "this arm is never reached: those before it take all that it would");
  } else {
    seen_.emplace(key, tree.span);
    cases_seen_ += std::count_if(cases_.begin(), cases_.end(), [&](const Case& each) { return each.key == key; });
  }
}

void Coverage::Finish(Span subject) {
  if (is_in_doubt_ || seen_.contains("else")) return;
  std::vector<std::string> missing;
  if (is_optional_ && !seen_.contains("null")) missing.emplace_back("`when null`");
  if (!CoversValues()) {
    for (const Case& each : cases_) {
      if (!seen_.contains(each.key)) missing.push_back(fmt::format("`when {}`", each.spelling));
    }
    if (cases_.empty()) missing.emplace_back(is_optional_ ? "`when some`" : "`else`");
  }
  if (missing.empty()) return;
  context_.Error(subject, "MATCH", "this `match` of `{}` lacks {}", context_.Describe(subject_), Join(missing, ", "));
}

}  // namespace august::check
