// `extern C value`: the functions of the runtime that any module may declare, as the packages `json` and `time` do.

#pragma once

#include "compiler/check/context/context.h"

namespace august::check {

/// Holds the declaration to the runtime's signature for that name, and links the two.
void CheckRuntimeExtern(Context& context, FunctionId id);

}  // namespace august::check
