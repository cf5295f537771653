#include "compiler/analysis/analysis.h"

#include "compiler/analysis/effects/passes.h"
#include "compiler/analysis/injection/passes.h"
#include "compiler/analysis/interceptors/passes.h"
#include "compiler/analysis/lints/passes.h"
#include "compiler/analysis/ownership/passes.h"
#include "compiler/analysis/tasks/passes.h"

namespace august::analysis {

void Analyze(Program& program, const compiler::SourcePlan& plan, const SourceSet& sources, Diagnostics& diagnostics) {
  // What callers see of each function, which all later passes rely on.
  ResolveInjections(program, diagnostics);
  const CallGraph graph(program);
  InferErrors(program, graph, diagnostics);
  InferUses(program, graph, diagnostics);
  InferChanges(program, graph, diagnostics);
  DecideLifetimes(program, diagnostics);

  // Ownership.
  CheckResources(program, diagnostics);
  Freshness freshness(program, graph);
  InferFreezing(program, graph, freshness);
  CheckMoves(program, freshness, diagnostics);
  CheckMutation(program, freshness, diagnostics);
  CheckLoans(program, freshness, diagnostics);
  CheckFreezing(program, freshness, diagnostics);

  // Concurrency.
  CheckTasks(program, graph, diagnostics);
  CheckCaptures(program, freshness, diagnostics);
  CheckWorkers(program, graph, diagnostics);

  CheckNext(program, diagnostics);
  CheckDocs(program, plan.options, sources, diagnostics);
  Lint(program, plan.options, diagnostics);
}

}  // namespace august::analysis
