// The passes, in the order in which they run. Each has a file of its own, which explains it.

#pragma once

#include "compiler/analysis/flow/call_graph.h"
#include "compiler/analysis/flow/vocabulary.h"
#include "compiler/analysis/ownership/freshness.h"
#include "compiler/plan.h"
#include "support/diagnostic.h"

namespace august::analysis {

/// Fills Argument::injection and Binding::dependencies.
void ResolveInjections(Program& program, Diagnostics& diagnostics);
/// Fills Function::errors.
void InferErrors(Program& program, const CallGraph& graph, Diagnostics& diagnostics);
/// Fills Function::uses.
void InferUses(Program& program, const CallGraph& graph, Diagnostics& diagnostics);
/// Fills Function::changes.
void InferChanges(Program& program, const CallGraph& graph, Diagnostics& diagnostics);
/// Fills Binding::lifetime. It depends on which methods change `self`.
void DecideLifetimes(Program& program, Diagnostics& diagnostics);
void CheckResources(const Program& program, Diagnostics& diagnostics);
void CheckMoves(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckMutation(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckLoans(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void InferFreezing(const Program& program, const CallGraph& graph, Freshness& freshness);
void CheckFreezing(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckTasks(const Program& program, const CallGraph& graph, Diagnostics& diagnostics);
void CheckCaptures(const Program& program, const Freshness& freshness, Diagnostics& diagnostics);
void CheckWorkers(const Program& program, const CallGraph& graph, Diagnostics& diagnostics);
void CheckNext(const Program& program, Diagnostics& diagnostics);
void CheckDocs(const Program& program, const compiler::LanguageOptions& options, const SourceSet& sources,
               Diagnostics& diagnostics);
void Lint(const Program& program, const compiler::LanguageOptions& options, Diagnostics& diagnostics);

}  // namespace august::analysis
