#include "compiler/lower/control.h"

namespace august::lower {

using ir::Op;
using ir::Value;

void EmitIf(ir::FunctionBuilder& code, Value condition, const Emitter& if_true, const Emitter& if_false) {
  const ir::BlockId first = code.AddBlock();
  const ir::BlockId done = code.AddBlock();
  const ir::BlockId second = if_false ? code.AddBlock() : done;
  code.Branch(condition, first, second);
  code.Enter(first);
  if_true();
  code.Jump(done);
  if (if_false) {
    code.Enter(second);
    if_false();
    code.Jump(done);
  }
  code.Enter(done);
}

void EmitForEach(ir::FunctionBuilder& code, Value list, ir::Type element, const std::function<void(Value)>& visit) {
  const Value length = code.Emit(Op::kListLength, {list});
  const Value index = code.Emit(Op::kCopy, {Value::Int(0)});
  const ir::BlockId test = code.AddBlock();
  code.Jump(test);
  code.Enter(test);
  EmitIf(code, code.Emit(Op::kLess, {index, length}), [&] {
    visit(code.Emit(Op::kListItem, {list, index}, element));
    code.Assign(index, code.Emit(Op::kAdd, {index, Value::Int(1)}));
    code.Jump(test);
  });
}

void EmitAside(ir::FunctionBuilder& code, ir::BlockId block, const Emitter& contents) {
  const ir::BlockId resumed = code.block();
  const ir::BlockId handler = code.handler();
  code.Enter(block);
  contents();
  code.Enter(resumed);
  code.SetHandler(handler);
}

}  // namespace august::lower
