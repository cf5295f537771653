// Compares August declarations with the entries of their package's descriptor.

#pragma once

#include "abi/descriptor.h"
#include "compiler/check/declarations/steps.h"

namespace august::check {

/// These also check each record and error class that the entry names.
void CheckNativeFunction(Context& context, FunctionId id, const abi::Function& entry);
void CheckNativeCallback(Context& context, DeclId id, const abi::Callback& entry);

}  // namespace august::check
