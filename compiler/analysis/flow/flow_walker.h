// Carries facts forwards along every path through a body.
//
// Control flow is structured, so there is no graph. Each construct joins the paths that leave its parts. A loop
// remembers what reached its back edge, and the whole body is walked again while that grows. So the number of walks
// does not multiply with nesting, and is usually one or two.

#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <utility>

#include "compiler/analysis/flow/walker.h"
#include "support/diagnostic.h"

namespace august::analysis {

/// `Facts` starts empty, and has `bool Join(const Facts&)`, which adds what may hold on another path and says whether
/// anything was new.
template <typename Facts>
class FlowWalker : public Walker {
 public:
  using Walker::Walker;

  void Solve(BlockId body, Diagnostics& diagnostics) {
    Solve(body);
    for (Diagnostic& found : findings_) diagnostics.Error(found.span, {}, {}) = std::move(found);
  }

  void Solve(BlockId body) {
    do {
      findings_.clear();
      is_stable_ = true;

      here_ = {true, {}};
      exits_ = {};
      BeginWalk();
      Walk(body);
    } while (!is_stable_);
  }

 protected:
  virtual void BeginWalk() {}
  /// An arm names `subject`, which is absent for a `catch`.
  virtual void Bind(LocalId /*local*/, ExprId /*subject*/) {}
  /// A `for` names the next item.
  virtual void BindItem(LocalId /*local*/, ExprId /*collection*/) {}
  /// Adjusts what goes round to the next pass of the current loop.
  virtual void CrossBackEdge(Facts& /*facts*/) {}

  /// Only what the last walk reports is kept.
  Diagnostic& Report(Span span, std::string code, std::string message) {
    return findings_.emplace_back(Diagnostic{span, std::move(code), std::move(message), false, {}, {}});
  }

  Facts& facts() { return here_.facts; }
  uint32_t loop_depth() const { return loop_depth_; }
  /// Whether an error that is raised here may be caught in this body.
  bool is_in_try() const { return try_depth_ > 0; }
  /// Asks for another walk, because something that this one has relied on has changed.
  void WalkAgain() { is_stable_ = false; }
  /// An error may be raised here.
  void MayThrow() {
    if (try_depth_ > 0) exits_[kThrow].Join(here_);
  }

  /// Takes a `return`, `throw`, `break` or `continue` whose value has been evaluated.
  void Jump(const Stmt& stmt) {
    const Way in_loop = stmt.kind == StmtKind::kBreak ? kBreak : kContinue;
    const Way way = stmt.kind == StmtKind::kReturn ? kReturn : stmt.kind == StmtKind::kThrow ? kThrow : in_loop;
    exits_[way].Join(std::exchange(here_, {}));
  }

  /// Runs `walk`, then calls `leave(facts, is_failing)` for each way out of what it walked.
  void Enclose(const auto& walk, const auto& leave) {
    Exits inner = Isolate(walk);
    // Unreachable code is checked too, so its facts must be kept in order.
    leave(here_.facts, !here_.is_live);
    for (size_t way = 0; way < kWays; ++way) {
      if (inner[way].is_live) leave(inner[way].facts, way == kThrow);
      exits_[way].Join(inner[way]);
    }
  }

  void VisitStmt(const Stmt& stmt) override {
    switch (stmt.kind) {
      case StmtKind::kReturn:
      case StmtKind::kThrow:
      case StmtKind::kBreak:
      case StmtKind::kContinue:
        Walk(stmt.value);
        return Jump(stmt);
      case StmtKind::kIf:
        Walk(stmt.value);
        return Either([&] { Walk(stmt.body); }, [&] { Walk(stmt.other); });
      case StmtKind::kWhile:
        return Loop(&stmt, stmt.value, [&] { Walk(stmt.body); });
      case StmtKind::kFor:
        Walk(stmt.value);
        return Loop(&stmt, {}, [&] {
          BindItem(stmt.local, stmt.value);
          Walk(stmt.body);
        });
      case StmtKind::kMatch:
        Walk(stmt.value);
        return Branch(stmt.arms, stmt.value);
      case StmtKind::kTry:
        return Try(stmt);
      default:
        Walker::VisitStmt(stmt);
    }
  }

  void VisitExpr(const Expr& expr) override {
    switch (expr.kind) {
      case ExprKind::kAnd:
      case ExprKind::kOr:
        Walk(expr.operands[0]);
        return Either([&] { Walk(expr.operands[1]); }, [] {});
      case ExprKind::kMatch:
        Walk(expr.operands[0]);
        return Branch(expr.arms, expr.operands[0]);
      case ExprKind::kComprehension:
        Walk(expr.operands[0]);
        return Loop(&expr, {}, [&] {
          BindItem(expr.local, expr.operands[0]);
          Walk(expr.block);
          if (expr.operands.size() > 2) Walk(expr.operands[2]);
          Walk(expr.operands[1]);
        });
      default:
        Walker::VisitExpr(expr);
    }
  }

 private:
  struct Path {
    bool Join(const Path& other) {
      if (!other.is_live) return false;
      if (is_live) return facts.Join(other.facts);
      *this = other;
      return true;
    }

    bool is_live = false;
    Facts facts;
  };

  enum Way : uint8_t { kBreak, kContinue, kReturn, kThrow, kWays };
  using Exits = std::array<Path, kWays>;

  /// Runs `walk`, and returns the paths that jumped out of it.
  Exits Isolate(const auto& walk) {
    Exits outer = std::exchange(exits_, {});
    walk();
    return std::exchange(exits_, std::move(outer));
  }

  void Either(const auto& first, const auto& second) {
    Path other = here_;
    first();
    std::swap(here_, other);
    second();
    here_.Join(other);
  }

  void Branch(const ThinList<Arm>& arms, ExprId subject) {
    const Path entry = std::exchange(here_, {});
    Path after;
    for (const Arm& arm : arms) {
      here_ = entry;
      if (arm.local) Bind(arm.local, subject);
      Walk(arm.body);
      Walk(arm.value);
      after.Join(here_);
    }
    here_ = std::move(after);
  }

  void Loop(const void* loop, ExprId condition, const auto& body) {
    ++loop_depth_;
    here_.Join(back_edges_[loop]);
    Path head = here_;
    Walk(condition);
    const bool is_endless =

        condition && program()[condition].kind == ExprKind::kBool && program()[condition].integer != 0;
    Path after = is_endless ? Path{} : here_;

    const Exits inner = Isolate(body);
    here_.Join(inner[kContinue]);
    // Passing on now what the next walk would find saves a walk for each loop in a row.
    if (!is_endless) after.Join(here_);
    CrossBackEdge(here_.facts);

    if (head.Join(here_) && back_edges_[loop].Join(here_)) WalkAgain();
    after.Join(inner[kBreak]);
    here_ = std::move(after);
    exits_[kReturn].Join(inner[kReturn]);

    exits_[kThrow].Join(inner[kThrow]);
    --loop_depth_;
  }

  void Try(const Stmt& stmt) {
    ++try_depth_;
    Exits inner = Isolate([&] {
      const Exits body = Isolate([&] { Walk(stmt.body); });
      const Path completed = std::exchange(here_, body[kThrow]);
      exits_ = body;
      Branch(stmt.arms, {});
      here_.Join(completed);
    });

    --try_depth_;
    if (stmt.other) Always(stmt.other, inner);
    for (size_t way = 0; way < kWays; ++way) exits_[way].Join(inner[way]);
  }

  /// Takes each way out through an `always` block: separately, unless such blocks nest and the work would multiply.
  void Always(BlockId block, Exits& exits) {
    const bool is_nested = std::exchange(is_in_always_, true);
    const bool completes = here_.is_live;
    if (is_nested) {
      for (const Path& path : exits) here_.Join(path);
    }

    Walk(block);
    Path after = here_;

    for (Path& path : exits) {
      if (!path.is_live) continue;
      if (!is_nested) {
        here_ = path;
        Walk(block);
      }
      path = here_;
    }

    here_ = completes ? std::move(after) : Path{};
    is_in_always_ = is_nested;
  }

  std::deque<Diagnostic> findings_;
  Path here_;
  Exits exits_;
  std::map<const void*, Path> back_edges_;
  uint32_t loop_depth_ = 0;
  uint32_t try_depth_ = 0;
  bool is_in_always_ = false;
  bool is_stable_ = true;
};

}  // namespace august::analysis
