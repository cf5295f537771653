// Moves: what may enter an owned slot, where an owned value may go, and that nothing is used once it has moved.
//
//   own Valve valve = Valve()
//   if urgent:
//       seal(valve)                    moves it, as the parameter is `own`
//   valve.open()                       refused: it has moved on one of the paths to here

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

#include "compiler/analysis/flow/fact_map.h"
#include "compiler/analysis/flow/flow_walker.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/passes.h"

namespace august::analysis {
namespace {

/// The owned locals that may have stopped being owned, and where.
struct Losses {
  bool Join(const Losses& other) {
    const bool has_new_moves = moved.Join(other.moved);
    return frozen.Join(other.frozen) || has_new_moves;
  }

  void Forget(LocalId local) {
    moved.Erase(local);
    frozen.Erase(local);
  }

  FactMap<LocalId, Span> moved;
  FactMap<LocalId, Span> frozen;
};

class Moves : public FlowWalker<Losses> {
 public:
  Moves(const Program& program, const Function& function, const Freshness& freshness)
      : FlowWalker(program), function_(function), freshness_(freshness) {}

 private:
  void Bind(LocalId local, ExprId source) override {
    if (source && IsOwned(source)) views_[local] = source;
  }

  void VisitBlock(const Block& block) override {
    FlowWalker::VisitBlock(block);
    for (StmtId id : block.statements) {
      if (program()[id].kind == StmtKind::kDeclare) facts().Forget(program()[id].local);
    }
  }

  void VisitStmt(const Stmt& stmt) override {
    switch (stmt.kind) {
      case StmtKind::kDeclare:
      case StmtKind::kAssign:
        return SetLocal(stmt);
      case StmtKind::kAssignField:
      case StmtKind::kInitField:
        Put(stmt.value, program()[stmt.field].mode, "field", program()[stmt.field].name);
        return Walk(stmt.object);
      case StmtKind::kFreeze:
        return Freeze(stmt);
      case StmtKind::kReturn:
        if (stmt.value)
          Put(stmt.value, function_.returns_own ? Mode::kOwn : Mode::kManaged, "result of", function_.name);
        return Jump(stmt);
      case StmtKind::kThrow:
        Put(stmt.value, IsOwned(stmt.value) ? Mode::kOwn : Mode::kManaged, "error of", function_.name);
        return Jump(stmt);
      default:
        FlowWalker::VisitStmt(stmt);
        if (stmt.kind == StmtKind::kScope) MayThrow();
    }
  }

  void VisitExpr(const Expr& expr) override {
    if (expr.kind == ExprKind::kCall) {
      WalkCall(expr);
    } else {
      FlowWalker::VisitExpr(expr);
    }

    if (expr.kind == ExprKind::kLocal) Use(expr.local, expr.span);
    if (IsCollectionLiteral(expr)) {
      for (ExprId element : expr.operands) RefuseOwned(element, "a collection");
    }
    if (expr.kind == ExprKind::kComprehension) RefuseOwned(expr.operands[1], "a collection");
    for (const Arm& arm : expr.arms) RefuseOwned(arm.value, "the result of `match` or `otherwise`");

    if (MayRaise(program(), expr)) MayThrow();
  }

  void SetLocal(const Stmt& stmt) {
    const Local& local = program()[stmt.local];
    if (local.kind == LocalKind::kTemporary) {
      Walk(stmt.value);
      return Bind(stmt.local, stmt.value);
    }

    Put(stmt.value, local.mode == Mode::kOwn ? Mode::kOwn : Mode::kManaged, "variable", local.name);
    if (stmt.kind == StmtKind::kAssign && local.mode == Mode::kOwn) {
      Report(stmt.span, "OWN", fmt::format("`{}` is owned, so it cannot be assigned again", local.name))
          .Related(local.span, "declared here")
          .Help("declare a new variable");
    }

    facts().Forget(stmt.local);
  }

  void Freeze(const Stmt& stmt) {
    Walk(stmt.value);
    const Expr& value = Unwrapped(program(), stmt.value);
    if (!IsOwned(stmt.value) || value.kind == ExprKind::kCall) return;

    if (value.kind == ExprKind::kLocal && !views_.contains(value.local)) {
      facts().frozen.Set(value.local, stmt.span);
    } else {
      Move(stmt.value);
    }
  }

  void WalkCall(const Expr& expr) {
    const Call& call = program()[expr.call];
    Walk(call.receiver);

    for (const Argument& argument : call.arguments) {
      if (!argument.value) continue;
      const Mode mode = ModeOf(program(), call, argument);
      if (call.kind == CallKind::kBuiltin && mode == Mode::kManaged) {
        Walk(argument.value);
        if (MutatesReceiver(program(), call)) RefuseOwned(argument.value, "a collection");
      } else if (mode == Mode::kManaged && call.kind != CallKind::kConstruct && IsResource(program(), argument.type)) {
        Walk(argument.value);
      } else {
        Put(argument.value, mode, "parameter", LabelOf(program(), call, argument));
      }
    }

    if (call.kind == CallKind::kNext) ForwardOwned(call, expr.span);
  }

  /// `next` takes every owned parameter that it is not given a replacement for.
  void ForwardOwned(const Call& call, Span span) {
    for (uint32_t index = 0; index < function_.parameters.size(); ++index) {
      const Parameter& parameter = function_.parameters[index];
      const auto replaces = [&](const Argument& argument) { return argument.parameter == index; };
      if (parameter.mode != Mode::kOwn || std::ranges::any_of(call.arguments, replaces)) continue;
      Use(parameter.local, span);
      facts().moved.Set(parameter.local, span);
    }
  }

  void Use(LocalId local, Span span) {
    if (const auto view = views_.find(local); view != views_.end()) {
      if (const LocalId root = RootOf(program(), view->second)) Use(root, span);
    }

    const Span* move = facts().moved.Find(local);
    if (move == nullptr) return;
    Report(span, "OWN", fmt::format("`{}` was moved", program()[local].name))
        .Related(*move, move->begin >= span.begin ? "moved here, in an earlier pass" : "moved here")
        .Help("to keep it, lend it to a `borrow` parameter instead");
  }

  bool IsOwned(ExprId id) {
    const Expr& expr = Unwrapped(program(), id);
    if (IsPlainValue(program(), expr.type)) return false;
    if (expr.kind == ExprKind::kField) return program()[expr.field].mode == Mode::kOwn;
    if (expr.kind == ExprKind::kCall) return ReturnsOwn(program(), program()[expr.call]);
    if (expr.kind != ExprKind::kLocal || facts().frozen.Find(expr.local) != nullptr) return false;
    return program()[expr.local].mode == Mode::kOwn || views_.contains(expr.local);
  }

  /// Evaluates `value` for a slot, which is described as in "the `kind` `name`".
  void Put(ExprId value, Mode mode, std::string_view kind, std::string_view name) {
    Walk(value);
    if (mode == Mode::kBorrow) return;

    if (IsOwned(value)) {
      mode == Mode::kOwn ? Move(value) : RefuseOwned(value, fmt::format("the managed {} `{}`", kind, name));
    } else if (mode == Mode::kOwn && !freshness_.IsFresh(value)) {
      Diagnostic& diagnostic = Report(program()[value].span, "OWN",
                                      fmt::format("the owned {} `{}` cannot take {}, which may be in use elsewhere",
                                                  kind, name, Quote(program(), value)));
      const LocalId local = Unwrapped(program(), value).local;
      const Span* frozen = local ? facts().frozen.Find(local) : nullptr;
      if (frozen != nullptr) diagnostic.Related(*frozen, "freezing it ended its ownership");
      diagnostic.Help("give it a new value, or one that is declared `own`");
    }
  }

  void Move(ExprId value) {
    const Expr& expr = Unwrapped(program(), value);
    if (expr.kind == ExprKind::kCall) return;
    if (expr.kind == ExprKind::kLocal && !views_.contains(expr.local)) {
      if (facts().moved.Find(expr.local) == nullptr) facts().moved.Set(expr.local, expr.span);
      return;
    }

    Report(expr.span, "OWN", fmt::format("{} cannot be moved out of what owns it", Quote(program(), value)))
        .Help("lend it to a `borrow` parameter instead");
  }

  void RefuseOwned(ExprId value, std::string_view slot) {
    if (!IsOwned(value)) return;
    Report(program()[value].span, "OWN",
           fmt::format("{} is owned, so it cannot enter {}", Quote(program(), value), slot))
        .Help("an owned value can be moved to what is declared `own`, or lent to a `borrow` parameter");
  }

  const Function& function_;
  const Freshness& freshness_;
  /// Names that an arm or pattern gives to an owned value, without taking it over.
  std::map<LocalId, ExprId> views_;
};

}  // namespace

void CheckMoves(const Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  for (const Function& function : program.functions)
    Moves(program, function, freshness).Solve(function.body, diagnostics);
}

}  // namespace august::analysis
