// A call to a function of a package's descriptor, spelled out in IR: the checks of its inputs, the loans, the call, the
// copy and release of its result, and its error. Both back ends therefore follow the native ABI in the same way.
#pragma once

#include <vector>

#include "abi/descriptor.h"
#include "compiler/ir/builder.h"
#include "compiler/ir/native_values.h"

namespace august::ir {

/// Emits the call and gives its result. `arguments` are in the descriptor's order; failures go to the current handler.
///
/// What is consumed belongs to the call from here on: if an input is rejected, the call drops it.
Value CallNative(FunctionBuilder& code, const abi::Descriptor& descriptor, const abi::Function& function,
                 const std::vector<Value>& arguments, const NativeTypes& types);

}  // namespace august::ir
