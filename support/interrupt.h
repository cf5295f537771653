// Ctrl-C without litter. A signal only sets a flag; waits and long loops notice it and fail with an ordinary Error, so
// that destructors remove staging. The program then dies of the same signal.

#pragma once

#include "support/result.h"

namespace august {

/// Catches SIGINT, SIGTERM and SIGHUP, and makes a broken pipe a write error. A second signal kills at once.
void CatchInterrupts();
/// Undoes CatchInterrupts, for work that has nothing to clean up.
void ReleaseInterrupts();

bool Interrupted();
/// Fails with the code `INTERRUPTED` once a signal has arrived.
Result<void> CheckInterrupt();
/// Dies of the signal that arrived, if any did.
void ExitIfInterrupted();

}  // namespace august
