// Finds the blocks that calls allocated and that nothing points to any more.
//
// A library may keep a cache for ever, so being allocated at the end is no fault. As in a conservative collector,
// whatever can be reached from a library's variables or from a thread is kept. The August program's own memory is no
// starting point: its stale copy of a handle would hide a release that frees nothing.

#pragma once

#include <vector>

#include "abi/watch/state.h"

namespace august::watch {

/// `held` are the results that the program has not released. Use it only while Inside.
void LogLeaks(std::vector<Address> held);

}  // namespace august::watch
