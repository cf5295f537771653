// Most bodies of a large binding only pass numbers, text and bytes along:
//
//   checksum(Bytes data) returns int:
//       unsafe:
//           return _checksum(data)
//
// Nothing there can be changed, lent or held by a task, so tracing its aliases would find nothing.

#pragma once

#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

/// Whether every value in the body is inert, and the body assigns, lends, moves, freezes and starts nothing.
bool HasInertBody(const Program& program, const Function& function);

}  // namespace august::analysis
