// Running out of memory or threads, as under `ulimit -v`. Nothing can be cleaned up without memory, so the program ends
// as if it were killed, which every command must survive anyway. But it says why, and leaves no core dump.

#pragma once

namespace august {

/// From now on, either shortage writes an error to stderr and exits with status 1.
void ExitOnExhaustion();

}  // namespace august
