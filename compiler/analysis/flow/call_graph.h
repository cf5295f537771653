// Who calls whom, for the passes that infer something about a function from the same thing about its callees.

#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

/// A function leads to those that its body names, to the `around` of each of its layers, and, if it is native, to
/// the methods of the callbacks that it takes.
class CallGraph {
 public:
  explicit CallGraph(const Program& program);

  const std::vector<FunctionId>& CalleesOf(FunctionId function) const { return callees_[function.index]; }

  /// Calls `update` for every function, callees first. When it returns true, for a change, the function's callers are
  /// updated again. Without recursion each function is seen once.
  void Solve(const std::function<bool(FunctionId)>& update) const;

 private:
  void OrderFrom(FunctionId root, std::vector<bool>& is_seen);

  std::vector<std::vector<FunctionId>> callees_;
  std::vector<std::vector<FunctionId>> callers_;
  /// Depth-first postorder, and each function's position in it.
  std::vector<FunctionId> order_;
  std::vector<uint32_t> positions_;
};

}  // namespace august::analysis
