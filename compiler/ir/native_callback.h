// The function through which native code enters a callback's method.
//
// The adapter puts the arguments in an array of words and calls the runtime, which finds the object and calls this
// function with it. So no function of the IR needs C's calling convention. See runtime/callbacks.cpp for the rest.
#pragma once

#include "abi/descriptor.h"
#include "compiler/ir/builder.h"
#include "compiler/ir/native_values.h"

namespace august::ir {

/// Adds that function to the program, and gives it as an operand of type Code.
Value CallbackEntry(ProgramBuilder& program, const abi::Callback& callback, const NativeTypes& types);

}  // namespace august::ir
