// A plain extern may name a variadic C function, such as `printf`, and August has no way to say so.
//
//   x86-64        A variadic function reads from `al` whether floats were passed. Any other ignores it. So a call with
//                 floats is always made as a variadic one, with every argument among the named ones.
//   Linux arm64   The two kinds of call are the same.
//   macOS         Unnamed arguments go on the stack, so we must know where they begin. We do for the C library's.
#pragma once

#include <optional>

#include "compiler/ir/program.h"

namespace august::ir {

/// How many parameters a back end declares before `...`. Nothing if it declares a fixed list.
std::optional<size_t> NamedParameterCount(const Extern& function);

}  // namespace august::ir
