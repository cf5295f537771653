// Ending a command whose findings the user has already seen.

#pragma once

#include "support/result.h"

namespace august {

/// Ends a command with status 1 and no further message, when its findings have been printed.
inline Error AlreadyReported() {
  return {"REPORTED", "see the errors above"};
}

}  // namespace august
