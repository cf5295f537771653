// Completes a program that lowering has written.
#pragma once

#include "compiler/ir/program.h"

namespace august::ir {

/// Removes what cannot run, keeps task checks only where a task can reach them, calls directly the
/// methods that have one implementation, lays out method tables, marks the instructions that can fail,
/// and gives a root cell to each reference that is live across a collection. Call it once.
void Finish(Program& program);

}  // namespace august::ir
