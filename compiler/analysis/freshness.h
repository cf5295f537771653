// A value is fresh when nothing else refers to it: a literal, a new object, or the result of a function that returns
// only such values, without having stored them or passed them on.

#pragma once

#include <vector>

#include "compiler/analysis/call_graph.h"
#include "compiler/analysis/vocabulary.h"

namespace august::analysis {

class Freshness {
 public:
  Freshness(const Program& program, const CallGraph& graph);

  bool IsFresh(ExprId id) const;
  /// An `own` result counts as fresh.
  bool IsFresh(const Call& call) const;

 private:
  bool ReturnsFresh(const Function& function) const;

  const Program& program_;
  std::vector<bool> returns_fresh_;
};

}  // namespace august::analysis
