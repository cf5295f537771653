#include "compiler/analysis/ownership/freshness.h"

#include <algorithm>
#include <map>
#include <set>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"

namespace august::analysis {
namespace {

/// Finds what a body returns, and which of its variables may share their value with something else.
class Returns : public Walker {
 public:
  Returns(const Program& program, const Freshness& freshness) : Walker(program), freshness_(freshness) {}

  bool AreFresh(BlockId body) {
    Walk(body);
    SpreadSharing();

    return std::all_of(values_.begin(), values_.end(), [&](ExprId value) {
      if (freshness_.IsFresh(value) || IsNext(value)) return true;
      const LocalId local = Unwrapped(program(), value).local;
      return local && program()[local].kind == LocalKind::kVariable && !shared_.contains(local);
    });
  }

 private:
  /// Whether the target's result is fresh is asked separately for each target.
  bool IsNext(ExprId value) const {
    const Expr& expr = Unwrapped(program(), value);
    return expr.kind == ExprKind::kCall && program()[expr.call].kind == CallKind::kNext;
  }

  void VisitStmt(const Stmt& stmt) override {
    Walker::VisitStmt(stmt);
    if (stmt.kind == StmtKind::kReturn && stmt.value) values_.push_back(stmt.value);
    if (stmt.kind == StmtKind::kDeclare || stmt.kind == StmtKind::kAssign) {
      Assign(stmt.local, stmt.value);
    }

    if (stmt.kind == StmtKind::kFreeze) shared_.insert(stmt.local);
    if (stmt.kind == StmtKind::kFreeze || stmt.kind == StmtKind::kAssignField) Share(stmt.value);
    for (const Arm& arm : stmt.arms) {
      if (arm.local) Share(stmt.value);
    }
  }

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    if (expr.kind == ExprKind::kCall) {
      const Call& call = program()[expr.call];
      for (const Argument& argument : call.arguments) {
        if (program().ModeOf(call, argument) != Mode::kBorrow) Share(argument.value);
      }
    } else if (expr.kind == ExprKind::kComprehension) {
      Share(expr.operands[1]);
    } else if (IsCollectionLiteral(expr) || expr.kind == ExprKind::kMatch) {
      for (ExprId operand : expr.operands) Share(operand);
      for (const Arm& arm : expr.arms) Share(arm.value);
    }
  }

  void Assign(LocalId local, ExprId value) {
    if (freshness_.IsFresh(value) || IsNext(value)) return;
    const LocalId source = Unwrapped(program(), value).local;
    if (source && program()[source].kind == LocalKind::kVariable) {
      aliases_[local].push_back(source);
      aliases_[source].push_back(local);
    } else {
      shared_.insert(local);
    }
  }

  void SpreadSharing() {
    for (std::vector<LocalId> waiting(shared_.begin(), shared_.end()); !waiting.empty();) {
      const std::vector<LocalId>& aliases = aliases_[waiting.back()];
      waiting.pop_back();
      for (LocalId alias : aliases) {
        if (shared_.insert(alias).second) waiting.push_back(alias);
      }
    }
  }

  void Share(ExprId value) {
    if (value) shared_.insert(Unwrapped(program(), value).local);
  }

  const Freshness& freshness_;
  std::vector<ExprId> values_;
  std::set<LocalId> shared_;
  std::map<LocalId, std::vector<LocalId>> aliases_;
};

}  // namespace

Freshness::Freshness(const Program& program, const CallGraph& graph)
    : program_(program), returns_fresh_(program.functions.size(), true) {
  graph.Solve([&](FunctionId id) {
    if (!returns_fresh_[id.index] || ReturnsFresh(program[id])) return false;
    returns_fresh_[id.index] = false;
    return true;
  });
  FindDirectParameters();
}

void Freshness::FindDirectParameters() {
  std::vector<bool> is_dynamic(program_.functions.size());
  for (const TypeDecl& decl : program_.decls) {
    for (const Conformance& conformance : decl.conformances)
      is_dynamic[conformance.implementation.function.index] = true;
    if (decl.kind != DeclKind::kInterceptor) continue;
    for (FunctionId method : decl.methods) is_dynamic[method.index] = true;
  }

  is_left_to_caller_.resize(program_.locals.size());
  for (FunctionId id : program_.functions.ids()) {
    if (is_dynamic[id.index] || !program_[id].layers.empty()) continue;
    for (const Parameter& parameter : program_[id].parameters) {
      is_left_to_caller_[parameter.local.index] = parameter.mode != Mode::kBorrow && !parameter.is_resolve;
    }
  }
}

bool Freshness::ReturnsFresh(const Function& function) const {
  const auto keeps_fresh = [&](const Layer& layer) { return returns_fresh_[layer.around.index]; };
  if (!std::all_of(function.layers.begin(), function.layers.end(), keeps_fresh)) return false;

  if (function.kind == FunctionKind::kExtern || function.kind == FunctionKind::kConstructor || function.is_faulty)
    return true;
  if (function.returns_own || function.result == check::kVoidType || check::IsValue(function.result)) return true;

  // An interface's default may be overridden by anything.
  if (function.owner && program_[function.owner].kind == DeclKind::kInterface) return false;

  return function.body && Returns(program_, *this).AreFresh(function.body);
}

bool Freshness::IsFresh(ExprId id) const {
  const Expr& expr = Unwrapped(program_, id);
  if (IsPlainValue(program_, expr.type) || IsCollectionLiteral(expr)) return true;
  if (expr.kind == ExprKind::kMatch) {
    return std::all_of(expr.arms.begin(), expr.arms.end(), [&](const Arm& arm) { return IsFresh(arm.value); });
  }
  return expr.kind == ExprKind::kNull || expr.kind == ExprKind::kComprehension ||
         (expr.kind == ExprKind::kCall && IsFresh(program_[expr.call]));
}

bool Freshness::IsFresh(const Call& call) const {
  if (call.kind == CallKind::kBuiltin) return !ReadsElement(call);
  return program_[call.function].returns_own || (call.kind != CallKind::kNext && returns_fresh_[call.function.index]);
}

}  // namespace august::analysis
