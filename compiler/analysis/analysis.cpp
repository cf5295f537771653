#include "compiler/analysis/analysis.h"

#include "compiler/analysis/passes.h"

namespace august::analysis {

void Analyze(Program& program, const compiler::SourcePlan& plan, const SourceSet& sources, Diagnostics& diagnostics) {
  ResolveInjections(program, diagnostics);
  const CallGraph graph(program);
  InferErrors(program, graph, diagnostics);
  InferUses(program, graph, diagnostics);
  InferChanges(program, graph, diagnostics);
  DecideLifetimes(program, diagnostics);
  CheckResources(program, diagnostics);
  Freshness freshness(program, graph);
  InferFreezing(program, graph, freshness);
  CheckMoves(program, freshness, diagnostics);
  CheckMutation(program, freshness, diagnostics);
  CheckLoans(program, freshness, diagnostics);
  CheckFreezing(program, freshness, diagnostics);
  CheckTasks(program, graph, diagnostics);
  CheckCaptures(program, freshness, diagnostics);
  CheckWorkers(program, graph, diagnostics);
  CheckNext(program, diagnostics);
  CheckDocs(program, plan.options, sources, diagnostics);
  Lint(program, plan.options, diagnostics);
}

}  // namespace august::analysis
