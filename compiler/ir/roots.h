// Tells the collector about references that a function holds.
//
// Objects never move, so a reference can stay in its register; the collector only needs a copy in a cell of the frame.
// In this code `left` needs a cell, since the second call may collect, and so does `right`, because of `New`:
//
//   left = Call make        SetRoot 0, left
//   right = Call make       SetRoot 1, right
//   node = New Node
//
// A function keeps its own parameters alive. The runtime does not, so the caller holds an operation's operands.
#pragma once

#include <functional>

#include "compiler/ir/program.h"

namespace august::ir {

/// Inserts the kSetRoot instructions that fill cells, and those that empty them when their reference is dead.
void PlaceRoots(Function& function, const std::function<bool(const Instruction&)>& collects);

}  // namespace august::ir
