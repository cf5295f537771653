// A task holds its inputs until it is awaited, or its scope ends. Meanwhile its parent must leave them as they are, and
// must not even read those that the task may change.
//
//   job = start total(items)
//   borrow items: ...          refused: `total` may be reading it
//   wait for job
//   borrow items: ...          allowed
//
// One walk logs which tasks may be running where. A second traces what their inputs refer to.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/inert_body.h"
#include "compiler/analysis/ownership/tracer.h"
#include "compiler/analysis/tasks/passes.h"
#include "compiler/analysis/tasks/task_tracker.h"

namespace august::analysis {
namespace {

/// The started calls that may be holding their inputs: before a statement, after a `start` or `wait for`, and at the
/// end of a block.
using TaskLog = std::map<const void*, OpenTasks>;

class TaskLogger : public TaskTracker {
 public:
  TaskLogger(const Program& program, TaskLog& log) : TaskTracker(program), log_(log) {}

 private:
  void VisitBlock(const Block& block) override {
    Enclose([&] { TaskTracker::VisitBlock(block); },
            [&](const OpenTasks& open, bool is_failing) {
              if (!is_failing) Note(&block, open);
            });
  }

  void VisitStmt(const Stmt& stmt) override {
    Note(&stmt, facts());
    TaskTracker::VisitStmt(stmt);
  }

  void VisitExpr(const Expr& expr) override {
    TaskTracker::VisitExpr(expr);
    if (IsStart(expr) || expr.kind == ExprKind::kWait) Note(&expr, facts());
  }

  void Note(const void* place, const OpenTasks& open) {
    if (open.entries.empty()) return;
    const auto [known, is_new] = log_.try_emplace(place, open);
    if (!is_new) known->second.Join(open);
  }

  TaskLog& log_;
};

class Captures : public Tracer {
 public:
  Captures(const Program& program, const Function& function, const Freshness& freshness, TaskLog& log)
      : Tracer(program, function, freshness), log_(log) {}

  /// That is safe, since a scope joins its tasks before a `return` completes.
  std::vector<ExprId> returned_while_held;

 private:
  struct Capture {
    OriginSet objects;
    bool is_mutable = false;
    Span span;
    Time time = 0;
    uint32_t loop_depth = 0;
  };

  void OnBlockEnd(const Block& block) override {
    // A scope joins its tasks before it drops its locals.
    if (scope_bodies_.contains(&block)) return;
    open_ = &log_[&block];

    for (StmtId id : block.statements) {
      const Stmt& stmt = program()[id];
      if (stmt.kind != StmtKind::kDeclare || program()[stmt.local].mode != Mode::kOwn) continue;

      // The variable that `x.drop()` makes has no name, and the move into it has been refused already.
      const Local& local = program()[stmt.local];
      if (local.name.empty()) continue;
      if (const Capture* capture = FindHolder(Of(stmt.local).objects)) {
        Refuse(local.span, "CONCURRENCY", fmt::format("`{}` would be dropped", local.name), *capture);
      }
    }
  }

  void VisitStmt(const Stmt& stmt) override {
    open_ = &log_[&stmt];
    is_throwing_ = stmt.kind == StmtKind::kThrow;
    if (stmt.kind == StmtKind::kScope) scope_bodies_.insert(&program()[stmt.body]);
    Tracer::VisitStmt(stmt);
  }

  void VisitExpr(const Expr& expr) override {
    const ExprId outer = expr.kind == ExprKind::kStart ? std::exchange(starting_, expr.operands[0]) : starting_;
    Tracer::VisitExpr(expr);
    starting_ = outer;
    if (IsStart(expr) || expr.kind == ExprKind::kWait) open_ = &log_[&expr];
  }

  void OnCall(const Expr& call, const std::vector<Input>& inputs) override {
    const bool is_started = starting_ && &program()[starting_] == &call;

    for (const Input& input : inputs) {
      const Capture* writer = input.value ? nullptr : FindWriter(input.reference.objects);
      if (writer != nullptr) Refuse(input.span, starting_ ? "CONCURRENCY" : "BORROW", input.name + " is used", *writer);
    }

    if (!is_started) return;
    std::vector<Capture>& captures = captures_[starting_];
    const size_t known = std::exchange(captures, {}).size();

    for (const Input& input : inputs) {
      if (input.mode == Mode::kOwn || input.reference.objects.empty()) continue;
      has_writers_ |= input.mode == Mode::kBorrow;
      captures.push_back(
          {input.reference.objects, input.mode == Mode::kBorrow, input.span, origins().now(), loop_depth()});
    }

    if (captures.size() > known && loop_depth() > 0) WalkAgain();
  }

  void OnRead(const Expr& path, bool is_whole) override {
    const Capture* writer = FindWriter(Of(path).objects, is_whole);
    if (writer == nullptr) return;
    const std::string deed = Quote(program(), path) + (starting_ ? " is given to another task" : " is read");
    Refuse(path.span, starting_ ? "CONCURRENCY" : "BORROW", deed, *writer);
  }

  void OnMutate(ExprId target) override { RefuseHeld(target, "CONCURRENCY", "changed"); }
  void OnBorrow(const Stmt& borrow) override { RefuseHeld(borrow.value, "BORROW", "borrowed"); }

  void OnMove(ExprId value) override {
    if (const Capture* capture = FindHolder(Of(value).objects)) {
      Refuse(program()[value].span, "BORROW", Quote(program(), value) + " is moved", *capture);
    }
  }

  void OnAssign(const Stmt& assignment) override {
    const Local& local = program()[assignment.local];
    const Capture* capture = local.mode == Mode::kOwn ? FindHolder(Of(assignment.local).objects) : nullptr;
    if (capture != nullptr) Refuse(assignment.span, "BORROW", fmt::format("`{}` is replaced", local.name), *capture);
  }

  void OnEscape(ExprId value) override {
    const LocalId local = Unwrapped(program(), value).local;
    // If a task may be changing it, the read has been reported.
    if (!local || program()[local].mode != Mode::kOwn || FindWriter(Of(value).objects) != nullptr) return;
    const Capture* capture = FindHolder(Of(value).objects);
    if (capture == nullptr) return;

    const Span span = program()[value].span;
    if (is_throwing_) return Refuse(span, "BORROW", Quote(program(), value) + " is thrown", *capture);
    if (program()[function().module].package == 0) returned_while_held.push_back(value);
  }

  void RefuseHeld(ExprId value, const char* code, std::string_view deed) {
    const Capture* capture =
        Find([&](const OriginSet& held, bool) { return origins().Conflict(Of(value).objects, held); });
    if (capture == nullptr) return;
    Refuse(program()[value].span, code, fmt::format("{} is {}", Quote(program(), value), deed), *capture);
  }

  /// Unlike a conflict, this takes in a `Shared`, which must outlast the tasks that hold it.
  const Capture* FindHolder(const OriginSet& objects) {
    return Find(
        [&](const OriginSet& held, bool) { return Intersects(objects, held) || origins().Conflict(objects, held); });
  }

  const Capture* FindWriter(const OriginSet& objects, bool is_whole = true) {
    if (!has_writers_) return nullptr;
    return Find([&](const OriginSet& held, bool is_mutable) {
      return is_mutable &&
             (is_whole ? origins().Conflict(held, objects) : Intersects(origins().Writable(held), objects));
    });
  }

  const Capture* Find(const auto& matches) {
    const Capture* found = nullptr;
    open_->entries.ForEach([&](ExprId site, const OpenTasks::Entry& /*entry*/) {
      for (const Capture& capture : captures_[site]) {
        if (found == nullptr && matches(HeldBy(capture), capture.is_mutable)) found = &capture;
      }
    });
    return found;
  }

  OriginSet HeldBy(const Capture& capture) const {
    OriginSet held = capture.objects;
    if (capture.time < origins().now()) return held;

    // The task is from an earlier pass of a loop. What that pass made is not what this one has made.
    const uint32_t depth = std::min(capture.loop_depth, loop_depth());
    std::erase_if(held, [&](OriginId id) { return depth > 0 && origins()[id].loop_depth >= depth; });
    return held;
  }

  void Refuse(Span span, const char* code, std::string_view what, const Capture& capture) {
    Report(span, code, fmt::format("{} while a task {}", what, capture.is_mutable ? "may be changing it" : "holds it"))
        .Related(capture.span, "the task takes it here")
        .Help("`wait for` the task first, or do this after its `scope`");
  }

  TaskLog& log_;
  const OpenTasks* open_ = nullptr;
  std::map<ExprId, std::vector<Capture>> captures_;
  bool has_writers_ = false;
  bool is_throwing_ = false;
  std::set<const Block*> scope_bodies_;
  /// The call whose inputs are being evaluated for a `start`.
  ExprId starting_;
};

}  // namespace

void CheckCaptures(const Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    if (!program[function.module].is_of_interest || HasInertBody(program, function)) continue;
    TaskLog log;
    TaskLogger(program, log).Solve(function.body);
    if (log.empty()) continue;

    Captures captures(program, function, freshness, log);
    captures.Solve(function.body, diagnostics);
    for (ExprId value : captures.returned_while_held) {
      WarnUnportable(diagnostics, program[value].span, "BORROW",
                     Quote(program, value) + " is returned while a task holds it")
          .Help("`wait for` the task first");
    }
  }
}

}  // namespace august::analysis
