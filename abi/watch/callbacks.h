// Stands between an adapter and the August code that it calls back. What that code allocates is not the adapter's, and
// the native calls that it makes are watched in their turn.

#pragma once

#include "abi/watch/state.h"

namespace august::watch {

/// Notes that `symbol` was given this callback, and gives the `aug_host_v2` to pass in place of August's. Use it only
/// while Inside.
Address WatchCallback(Address host, Address token, const char* symbol);

}  // namespace august::watch
