// A value is fresh when nothing else refers to it: a literal, a new object, or the result of a function that returns
// only such values, without having stored them or passed them on.

#pragma once

#include <set>
#include <vector>

#include "compiler/analysis/flow/call_graph.h"
#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

class Freshness {
 public:
  Freshness(const Program& program, const CallGraph& graph);

  bool IsFresh(ExprId id) const;
  /// An `own` result counts as fresh.
  bool IsFresh(const Call& call) const;

  /// Whether what is passed for a parameter ends up frozen in a record or Json. InferFreezing notes those that do.
  bool IsFrozenByCall(LocalId parameter) const { return frozen_by_call_.contains(parameter); }
  bool NoteFrozenByCall(LocalId parameter) { return frozen_by_call_.insert(parameter).second; }
  /// Whether each caller knows which body gets this parameter, and so can see to it that the value may be frozen.
  bool IsLeftToCaller(LocalId parameter) const { return is_left_to_caller_[parameter.index]; }

 private:
  void FindDirectParameters();
  bool ReturnsFresh(const Function& function) const;

  const Program& program_;
  std::vector<bool> returns_fresh_;
  std::set<LocalId> frozen_by_call_;
  std::vector<bool> is_left_to_caller_;
};

}  // namespace august::analysis
