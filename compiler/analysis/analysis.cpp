#include "compiler/analysis/analysis.h"

#include <algorithm>

#include "compiler/analysis/drops/passes.h"
#include "compiler/analysis/effects/passes.h"
#include "compiler/analysis/injection/passes.h"
#include "compiler/analysis/interceptors/passes.h"
#include "compiler/analysis/lints/passes.h"
#include "compiler/analysis/ownership/passes.h"
#include "compiler/analysis/tasks/passes.h"

namespace august::analysis {
namespace {

/// Infers what callers see of each function, which all later passes rely on.
void InferClauses(Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  ResolveInjections(program, diagnostics);
  InferErrors(program, graph, diagnostics);
  InferUses(program, graph, diagnostics);
  InferChanges(program, graph, diagnostics);
  DecideLifetimes(program, diagnostics);
}

void CheckOwnership(Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  Freshness freshness(program, graph);
  InferFreezing(program, graph, freshness);

  const size_t earlier_errors = diagnostics.error_count();
  CheckMoves(program, freshness, diagnostics);
  CheckMutation(program, freshness, diagnostics);
  CheckLoans(program, freshness, diagnostics);
  CheckFreezing(program, freshness, diagnostics);
  CheckCaptures(program, freshness, diagnostics);

  // These follow values across functions, and would only repeat what the others have found.
  if (diagnostics.error_count() > earlier_errors) return;
  CheckGenericFields(program, freshness, diagnostics);
  CheckEscapes(program, graph, diagnostics);
}

/// Finds what it can in the bodies that are free of mistakes in names and types. A clause that is inferred without the
/// others may lack something, so what is found about clauses is not shown.
void AnalyzeSoundBodies(Program& program, Diagnostics& diagnostics) {
  for (Function& function : program.functions) {
    const auto is_invalid = [&](BindingId id) { return program[program[id].provider].has_invalid; };
    if (std::ranges::none_of(function.bindings, is_invalid)) continue;
    function.bindings.clear();
    function.body = {};
  }

  const CallGraph graph(program);
  Diagnostics unreliable;
  InferClauses(program, graph, unreliable);
  CheckOwnership(program, graph, diagnostics);
}

}  // namespace

void Analyze(Program& program, const compiler::SourcePlan& plan, const SourceSet& sources, Diagnostics& diagnostics) {
  if (diagnostics.has_errors()) return AnalyzeSoundBodies(program, diagnostics);

  const CallGraph graph(program);
  InferClauses(program, graph, diagnostics);
  CheckResources(program, diagnostics);
  CheckOwnership(program, graph, diagnostics);
  CheckTasks(program, graph, diagnostics);
  CheckLockedDrops(program, graph, diagnostics);
  CheckWorkers(program, graph, diagnostics);
  CheckNext(program, diagnostics);

  CheckDocs(program, plan.options, sources, diagnostics);
  Lint(program, plan.options, diagnostics);
  if (!diagnostics.has_errors()) CheckPortability(program, diagnostics);
}

}  // namespace august::analysis
