// The reference back end: translates execution IR to plain C, so that the LLVM back end has something to be compared
// with.
#pragma once

#include <string>

#include "compiler/ir/program.h"

namespace august::c_backend {

/// One C11 file for GCC or Clang that includes no header and defines `AugMain`, to be linked with the runtime.
/// `program` must have passed `ir::Verify`.
std::string EmitSource(const ir::Program& program);

}  // namespace august::c_backend
