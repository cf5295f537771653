#include "compiler/analysis/tasks/task_tracker.h"

#include <algorithm>

#include "compiler/analysis/flow/queries.h"

namespace august::analysis {
namespace {

constexpr ExprId kUnknownTask;

/// Finds where the last owned variable or temporary that an expression uses is made.
class OwnedInputFinder : public Walker {
 public:
  using Walker::Walker;

  uint32_t offset = 0;

 private:
  void VisitExpr(const Expr& expr) override {
    if (expr.kind == ExprKind::kLocal && program()[expr.local].mode == Mode::kOwn) {
      offset = std::max(offset, program()[expr.local].span.begin);
    }
    if (expr.kind == ExprKind::kCall && program().ReturnsOwn(program()[expr.call]))
      offset = std::max(offset, expr.span.begin);
    Walker::VisitExpr(expr);
  }
};

void NoteCancelled(OpenTasks& open, ExprId site, bool OpenTasks::Cancelled::* reason) {
  const OpenTasks::Cancelled* known = open.cancelled.Find(site);
  OpenTasks::Cancelled why = known != nullptr ? *known : OpenTasks::Cancelled{};
  if (!std::exchange(why.*reason, true)) open.cancelled.Set(site, why);
}

uint32_t LastLentOwner(const Program& program, const Call& call) {
  OwnedInputFinder finder(program);
  finder.Walk(call.receiver);
  for (const Argument& argument : call.arguments) {
    if (argument.value && program.ModeOf(call, argument) != Mode::kOwn) finder.Walk(argument.value);
  }
  return finder.offset;
}

bool RemovesFromList(const Program& program, const Call& call) {
  if (call.kind != CallKind::kBuiltin || !MutatesReceiver(program, call)) return false;
  const std::string& name = program[call.function].name;
  return program[program[call.receiver].type].kind == TypeKind::kList && name != "append" && name != "insert" &&
         name != "reverse";
}

bool AnyFunctionRemovesTasks(const Program& program) {
  return std::ranges::any_of(program.expressions, [&](const Expr& expr) {
    if (expr.kind != ExprKind::kCall || program.IsStandard(expr.span)) return false;
    if (!RemovesFromList(program, program[expr.call])) return false;
    const TypeId list = program[program[expr.call].receiver].type;
    return Mentions(program, list, TypeKind::kTask) || Mentions(program, list, TypeKind::kParameter);
  });
}

}  // namespace

bool OpenTasks::Join(const OpenTasks& other) {
  const bool has_new_cancellations = cancelled.Join(other.cancelled, [](Cancelled& ours, const Cancelled* theirs) {
    if (theirs == nullptr) return false;
    const Cancelled joined{ours.by_task || theirs->by_task, ours.by_block || theirs->by_block};
    return std::exchange(ours, joined) != joined;
  });

  const bool has_new_entries = entries.Join(other.entries, [](Entry& ours, const Entry* theirs) {
    if (theirs == nullptr) return false;
    const Entry joined{std::min(ours.outlived_loop, theirs->outlived_loop), ours.is_awaited && theirs->is_awaited};
    return std::exchange(ours, joined) != joined;
  });
  return has_new_cancellations || has_new_entries;
}

bool TaskTracker::HasTasks(TypeId type) const {
  return Mentions(program(), type, TypeKind::kTask);
}

void TaskTracker::AddPossible(ExprId value, std::set<ExprId>& sites) {
  const Expr& expr = Unwrapped(program(), value);
  if (!HasTasks(expr.type)) return;

  if (IsStart(expr)) {
    sites.insert(expr.operands[0]);
  } else if (expr.kind == ExprKind::kLocal) {
    const std::set<ExprId>& held = may_hold_[expr.local];
    sites.insert(held.begin(), held.end());
    if (program()[expr.local].kind == LocalKind::kParameter) sites.insert(kUnknownTask);
  } else if (expr.kind == ExprKind::kCall && program()[expr.call].kind == CallKind::kBuiltin &&
             program()[expr.call].receiver) {
    AddPossible(program()[expr.call].receiver, sites);
  } else if (expr.kind == ExprKind::kCall || expr.kind == ExprKind::kField || expr.kind == ExprKind::kWait) {
    sites.insert(kUnknownTask);
  } else {
    for (ExprId operand : expr.operands) AddPossible(operand, sites);
    for (const Arm& arm : expr.arms) AddPossible(arm.value, sites);
  }
}

void TaskTracker::AddCertain(ExprId value, std::vector<ExprId>& sites) const {
  const Expr& expr = Unwrapped(program(), value);
  if (IsStart(expr)) {
    sites.push_back(expr.operands[0]);
  } else if (expr.kind == ExprKind::kList) {
    for (ExprId element : expr.operands) AddCertain(element, sites);
  } else if (expr.kind == ExprKind::kComprehension && IsStart(Unwrapped(program(), expr.operands[1]))) {
    AddCertain(expr.operands[1], sites);
  } else if (const auto holder = surely_holds_.find(expr.local); holder != surely_holds_.end()) {
    sites.insert(sites.end(), holder->second.sites.begin(), holder->second.sites.end());
    std::sort(sites.begin(), sites.end());
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
  }
}

void TaskTracker::MayHold(LocalId local, ExprId value) {
  std::set<ExprId> sites;
  value ? AddPossible(value, sites) : void(sites.insert(kUnknownTask));
  std::set<ExprId>& held = may_hold_[local];
  const size_t before = held.size();
  held.merge(sites);
  if (held.size() > before && loop_depth() > 0) WalkAgain();
}

void TaskTracker::Bind(LocalId local, ExprId source) {
  if (HasTasks(program()[local].type)) MayHold(local, source);
}

void TaskTracker::CrossBackEdge(OpenTasks& open) {
  open.entries.ForEach([&](ExprId site, const OpenTasks::Entry& entry) {
    if (entry.is_awaited || sites_[site].loop_depth < loop_depth() || entry.outlived_loop <= loop_depth()) return;
    open.entries.Set(site, {.outlived_loop = loop_depth()});
  });
}

void TaskTracker::VisitBlock(const Block& block) {
  const Block* outer = std::exchange(block_, &block == unconditional_ ? block_ : &block);
  Enclose([&] { FlowWalker::VisitBlock(block); },
          [&](OpenTasks& open, bool is_failing) {
            // An error cancels the tasks that use what the block is about to drop.
            if (!is_failing || !lends_owned_values_) return;
            open.entries.ForEach([&](ExprId site, const OpenTasks::Entry& entry) {
              const uint32_t offset = sites_[site].owned_input;
              if (entry.is_awaited || offset <= block.span.begin || offset >= block.span.end) return;
              NoteCancelled(open, site, &OpenTasks::Cancelled::by_block);
            });
          });
  block_ = outer;
}

void TaskTracker::VisitStmt(const Stmt& stmt) {
  if (stmt.kind == StmtKind::kScope) return WalkScope(stmt);
  if (stmt.kind == StmtKind::kBorrow) unconditional_ = &program()[stmt.body];
  FlowWalker::VisitStmt(stmt);

  const bool sets_local = stmt.kind == StmtKind::kDeclare || stmt.kind == StmtKind::kAssign;
  if (sets_local && HasTasks(program()[stmt.local].type)) TrackAssignment(stmt);
  if (stmt.kind == StmtKind::kLock) Bind(stmt.local, {});
}

void TaskTracker::TrackAssignment(const Stmt& stmt) {
  MayHold(stmt.local, stmt.value);

  std::vector<ExprId> sites;
  AddCertain(stmt.value, sites);
  Holder& holder = surely_holds_.try_emplace(stmt.local, Holder{block_, loop_depth(), {}}).first->second;
  // An assignment in an inner block happens on only some of the paths to a later wait.
  holder.sites = holder.block == block_ ? std::move(sites) : std::vector<ExprId>{};
}

void TaskTracker::VisitExpr(const Expr& expr) {
  if (IsStart(expr)) return WalkStart(expr);
  FlowWalker::VisitExpr(expr);
  if (expr.kind == ExprKind::kWait) Await(expr);
  if (expr.kind == ExprKind::kCall) {
    TrackRemovals(program()[expr.call]);
    TrackStores(program()[expr.call]);
  }
  // Which calls can fail is not yet known when errors are being inferred.
  if (expr.kind == ExprKind::kCall || MayRaise(program(), expr)) MayThrow();
}

void TaskTracker::TrackStores(const Call& call) {
  for (const Argument& argument : call.arguments) {
    if (!argument.value || !HasTasks(argument.type)) continue;

    const Expr& value = Unwrapped(program(), argument.value);
    if (call.kind != CallKind::kBuiltin) {
      const bool is_lent = program().ModeOf(call, argument) == Mode::kBorrow;
      if (is_lent && value.kind == ExprKind::kLocal) MayHold(value.local, {});
      continue;
    }
    if (!MutatesReceiver(program(), call)) continue;

    const Expr& collection = Unwrapped(program(), call.receiver);
    if (collection.kind != ExprKind::kLocal) continue;
    MayHold(collection.local, argument.value);

    const auto list = surely_holds_.find(collection.local);
    const auto item = surely_holds_.find(value.local);
    const bool takes_every_one = IsStart(value) || (item != surely_holds_.end() && item->second.block == block_);
    if (takes_every_one && list != surely_holds_.end()) AddCertain(argument.value, list->second.sites);
  }
}

void TaskTracker::TrackRemovals(const Call& call) {
  if (RemovesFromList(program(), call) && HasTasks(program()[call.receiver].type)) LoseSight(call.receiver);
  if (call.kind == CallKind::kBuiltin) return;

  for (const Argument& argument : call.arguments) {
    if (!argument.value || !HasTasks(argument.type) || program().ModeOf(call, argument) == Mode::kManaged) continue;
    if (!program_removes_tasks_) program_removes_tasks_ = AnyFunctionRemovesTasks(program());
    if (*program_removes_tasks_) LoseSight(argument.value);
  }
}

/// Any task may have left the list, so a wait for the list no longer ends it, under this name or another.
void TaskTracker::LoseSight(ExprId list) {
  std::set<ExprId> lost;
  AddPossible(list, lost);

  for (auto& [local, holder] : surely_holds_) {
    const auto is_lost = [&](ExprId site) { return lost.contains(site); };
    if (!Mentions(program(), program()[local].type, TypeKind::kList) || std::ranges::none_of(may_hold_[local], is_lost))
      continue;
    holder.sites.clear();
    // The tasks that this loop adds later are lost in its next pass.
    holder.loop_depth = std::max(holder.loop_depth, loop_depth());
  }
}

void TaskTracker::WalkScope(const Stmt& stmt) {
  // What happened to the tasks of an earlier pass through this scope says nothing of the new ones.
  facts().cancelled.ForEach([&](ExprId site, const OpenTasks::Cancelled& /*why*/) {
    if (sites_[site].scope == &stmt) facts().cancelled.Erase(site);
  });

  scopes_.push_back({&stmt, loop_depth()});
  Enclose([&] { Walk(stmt.body); },
          [&](OpenTasks& open, bool is_failing) {
            open.entries.ForEach([&](ExprId site, const OpenTasks::Entry& entry) {
              if (sites_[site].scope != &stmt) return;
              if (!is_failing && !entry.is_awaited) raised_[&stmt].insert(site);
              if (is_failing && !entry.is_awaited) NoteCancelled(open, site, &OpenTasks::Cancelled::by_block);
              open.entries.Erase(site);
            });
          });
  scopes_.pop_back();
  MayThrowErrorOf(raised_[&stmt]);
}

void TaskTracker::WalkStart(const Expr& expr) {
  const ExprId site = expr.operands[0];
  Walker::VisitExpr(program()[site]);
  if (expr.kind == ExprKind::kStartWorker) MayThrow();
  if (scopes_.empty()) return;

  sites_[site] = {scopes_.back().stmt, loop_depth(), loop_depth() > scopes_.back().loop_depth,
                  LastLentOwner(program(), program()[program()[site].call])};
  lends_owned_values_ = lends_owned_values_ || sites_[site].owned_input != 0;
  const OpenTasks::Entry* earlier = facts().entries.Find(site);
  if (earlier == nullptr || earlier->is_awaited) facts().entries.Set(site, {});
}

void TaskTracker::Await(const Expr& wait) {
  std::set<ExprId>& raised = raised_[&wait];
  std::set<ExprId> operands;
  for (ExprId operand : wait.operands) AddPossible(operand, operands);
  raised.insert(operands.begin(), operands.end());

  // A task that is cancelled raises the error of a sibling.
  std::set<const Stmt*> scopes;
  for (ExprId site : raised) scopes.insert(sites_[site].scope);
  if (scopes.empty() && !scopes_.empty()) scopes.insert(scopes_.back().stmt);

  FactMap<ExprId, OpenTasks::Entry>& open = facts().entries;
  open.ForEach([&](ExprId site, const OpenTasks::Entry& entry) {
    if (!entry.is_awaited && scopes.contains(sites_[site].scope)) raised.insert(site);
  });

  for (ExprId operand : wait.operands) {
    const auto holder = surely_holds_.find(Unwrapped(program(), operand).local);
    const uint32_t depth = holder == surely_holds_.end() ? loop_depth() : holder->second.loop_depth;
    std::vector<ExprId> awaited;
    AddCertain(operand, awaited);
    for (ExprId site : awaited) {
      const OpenTasks::Entry* task = open.Find(site);
      // A variable of a loop's body has lost sight of the tasks of earlier passes.
      if (task == nullptr || task->outlived_loop <= depth) continue;
      sites_[site].repeats ? open.Set(site, {.is_awaited = true}) : open.Erase(site);
    }
  }

  AddEarlierFailures(wait, operands);
  MayThrowErrorOf(raised);
}

void TaskTracker::AddEarlierFailures(const Expr& wait, const std::set<ExprId>& operands) {
  std::set<const Stmt*> scopes;
  for (ExprId site : operands) {
    const OpenTasks::Cancelled* why = site ? facts().cancelled.Find(site) : nullptr;
    if (why != nullptr && why->by_task) scopes.insert(sites_[site].scope);
    if (why != nullptr && why->by_block) finds_abandoned_.insert(&wait);
  }
  for (const Stmt* scope : scopes) raised_[&wait].insert(cancellers_[scope].begin(), cancellers_[scope].end());
}

/// A wait or a join may fail here with the error of one of these tasks, and then any of the others may be cancelled.
void TaskTracker::MayThrowErrorOf(const std::set<ExprId>& tasks) {
  if (!is_in_try()) return;

  const OpenTasks on_success = facts();
  std::set<const Stmt*> scopes;
  for (ExprId site : tasks) {
    if (!site) continue;
    NoteCancelled(facts(), site, &OpenTasks::Cancelled::by_task);
    scopes.insert(sites_[site].scope);
  }
  MayThrow();
  facts() = on_success;

  for (const Stmt* scope : scopes) {
    const size_t before = cancellers_[scope].size();
    cancellers_[scope].insert(tasks.begin(), tasks.end());
    if (cancellers_[scope].size() > before && loop_depth() > 0) WalkAgain();
  }
}

}  // namespace august::analysis
