// Deep copies from one heap to another, for workers.
#pragma once

#include "runtime/context.h"

namespace august::runtime {

struct Copy {
  Ref value;
  /// How much data it holds.
  Int bytes;
};

/// Copies all that a value reaches, keeping shared parts shared. It does not collect. It gives up once `bytes` passes
/// `most_bytes`, and the copy is then not to be used.
Copy CopyInto(Context* context, Ref value, Int most_bytes = __LONG_LONG_MAX__);

}  // namespace august::runtime
