// The rules that go beyond names and types: injection, errors, effects, ownership, tasks and lints.

#pragma once

#include "compiler/check/model/program.h"
#include "compiler/plan.h"
#include "support/diagnostic.h"
#include "support/source.h"

namespace august::analysis {

/// Runs every pass over a checked program, and fills its members marked "Filled by analysis". They can be relied on
/// only if there is no error. If `diagnostics` has one already, only ownership is checked, in the bodies that are not
/// faulty.
void Analyze(check::Program& program, const compiler::SourcePlan& plan, const SourceSet& sources,
             Diagnostics& diagnostics);

}  // namespace august::analysis
