// The passes on dependency injection. Each has a file of its own, which explains it.

#pragma once

#include "compiler/analysis/flow/vocabulary.h"
#include "support/diagnostic.h"

namespace august::analysis {

/// Fills Argument::injection and Binding::dependencies.
void ResolveInjections(Program& program, Diagnostics& diagnostics);
/// Fills Binding::lifetime. It depends on which methods change `self`.
void DecideLifetimes(Program& program, Diagnostics& diagnostics);

}  // namespace august::analysis
