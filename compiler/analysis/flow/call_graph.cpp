#include "compiler/analysis/flow/call_graph.h"

#include <set>
#include <utility>

#include "compiler/analysis/flow/walker.h"

namespace august::analysis {
namespace {

class CalleeFinder : public Walker {
 public:
  using Walker::Walker;

  std::set<FunctionId> callees;

 private:
  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    if (expr.kind != ExprKind::kCall) return;
    const Call& call = program()[expr.call];
    if (call.kind != CallKind::kBuiltin && call.kind != CallKind::kNext) callees.insert(call.function);

    if (call.kind != CallKind::kBuiltin || call.builtin != Builtin::kJsonDecode) return;
    for (TypeId record : program().RecordsIn(expr.type)) callees.insert(program().DeclOf(record)->constructor);
  }
};

/// The methods of the callbacks that an extern takes.
void AddCallbacks(const Program& program, const Function& function, std::set<FunctionId>& callees) {
  for (const Parameter& parameter : function.parameters) {
    const TypeDecl* decl = program.DeclOf(program.types.WithoutOptional(parameter.type));
    if (decl != nullptr && decl->kind == DeclKind::kInterface)
      callees.insert(decl->methods.begin(), decl->methods.end());
  }
}

}  // namespace

CallGraph::CallGraph(const Program& program)
    : callees_(program.functions.size()), callers_(program.functions.size()), positions_(program.functions.size()) {
  for (FunctionId id : program.functions.ids()) {
    CalleeFinder finder(program);
    finder.Walk(program[id].body);
    for (const Layer& layer : program[id].layers) finder.callees.insert(layer.around);
    if (program[id].native != check::kNoIndex) AddCallbacks(program, program[id], finder.callees);

    callees_[id.index].assign(finder.callees.begin(), finder.callees.end());
    for (FunctionId callee : finder.callees) callers_[callee.index].push_back(id);
  }

  // Callees come before their callers, apart from recursion.
  std::vector<bool> is_seen(program.functions.size());
  for (FunctionId id : program.functions.ids()) {
    if (!is_seen[id.index]) OrderFrom(id, is_seen);
  }
}

void CallGraph::OrderFrom(FunctionId root, std::vector<bool>& is_seen) {
  std::vector<std::pair<FunctionId, size_t>> path{{root, 0}};
  is_seen[root.index] = true;
  while (!path.empty()) {
    auto& [function, next] = path.back();
    if (next == callees_[function.index].size()) {
      positions_[function.index] = static_cast<uint32_t>(order_.size());
      order_.push_back(function);
      path.pop_back();
    } else if (const FunctionId callee = callees_[function.index][next++]; !is_seen[callee.index]) {
      is_seen[callee.index] = true;
      path.emplace_back(callee, 0);
    }
  }
}

void CallGraph::Solve(const std::function<bool(FunctionId)>& update) const {
  std::set<uint32_t> waiting(positions_.begin(), positions_.end());
  // Sweeping onwards, rather than going back at once, lets one update take in the changes to many callees.
  for (auto next = waiting.begin(); !waiting.empty();) {
    const uint32_t position = waiting.extract(next == waiting.end() ? waiting.begin() : next).value();
    const FunctionId function = order_[position];
    if (update(function)) {
      for (FunctionId caller : callers_[function.index]) waiting.insert(positions_[caller.index]);
    }
    next = waiting.upper_bound(position);
  }
}

}  // namespace august::analysis
