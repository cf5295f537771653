// The passes on who may change, keep and end an object. Each has a file of its own, which explains it.

#pragma once

#include "compiler/analysis/flow/call_graph.h"
#include "compiler/analysis/ownership/freshness.h"
#include "support/diagnostic.h"

namespace august::analysis {

void CheckResources(const Program& program, Diagnostics& diagnostics);
void InferFreezing(const Program& program, const CallGraph& graph, Freshness& freshness);
void CheckMoves(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckMutation(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckGenericFields(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckLoans(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
/// Fills Expr::is_copied.
void CheckFreezing(Program& program, const Freshness& freshness, Diagnostics& diagnostics);

}  // namespace august::analysis
