// The passes that infer and check the clauses `unless`, `uses` and `changes`.

#pragma once

#include "compiler/analysis/flow/call_graph.h"
#include "support/diagnostic.h"

namespace august::analysis {

/// Fills Function::errors.
void InferErrors(Program& program, const CallGraph& graph, Diagnostics& diagnostics);
/// Fills Function::uses.
void InferUses(Program& program, const CallGraph& graph, Diagnostics& diagnostics);
/// Fills Function::changes.
void InferChanges(Program& program, const CallGraph& graph, Diagnostics& diagnostics);

}  // namespace august::analysis
