// The pass that keeps references from outliving the objects that they refer to. escapes.h explains it.

#pragma once

#include "compiler/analysis/flow/call_graph.h"
#include "support/diagnostic.h"

namespace august::analysis {

void CheckEscapes(const Program& program, const CallGraph& graph, Diagnostics& diagnostics);

}  // namespace august::analysis
