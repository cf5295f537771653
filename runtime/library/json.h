// Making Json values, for the parser.
#pragma once

#include "runtime/context.h"

namespace august::runtime {

/// `value` is as Json::value describes it, and complete. It does not collect.
Ref NewJson(Context* context, Ref value);

}  // namespace august::runtime
