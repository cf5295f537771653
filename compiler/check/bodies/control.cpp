// Branches, loops and `try`, and what is known about optional locals where their paths meet.

#include <algorithm>
#include <set>
#include <utility>

#include "compiler/check/bodies/collections.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/operators.h"
#include "compiler/check/bodies/patterns.h"
#include "compiler/check/bodies/statements.h"
#include "compiler/check/types/type_names.h"

namespace august::check {
namespace {

/// After this many attempts at a loop, every local that it assigns is taken to be possibly null.
constexpr int kExactAttempts = 3;

/// Whether a thrown value shows its type arguments: each is the type of one of its fields.
bool ShowsTypeArguments(const Program& program, const TypeDecl& error) {
  return error.is_error_shorthand &&
         std::all_of(error.type_parameters.begin(), error.type_parameters.end(), [&](TypeParameterId parameter) {
           return std::any_of(error.fields.begin(), error.fields.end(),
                              [&](FieldId field) { return program[field].type == program.types.Parameter(parameter); });
         });
}

}  // namespace

Stmt StatementChecker::CheckIf(const syntax::Stmt& tree) {
  Condition condition = CheckCondition(body_, tree.values[0]);
  names_.facts() = std::move(condition.if_true);
  Stmt statement = {.kind = StmtKind::kIf, .value = condition.value, .body = CheckBlock(tree.blocks[0])};

  const Facts after_body = std::exchange(names_.facts(), std::move(condition.if_false));
  if (tree.blocks.size() == 2) statement.other = CheckBlock(tree.blocks[1]);
  names_.facts().Merge(after_body);
  return statement;
}

// A loop is checked as if what is known before it held on every trip. If a trip ends knowing less, the loop is checked
// again without that knowledge. The lesson is kept, so that nested loops do not multiply their attempts.
Stmt StatementChecker::CheckLoop(const syntax::Stmt& tree) {
  Stmt loop = {.kind = tree.kind == syntax::StmtKind::kFor ? StmtKind::kFor : StmtKind::kWhile};
  if (loop.kind == StmtKind::kFor) loop.value = Present(body_, tree.values[0]);

  std::set<std::string>& widened = widened_in_loop_[&tree];
  Facts entry = names_.facts();
  const size_t first_assignment = assignments_.size();

  for (int attempt = 1;; ++attempt) {
    std::erase_if(entry.narrowed, [&](LocalId local) { return widened.contains(program_[local].name); });
    names_.facts() = entry;

    const Checkpoint checkpoint(context_);
    loops_.emplace_back();
    Facts exit = CheckTrip(tree, loop);
    names_.facts().Merge(loops_.back().at_continue);
    exit.Merge(loops_.back().at_break);
    loops_.pop_back();

    // Done, unless this attempt learnt of another local that may be null.
    const size_t known = widened.size();
    for (LocalId local : entry.narrowed) {
      if (names_.facts().is_reachable && !names_.facts().IsNarrowed(local)) widened.insert(program_[local].name);
    }
    if (widened.size() == known) {
      names_.facts() = std::move(exit);
      return loop;
    }

    if (attempt == kExactAttempts) {
      for (const Assignment& assignment : std::span(assignments_).subspan(first_assignment)) {
        widened.insert(program_[assignment.local].name);
      }
    }

    assignments_.resize(first_assignment);
    checkpoint.Restore();
  }
}

Facts StatementChecker::CheckTrip(const syntax::Stmt& tree, Stmt& loop) {
  if (loop.kind == StmtKind::kFor) {
    Facts exit = names_.facts();
    const Names::Scope scope(names_);
    Block block = {.span = tree.blocks[0].span};
    loop.local = BindPattern(body_, tree.patterns[0], ItemType(context_, loop.value), block);
    CheckStatements(tree.blocks[0].statements, block);
    loop.body = program_.blocks.Add(std::move(block));
    return exit;
  }

  Condition condition = CheckCondition(body_, tree.values[0]);
  names_.facts() = std::move(condition.if_true);
  loop.value = condition.value;
  loop.body = CheckBlock(tree.blocks[0]);

  if (tree.values[0].kind == syntax::ExprKind::kBool && tree.values[0].integer != 0) {
    condition.if_false.is_reachable = false;
  }
  return std::move(condition.if_false);
}

Stmt StatementChecker::CheckJump(const syntax::Stmt& tree) {
  const bool is_break = tree.kind == syntax::StmtKind::kBreak;
  const std::string_view word = is_break ? "break" : "continue";
  if (loops_.empty()) {
    context_.Error(tree.span, "LOOP", "`{}` is not inside a loop", word);
  } else if (loops_.back().always_depth > 0) {
    context_.Error(tree.span, "LOOP", "`{}` cannot leave an `always` block", word);
  } else {
    (is_break ? loops_.back().at_break : loops_.back().at_continue).Merge(names_.facts());
  }

  names_.facts().is_reachable = false;
  return {.kind = is_break ? StmtKind::kBreak : StmtKind::kContinue};
}

void StatementChecker::WidenSince(size_t start, Facts& facts) const {
  for (const Assignment& assignment : std::span(assignments_).subspan(start)) {
    if (assignment.may_be_null) facts.Widen(assignment.local);
  }
}

Stmt StatementChecker::CheckTry(const syntax::Stmt& tree) {
  Facts interrupted = names_.facts();
  const size_t start = assignments_.size();
  Stmt statement = {.kind = StmtKind::kTry, .body = CheckBlock(tree.blocks[0])};
  Facts after = names_.facts();

  // An error may leave the body at any point, so a clause knows only what held throughout.
  WidenSince(start, interrupted);
  for (const syntax::Arm& clause : tree.arms) {
    names_.facts() = interrupted;
    statement.arms.push_back(CheckCatch(clause));
    after.Merge(names_.facts());
  }

  if (tree.blocks.size() == 2) {
    WidenSince(start, interrupted);
    names_.facts() = std::move(interrupted);
    const size_t always_start = assignments_.size();
    if (!loops_.empty()) ++loops_.back().always_depth;
    statement.other = CheckBlock(tree.blocks[1]);
    if (!loops_.empty()) {
      --loops_.back().always_depth;
      WidenSince(always_start, loops_.back().at_break);
      WidenSince(always_start, loops_.back().at_continue);
    }

    WidenSince(always_start, after);
    for (LocalId local : names_.facts().narrowed) after.Narrow(local);
    after.is_reachable &= names_.facts().is_reachable;
  }

  names_.facts() = std::move(after);
  return statement;
}

Arm StatementChecker::CheckCatch(const syntax::Arm& tree) {
  const TypeId type = ResolveErrorType(context_, body_.type_scope, tree.type);
  const TypeDecl* decl = program_.DeclOf(type);
  if (program_[type].kind == TypeKind::kParameter ||
      (decl != nullptr && !decl->type_parameters.empty() && !ShowsTypeArguments(program_, *decl))) {
    context_.Error(tree.type.span, "ERROR_MATCH", "a `catch` cannot test for `{}`", context_.Describe(type))
        .Help("a generic error must be declared with `error`, and have a field of each type parameter");
  }

  const Names::Scope scope(names_);
  const LocalId local = names_.Declare(tree.name, type, LocalKind::kCaught, nullptr);
  return {.test = Arm::Test::kType, .span = tree.span, .type = type, .local = local, .body = CheckBlock(tree.body)};
}

}  // namespace august::check
