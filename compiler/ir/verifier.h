// Checks that a finished program is well formed, so that back ends need no checks of their own.
#pragma once

#include "compiler/ir/program.h"
#include "support/result.h"

namespace august::ir {

/// Checks every index, operand count and type, that blocks end in one terminator, and that errors reach handlers and
/// nothing else does. A fault has the code `IR` and names the function and instruction.
///
/// References are untyped, so it cannot tell whether an object has the field that an instruction reads.
Result<void> Verify(const Program& program);

}  // namespace august::ir
