// Nothing inside `lock` may take another lock, and that goes for the `drop` of a value that ends there:
//
//   lock log as lines:
//       own Session session = Session(log)      refused if `Session.drop` locks: it would wait for itself

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "compiler/analysis/drops/droppable.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/tasks/passes.h"

namespace august::analysis {
namespace {

class LockFinder : public Walker {
 public:
  using Walker::Walker;

  bool IsIn(BlockId body) && {
    Walk(body);
    return found_;
  }

 private:
  void VisitStmt(const Stmt& stmt) override {
    found_ |= stmt.kind == StmtKind::kLock;
    Walker::VisitStmt(stmt);
  }

  bool found_ = false;
};

/// Finds where code certainly ends a value whose `drop` may lock, or calls a function that does.
class EndFinder : public Walker {
 public:
  EndFinder(const Program& program, const Holders& lockers, const std::vector<bool>& ends_locker)
      : Walker(program), lockers_(lockers), ends_locker_(ends_locker) {}

  /// Takes a local as ending in the code that is walked, unless that moves it somewhere.
  void Own(LocalId local) {
    if (program()[local].mode == Mode::kOwn) Note(&program()[local], program()[local].type, program()[local].span);
  }

  std::optional<Span> Find(BlockId block) && {
    Walk(block);
    const auto end = std::ranges::find_if(ends_, [&](const End& each) { return !moved_.contains(each.value); });
    return end != ends_.end() ? std::optional(end->span) : std::nullopt;
  }

 private:
  struct End {
    /// The Local or Expr that ends unless it is moved; null if nothing can prevent it.
    const void* value;
    Span span;
  };

  void VisitStmt(const Stmt& stmt) override {
    Walker::VisitStmt(stmt);
    const bool is_owned_slot =
        stmt.field ? program()[stmt.field].mode == Mode::kOwn : stmt.local && program()[stmt.local].mode == Mode::kOwn;
    if (is_owned_slot || stmt.kind == StmtKind::kReturn || stmt.kind == StmtKind::kThrow) Move(stmt.value);

    if (stmt.kind == StmtKind::kDeclare) Own(stmt.local);
    const bool replaces = stmt.kind == StmtKind::kAssign || stmt.kind == StmtKind::kAssignField;
    if (replaces && is_owned_slot) Note(nullptr, program()[stmt.value].type, stmt.span);
  }

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    for (size_t index = 0; index < expr.operands.size(); ++index) {
      if (IsMovedIntoCollection(program(), expr, index)) Move(expr.operands[index]);
    }
    if (expr.kind != ExprKind::kCall) return;

    const Call& call = program()[expr.call];
    for (const Argument& argument : call.arguments) {
      if (program().ModeOf(call, argument) == Mode::kOwn) Move(argument.value);
    }
    if (program().ReturnsOwn(call)) {
      Note(&expr, expr.type, expr.span);
    } else if (RemovesOwnedElements(program(), call)) {
      Note(nullptr, program()[call.receiver].type, expr.span);
    }
    if (call.function && ends_locker_[call.function.index]) ends_.push_back({nullptr, expr.span});
  }

  void Note(const void* value, TypeId type, Span span) {
    if (lockers_.Has(type)) ends_.push_back({value, span});
  }

  void Move(ExprId value) {
    if (!value) return;
    const Expr& expr = Unwrapped(program(), value);
    moved_.insert(expr.kind == ExprKind::kLocal ? static_cast<const void*>(&program()[expr.local]) : &expr);
  }

  const Holders& lockers_;
  const std::vector<bool>& ends_locker_;
  std::vector<End> ends_;
  std::set<const void*> moved_;
};

/// By function: whether `is_true_of` holds for it, or for something that it calls.
std::vector<bool> Reaching(const Program& program, const CallGraph& graph, const auto& is_true_of) {
  std::vector<bool> found(program.functions.size());
  graph.Solve([&](FunctionId id) {
    if (found[id.index]) return false;
    const bool is_so =
        std::ranges::any_of(graph.CalleesOf(id), [&](FunctionId callee) { return found[callee.index]; }) ||
        is_true_of(program[id], found);
    found[id.index] = is_so;
    return is_so;
  });
  return found;
}

}  // namespace

void CheckLockedDrops(const Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  const auto is_lock = [](const Stmt& stmt) { return stmt.kind == StmtKind::kLock; };
  if (std::ranges::none_of(program.statements, is_lock)) return;

  const std::vector<bool> locks = Reaching(program, graph, [&](const Function& function, const std::vector<bool>&) {
    return LockFinder(program).IsIn(function.body);
  });
  const auto drop_locks = [&](const TypeDecl& decl) { return decl.drop.function && locks[decl.drop.function.index]; };
  if (std::ranges::none_of(program.decls, drop_locks)) return;

  const Holders lockers(program, Holders::Through::kOwnership, drop_locks, /*has_type_parameters=*/false);
  const std::vector<bool> ends_locker =
      Reaching(program, graph, [&](const Function& function, const std::vector<bool>& known) {
        EndFinder finder(program, lockers, known);
        for (const Parameter& parameter : function.parameters) finder.Own(parameter.local);
        return std::move(finder).Find(function.body).has_value() && function.body;
      });

  for (const Stmt& stmt : program.statements) {
    const std::optional<Span> end =
        is_lock(stmt) ? EndFinder(program, lockers, ends_locker).Find(stmt.body) : std::nullopt;
    if (!end) continue;
    diagnostics.Error(*end, "CONCURRENCY", "this ends a value whose `drop` may lock, while a lock is held")
        .Related(program[stmt.value].span, "locked here")
        .Help("let a variable outside the `lock` block own it");
  }
}

}  // namespace august::analysis
