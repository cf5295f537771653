// The passes on tasks, locks and workers. Each has a file of its own, which explains it.

#pragma once

#include "compiler/analysis/flow/call_graph.h"
#include "compiler/analysis/ownership/freshness.h"
#include "support/diagnostic.h"

namespace august::analysis {

void CheckTasks(const Program& program, const CallGraph& graph, Diagnostics& diagnostics);
void CheckCaptures(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckLockedDrops(const Program& program, const CallGraph& graph, Diagnostics& diagnostics);
void CheckWorkers(const Program& program, const CallGraph& graph, Diagnostics& diagnostics);

}  // namespace august::analysis
