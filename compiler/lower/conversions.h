// What depends on a value's concrete type alone: converting it, comparing it and testing it.

#pragma once

#include "compiler/lower/instances.h"

namespace august::lower {

/// The value as a `to`. Either `from` is assignable to `to`, or the value is known to be a `to`.
Value Convert(Instances& instances, ir::FunctionBuilder& code, Value value, TypeId from, TypeId to);

/// The language's `==` on two values of one type.
Value EmitEqual(Instances& instances, ir::FunctionBuilder& code, Value left, Value right, TypeId type);

/// Whether a boxed value is a `type`. If so, `fitted` is that value in a form that the type's operations can use.
Value EmitTypeTest(Instances& instances, ir::FunctionBuilder& code, Value boxed, TypeId type, Value& fitted);

/// Writes the function that Instances::CastFor declared.
void WriteCast(Instances& instances, TypeId type, ir::FunctionId function);

}  // namespace august::lower
