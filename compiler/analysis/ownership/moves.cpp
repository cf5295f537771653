// Moves: what may enter an owned slot, where an owned value may go, and that nothing is used once it has moved.
//
//   own Valve valve = Valve()
//   if urgent:
//       seal(valve)                    moves it, as the parameter is `own`
//   valve.open()                       refused: it has moved on one of the paths to here

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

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

  void BindItem(LocalId local, ExprId collection) override {
    if (program()[program()[collection].type].owns_elements) views_[local] = collection;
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
    // A comprehension's element is put away inside its loop, which FlowWalker runs.
    if (const auto list = comprehensions_.extract(&expr)) {
      PutElement(*list.mapped(), 1);
      comprehensions_.emplace(&expr, list.mapped());
      return;
    }
    if (expr.kind == ExprKind::kComprehension) comprehensions_[&program()[expr.operands[1]]] = &expr;

    const size_t outer_uses = in_use_.size();
    if (expr.kind == ExprKind::kCall) {
      WalkCall(expr);
    } else if (expr.kind == ExprKind::kBinary) {
      Lend(expr.operands[0], /*is_changed=*/false);
      Walk(expr.operands[1]);
    } else if (IsCollectionLiteral(expr)) {
      for (size_t index = 0; index < expr.operands.size(); ++index) PutElement(expr, index);
    } else {
      FlowWalker::VisitExpr(expr);
    }
    in_use_.resize(outer_uses);

    if (expr.kind == ExprKind::kLocal) Use(expr.local, expr.span);
    for (const Arm& arm : expr.arms) RefuseOwned(arm.value, "the result of `match` or `otherwise`");

    if (MayRaise(program(), expr)) MayThrow();
  }

  void PutElement(const Expr& collection, size_t index) {
    const ExprId element = collection.operands[index];
    if (IsMovedIntoCollection(program(), collection, index))
      return Put(element, Mode::kOwn, "element of", program().Describe(collection.type));
    Walk(element);
    RefuseOwnedElement(element);
  }

  void RefuseOwnedElement(ExprId element) {
    if (Diagnostic* refusal = RefuseOwned(element, "a collection"))
      refusal->Help("only a `List<own T>` or a `Map<K, own V>` can take it over");
  }

  /// Evaluates an operand that is needed only once those after it have been evaluated, and must last until then.
  void Lend(ExprId value, bool is_changed) {
    Walk(value);
    const Expr& expr = Unwrapped(program(), value);
    if (expr.kind != ExprKind::kLocal || program()[expr.local].mode != Mode::kOwn) return;
    // Data has no end to speak of, so reading it after a move does no harm.
    if (is_changed || !program().IsData(expr.type)) in_use_.push_back(&expr);
  }

  void SetLocal(const Stmt& stmt) {
    const Local& local = program()[stmt.local];
    if (local.kind == LocalKind::kTemporary) {
      Walk(stmt.value);
      return Bind(stmt.local, stmt.value);
    }

    Put(stmt.value, local.mode == Mode::kOwn ? Mode::kOwn : Mode::kManaged, "variable", local.name);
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
    if (call.receiver) Lend(call.receiver, MutatesReceiver(program(), call));

    for (const Argument& argument : call.arguments) {
      if (!argument.value) continue;
      const Mode mode = program().ModeOf(call, argument);
      if (call.kind == CallKind::kBuiltin && mode == Mode::kManaged) {
        Lend(argument.value, /*is_changed=*/false);
        if (MutatesReceiver(program(), call)) RefuseOwnedElement(argument.value);
      } else if (mode == Mode::kBorrow || (mode == Mode::kManaged && call.kind != CallKind::kConstruct &&
                                           MustBeOwned(program(), argument.type))) {
        Lend(argument.value, mode == Mode::kBorrow);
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

  bool IsOwnedElement(const Expr& expr) const {
    return expr.kind == ExprKind::kCall && ReadsElement(program()[expr.call]) &&
           program()[program()[program()[expr.call].receiver].type].owns_elements;
  }

  bool IsOwned(ExprId id) {
    const Expr& expr = Unwrapped(program(), id);
    if (IsPlainValue(program(), expr.type)) return false;
    if (expr.kind == ExprKind::kField) return program()[expr.field].mode == Mode::kOwn;
    if (MakesOwningCollection(program(), expr)) return true;
    if (expr.kind == ExprKind::kCall) return program().ReturnsOwn(program()[expr.call]) || IsOwnedElement(expr);
    if (expr.kind != ExprKind::kLocal || facts().frozen.Find(expr.local) != nullptr) return false;
    return program()[expr.local].mode == Mode::kOwn || views_.contains(expr.local);
  }

  /// Evaluates `value` for a slot, which is described as in "the `kind` `name`".
  void Put(ExprId value, Mode mode, std::string_view kind, std::string_view name) {
    Walk(value);

    if (IsOwned(value)) {
      if (mode == Mode::kOwn) Move(value);
      if (mode != Mode::kManaged) return;

      Diagnostic* diagnostic = RefuseOwned(value, fmt::format("the managed {} `{}`", kind, name));
      if (kind == "result of")
        diagnostic->Help(fmt::format("to hand it over, write `returns own {}`", program().Describe(function_.result)));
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
    if ((expr.kind == ExprKind::kCall && !IsOwnedElement(expr)) || MakesOwningCollection(program(), expr)) return;
    if (expr.kind == ExprKind::kLocal && !views_.contains(expr.local)) {
      RefuseMoveInUse(expr);
      if (facts().moved.Find(expr.local) == nullptr) facts().moved.Set(expr.local, expr.span);
      return;
    }

    Report(expr.span, "OWN", fmt::format("{} cannot be moved out of what owns it", Quote(program(), value)))
        .Help(IsOwnedElement(expr) ? "take it out with `pop`, `removeAt` or `take`, or lend it to a `borrow` parameter"
                                   : "lend it to a `borrow` parameter instead");
  }

  void RefuseMoveInUse(const Expr& moved) {
    const auto use = std::ranges::find(in_use_, moved.local, &Expr::local);
    if (use == in_use_.end()) return;
    Report(
        moved.span, "OWN",
        fmt::format("{} cannot be moved here, as the expression around it is still using it", Quote(program(), moved)))
        .Related((*use)->span, "it is used here")
        .Help("finish with it first, and move it in a later statement");
  }

  /// Null if the value is not owned.
  Diagnostic* RefuseOwned(ExprId value, std::string_view slot) {
    if (!IsOwned(value)) return nullptr;
    return &Report(program()[value].span, "OWN",
                   fmt::format("{} is owned, so it cannot enter {}", Quote(program(), value), slot))
                .Help("an owned value can be moved to what is declared `own`, or lent to a `borrow` parameter");
  }

  const Function& function_;
  const Freshness& freshness_;
  /// Names that an arm or pattern gives to an owned value, without taking it over.
  std::map<LocalId, ExprId> views_;
  /// The owned variables that the enclosing expressions have evaluated, and have yet to use.
  std::vector<const Expr*> in_use_;
  /// By their element.
  std::map<const Expr*, const Expr*> comprehensions_;
};

}  // namespace

void CheckMoves(const Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    if (program[function.module].is_of_interest) Moves(program, function, freshness).Solve(function.body, diagnostics);
  }
}

}  // namespace august::analysis
