// A call to a function of a package's descriptor, spelled out in IR: the checks of its inputs, the loans, the call, the
// copy and release of its result, and its error. Both back ends therefore follow the native ABI in the same way.
#pragma once

#include <vector>

#include "abi/descriptor.h"
#include "compiler/ir/builder.h"

namespace august::ir {

/// The classes that a descriptor's function names. Each is read only if the function has one.
struct NativeClasses {
  /// Its error class, whose two fields are the code and the message.
  ClassId error{};
  /// The resource that it returns, from `ProgramBuilder::AddResource`.
  ClassId result{};
};

/// Emits the call and gives its result. `arguments` are in the descriptor's order; failures go to the current handler.
///
/// A consumed resource belongs to the call from here on: if an input is rejected, the call releases it.
Value CallNative(FunctionBuilder& builder, const abi::Function& function, const std::vector<Value>& arguments,
                 NativeClasses classes);

}  // namespace august::ir
