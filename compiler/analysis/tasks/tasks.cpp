// Where tasks may be started, and what `lock` and `always` blocks and callbacks must not do.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "abi/descriptor.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/tasks/passes.h"

namespace august::analysis {
namespace {

/// A `lock`, `start` or `wait for`: anything at which another task may get to run. A native function that runs a kept
/// callback may do whatever that does, and has no word.
struct Switch {
  Span span;
  std::string_view word;
};

/// By function: one that it, or something that it calls, contains.
using Switches = std::vector<std::optional<Switch>>;

std::optional<Switch> SwitchAt(const Expr& expr) {
  if (IsStart(expr)) return Switch{expr.span, "start"};
  if (expr.kind == ExprKind::kWait) return Switch{expr.span, "wait for"};
  return std::nullopt;
}

class SwitchFinder : public Walker {
 public:
  SwitchFinder(const Program& program, bool counts_locks) : Walker(program), counts_locks_(counts_locks) {}

  std::optional<Switch> found;

 private:
  void VisitStmt(const Stmt& stmt) override {
    if (!found && counts_locks_ && stmt.kind == StmtKind::kLock) found = {program()[stmt.value].span, "lock"};
    Walker::VisitStmt(stmt);
  }

  void VisitExpr(const Expr& expr) override {
    if (!found) found = SwitchAt(expr);
    Walker::VisitExpr(expr);
  }

  bool counts_locks_;
};

/// Null for a function that no descriptor lists.
const abi::Function* EntryOf(const Program& program, const Function& function) {
  if (function.native == check::kNoIndex) return nullptr;
  return &program.packages[program[function.module].package].descriptor->functions[function.native];
}

/// The packages that the program gives a callback to keep. In any other, no call can run one: a program that defines
/// no SQL function may use SQLite inside a `lock`.
std::set<uint32_t> FindKeepers(const Program& program, const CallGraph& graph) {
  const auto is_kept = [](const abi::View& view) {
    return view.kind == abi::Kind::kCallback && view.ownership == abi::Ownership::kConsume;
  };

  // A package's own functions only offer to do it, unless they are its tests.
  std::set<uint32_t> keepers;
  std::vector<bool> offers(program.functions.size());
  graph.Solve([&](FunctionId id) {
    const uint32_t package = program[program[id].module].package;
    const abi::Function* entry = EntryOf(program, program[id]);
    bool offer = entry != nullptr && std::ranges::any_of(entry->params, is_kept);

    for (FunctionId callee : graph.CalleesOf(id)) {
      if (!offers[callee.index]) continue;
      const uint32_t keeper = program[program[callee].module].package;
      offer |= keeper == package;
      if (keeper != package || program[id].is_root()) keepers.insert(keeper);
    }

    const bool is_new = offer && !offers[id.index];
    offers[id.index] = offer;
    return is_new;
  });
  return keepers;
}

/// Gives each interface's method what an implementation of it has. Returns whether that was news.
bool SpreadToInterfaces(const Program& program, Switches& switches) {
  bool has_changed = false;
  for (const TypeDecl& decl : program.decls) {
    for (const Conformance& conformance : decl.conformances) {
      std::optional<Switch>& inherited = switches[conformance.signature.function.index];
      const std::optional<Switch>& found = switches[conformance.implementation.function.index];
      if (inherited || !found) continue;

      inherited = found;
      has_changed = true;
    }
  }
  return has_changed;
}

/// A callback may lock, so locks and kept callbacks count only when looking on behalf of a `lock` block.
Switches FindSwitches(const Program& program, const CallGraph& graph, bool counts_locks) {
  const std::set<uint32_t> keepers = counts_locks ? FindKeepers(program, graph) : std::set<uint32_t>();
  Switches switches(program.functions.size());
  const auto update = [&](FunctionId id) {
    if (switches[id.index]) return false;

    SwitchFinder finder(program, counts_locks);
    const abi::Function* entry = EntryOf(program, program[id]);
    if (entry != nullptr && entry->runs_callbacks && keepers.contains(program[program[id].module].package)) {
      finder.found = Switch{program[id].span};
    }

    finder.Walk(program[id].body);
    for (FunctionId callee : graph.CalleesOf(id)) {
      if (!finder.found) finder.found = switches[callee.index];
    }
    switches[id.index] = finder.found;
    return finder.found.has_value();
  };
  graph.Solve(update);

  // A binding often wraps a callback in an interface of its own, so the search goes on through implementations.
  while (!counts_locks && SpreadToInterfaces(program, switches)) graph.Solve(update);
  return switches;
}

class Placement : public Walker {
 public:
  Placement(const Program& program, const Switches& switches, Diagnostics& diagnostics)
      : Walker(program), switches_(switches), diagnostics_(diagnostics) {}

 private:
  struct Surroundings {
    bool is_in_scope = false;
    bool is_in_always = false;
    const Stmt* lock = nullptr;
  };

  void VisitStmt(const Stmt& stmt) override {
    const Surroundings outer = around_;

    if (stmt.kind == StmtKind::kReturn && around_.is_in_always) {
      diagnostics_.Error(stmt.span, "CONCURRENCY", "`return` cannot be used in an `always` block")
          .Help("return from the `try` block, or after it");
    }
    if (stmt.kind == StmtKind::kLock && around_.lock != nullptr) RefuseInLock(program()[stmt.value].span, "`lock`");

    Walk(stmt.value);
    Walk(stmt.object);
    around_.is_in_scope |= stmt.kind == StmtKind::kScope;
    if (stmt.kind == StmtKind::kLock) around_.lock = &stmt;
    Walk(stmt.body);
    for (const Arm& arm : stmt.arms) Walk(arm.body);
    around_.is_in_always |= stmt.kind == StmtKind::kTry;
    Walk(stmt.other);

    around_ = outer;
  }

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    if (IsStart(expr)) CheckStart(expr);

    if (around_.lock == nullptr) return;
    if (const std::optional<Switch> found = SwitchAt(expr)) RefuseInLock(expr.span, fmt::format("`{}`", found->word));
    if (expr.kind == ExprKind::kCall) CheckLockedCall(expr, program()[expr.call]);
  }

  void CheckStart(const Expr& start) {
    if (!around_.is_in_scope) {
      diagnostics_.Error(start.span, "CONCURRENCY", "`start` must be inside a `scope` block")
          .Help("add a `scope`, whose end waits for the task");
    }

    if (around_.is_in_always) {
      diagnostics_.Error(start.span, "CONCURRENCY", "`start` cannot be used in an `always` block")
          .Help("call the function directly");
    }

    const Call& call = program()[program()[start.operands[0]].call];
    if (program().ReturnsOwn(call)) {
      diagnostics_
          .Error(start.span, "CONCURRENCY",
                 fmt::format("`{}` cannot be started, as its result is owned", CalleeName(program(), call)))
          .Help("start a function that uses the result and returns something else");
    }
  }

  void CheckLockedCall(const Expr& expr, const Call& call) {
    const std::string name = CalleeName(program(), call);
    if (call.kind == CallKind::kBuiltin) {
      if (check::InfoOf(call.builtin).place == check::Place::kRoot) RefuseInLock(expr.span, fmt::format("`{}`", name));
    } else if (call.kind == CallKind::kNext) {
      RefuseInLock(expr.span, "`next`, which may do anything,");
    } else if (const std::vector<Effect>& uses = program()[call.function].uses; !uses.empty()) {
      const std::string effect = Describe(program(), uses[0]);
      RefuseInLock(expr.span,
                   name == effect ? fmt::format("`{}`", name) : fmt::format("`{}`, which uses `{}`,", name, effect));
    } else if (const std::optional<Switch>& found = switches_[call.function.index]) {
      RefuseInLock(expr.span, fmt::format("`{}`", name))
          .Related(found->span, found->word.empty() ? "it leads to this native function, which can run a kept callback"
                                                    : fmt::format("it leads to this `{}`", found->word));
    }
  }

  Diagnostic& RefuseInLock(Span span, std::string_view what) {
    return diagnostics_.Error(span, "CONCURRENCY", fmt::format("{} cannot be used while a lock is held", what))
        .Related(program()[around_.lock->value].span, "locked here")
        .Help("copy out what is needed, and do this after the `lock` block");
  }

  const Switches& switches_;
  Diagnostics& diagnostics_;
  Surroundings around_;
};

/// The library is in the middle of a call while a callback runs, and no other task may find it so.
void CheckCallbacks(const Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  std::optional<Switches> switches;
  for (const TypeDecl& decl : program.decls) {
    for (const Conformance& conformance : decl.conformances) {
      const TypeDecl& interface = *program.DeclOf(conformance.signature.owner);
      if (interface.native == check::kNoIndex) continue;

      if (!switches) switches = FindSwitches(program, graph, false);
      const FunctionId method = conformance.implementation.function;
      const std::optional<Switch>& found = (*switches)[method.index];
      if (!found) continue;

      diagnostics.Error(found->span, "CONCURRENCY", fmt::format("`{}` cannot be used in a callback", found->word))
          .Related(program[method].span,
                   fmt::format("native code calls `{}` as a `{}`", program.Describe(method), interface.name))
          .Help("note what is to be done, and do it after the native call has returned");
    }
  }
}

}  // namespace

void CheckTasks(const Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  const Switches switches = FindSwitches(program, graph, true);
  for (const Function& function : program.functions) Placement(program, switches, diagnostics).Walk(function.body);

  CheckCallbacks(program, graph, diagnostics);
}

}  // namespace august::analysis
