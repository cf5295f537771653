// Follows tasks from `start` to `wait for`, to tell which may still be running at each point of a body.
//
//   a = start load()         running: load
//   b = start save()         running: load, save
//   wait for a               running: save
//
// A task is known by its site, the call that is started, which in a loop stands for many tasks. A wait ends only the
// sites that its operand is certain to hold, and may raise the errors of all that it possibly holds.
//
// A failure cancels the scope's other tasks, which then have no result to give. So a wait for a task that cannot fail
// may still raise the error of a sibling, even one that has been caught:
//
//   first = start load()                          // may throw IndexError
//   second = start count()
//   try { wait for first } catch IndexError e {}
//   wait for second                               // raises IndexError again, if the `catch` ran

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/analysis/flow/fact_map.h"
#include "compiler/analysis/flow/flow_walker.h"

namespace august::analysis {

/// The tasks that may have been started in the open scopes, and not released.
struct OpenTasks {
  struct Entry {
    bool operator==(const Entry&) const = default;

    /// The depth of the outermost loop that has gone round with it unawaited.
    uint32_t outlived_loop = UINT32_MAX;
    /// A task started in a loop stays listed when awaited, as it keeps hold of its inputs.
    bool is_awaited = false;
  };

  bool Join(const OpenTasks& other);

  /// Why a task may have been cancelled, and so have no result, on a path where the error was caught.
  struct Cancelled {
    bool operator==(const Cancelled&) const = default;

    /// Another task failed. A wait for this one raises that error again.
    bool by_task = false;
    /// An error left its scope, or a block whose owned value it used. A wait for it raises ConcurrencyError.
    bool by_block = false;
  };

  /// Both by the kCall that was started.
  FactMap<ExprId, Entry> entries;
  FactMap<ExprId, Cancelled> cancelled;
};

class TaskTracker : public FlowWalker<OpenTasks> {
 public:
  using FlowWalker::FlowWalker;

  /// The started calls whose errors each kWait, and the end of each kScope, may raise. An absent one stands for a task
  /// of unknown origin.
  const std::set<ExprId>& RaisedBy(const Expr& wait) { return raised_[&wait]; }
  const std::set<ExprId>& RaisedBy(const Stmt& scope) { return raised_[&scope]; }
  /// Whether a kWait may raise ConcurrencyError, for a task that was cancelled though no task failed.
  bool MayFindAbandoned(const Expr& wait) const { return finds_abandoned_.contains(&wait); }

 protected:
  void BeginWalk() override { surely_holds_.clear(); }
  void Bind(LocalId local, ExprId source) override;
  void BindItem(LocalId local, ExprId collection) override { Bind(local, collection); }
  void CrossBackEdge(OpenTasks& open) override;
  void VisitBlock(const Block& block) override;
  void VisitStmt(const Stmt& stmt) override;
  void VisitExpr(const Expr& expr) override;

 private:
  struct Scope {
    const Stmt* stmt = nullptr;
    uint32_t loop_depth = 0;
  };
  struct Site {
    const Stmt* scope = nullptr;
    uint32_t loop_depth = 0;
    bool repeats = false;
    /// The offset in its file of the last owned variable or temporary among its inputs, or 0.
    uint32_t owned_input = 0;
  };
  /// A local through which every task so far of some sites can be awaited.
  struct Holder {
    const Block* block = nullptr;
    uint32_t loop_depth = 0;
    std::vector<ExprId> sites;
  };

  bool HasTasks(TypeId type) const;
  void AddPossible(ExprId value, std::set<ExprId>& sites);
  void AddCertain(ExprId value, std::vector<ExprId>& sites) const;
  void MayHold(LocalId local, ExprId value);
  void TrackAssignment(const Stmt& stmt);
  void TrackStores(const Call& call);
  void TrackRemovals(const Call& call);
  void LoseSight(ExprId list);
  void WalkScope(const Stmt& stmt);
  void WalkStart(const Expr& expr);
  void Await(const Expr& wait);
  void AddEarlierFailures(const Expr& wait, const std::set<ExprId>& operands);
  void MayThrowErrorOf(const std::set<ExprId>& tasks);

  std::vector<Scope> scopes_;
  const Block* block_ = nullptr;
  bool lends_owned_values_ = false;
  /// Whether any function may take a task out of a list. It is worked out when first needed.
  std::optional<bool> program_removes_tasks_;
  /// The body of a `borrow`, which runs whenever the block around it does, and so counts as part of that.
  const Block* unconditional_ = nullptr;
  std::map<ExprId, Site> sites_;
  std::map<LocalId, std::set<ExprId>> may_hold_;
  std::map<LocalId, Holder> surely_holds_;
  std::map<const void*, std::set<ExprId>> raised_;
  std::set<const Expr*> finds_abandoned_;
  /// By scope, the tasks whose errors may have cancelled some of its own.
  std::map<const Stmt*, std::set<ExprId>> cancellers_;
};

}  // namespace august::analysis
