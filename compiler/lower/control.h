// Structured control flow over the builder's blocks.

#pragma once

#include <functional>

#include "compiler/ir/builder.h"

namespace august::lower {

using Emitter = std::function<void()>;

void EmitIf(ir::FunctionBuilder& code, ir::Value condition, const Emitter& if_true, const Emitter& if_false = {});

/// Emits `visit` in a loop over the items of a List that holds this type.
void EmitForEach(ir::FunctionBuilder& code, ir::Value list, ir::Type element,
                 const std::function<void(ir::Value)>& visit);

/// Writes another block, then goes on where it was, with the handler that it had.
void EmitAside(ir::FunctionBuilder& code, ir::BlockId block, const Emitter& contents);

inline ir::Value IsNull(ir::FunctionBuilder& code, ir::Value reference) {
  return code.Emit(ir::Op::kEqual, {reference, ir::Value::Null()});
}
inline ir::Value IsSome(ir::FunctionBuilder& code, ir::Value reference) {
  return code.Emit(ir::Op::kNotEqual, {reference, ir::Value::Null()});
}

}  // namespace august::lower
