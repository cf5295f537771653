#include "compiler/check/bodies/coverage.h"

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
  if (literal.kind == syntax::ExprKind::kString) return "text " + literal.text();
  return literal.kind == syntax::ExprKind::kInt ? std::to_string(literal.integer)
                                                : fmt::format("{}", literal.real() + 0.0);
}

}  // namespace

Coverage::Coverage(Context& context, TypeId subject)
    : context_(context),
      subject_(subject),
      is_optional_(context.program[subject].kind == TypeKind::kOptional),
      is_in_doubt_(context.IsIncomplete(context.program.types.WithoutOptional(subject))) {
  const Program& program = context.program;
  const TypeId present = program.types.WithoutOptional(subject);
  std::vector<TypeId> views = program.SupertypesOf(present);
  views.push_back(present);
  for (TypeId view : views) {
    if (program.Is(view, DeclKind::kChoice)) choice_ = program.DeclOf(view);
  }
}

bool Coverage::CoversValues() const {
  return seen_.contains("some") || (choice_ != nullptr && alternatives_seen_ == choice_->alternatives.size()) ||
         (context_.program.types.WithoutOptional(subject_) == kBoolType && seen_.contains("true") &&
          seen_.contains("false"));
}

std::vector<std::string> Coverage::MissingValues() const {
  constexpr size_t kShownArms = 8;
  std::vector<std::string> missing;
  if (CoversValues()) return missing;
  if (choice_ != nullptr) {
    for (TypeId record : choice_->alternatives) {
      if (seen_.contains(KeyOf(record))) continue;
      missing.push_back(missing.size() == kShownArms ? "more" : fmt::format("`when {}`", context_.Describe(record)));
      if (missing.size() > kShownArms) break;
    }
  } else if (context_.program.types.WithoutOptional(subject_) == kBoolType) {
    for (const char* value : {"true", "false"}) {
      if (!seen_.contains(value)) missing.push_back(fmt::format("`when {}`", value));
    }
  } else {
    missing.emplace_back(is_optional_ ? "`when some`" : "`else`");
  }
  return missing;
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
    if (choice_ != nullptr && arm.type && context_.program.IsAssignable(arm.type, choice_->type)) ++alternatives_seen_;
  }
}

void Coverage::Finish(Span subject) {
  if (is_in_doubt_ || seen_.contains("else")) return;

  std::vector<std::string> missing = MissingValues();
  if (is_optional_ && !seen_.contains("null")) missing.emplace(missing.begin(), "`when null`");
  if (missing.empty()) return;
  context_.Error(subject, "MATCH", "this `match` of `{}` lacks {}", context_.Describe(subject_), Join(missing, ", "));
}

}  // namespace august::check
