// Calls of the built-in functions and methods. Most are one operation of the runtime.

#include <fmt/core.h>

#include "compiler/lower/body.h"

namespace august::lower {
namespace {

using B = check::Builtin;

}  // namespace

Value Body::Builtin(check::ExprId id, bool is_taken) {
  const check::Expr& expr = program_[id];
  const check::Call& call = program_[expr.call];
  if (call.builtin == B::kShared) return code_.Emit(Op::kSharedNew, {code_.Box(Take(call.arguments[0].value))});

  if (program_.ChangesOwningCollection(call)) return ChangeOwningCollection(id, is_taken);
  if (call.function) return LibraryMethod(expr);

  const size_t first = call.receiver ? 1 : 0;
  std::vector<Value> operands(first + call.arguments.size());
  if (call.receiver) operands[0] = Evaluate(call.receiver);
  for (const check::Argument& argument : call.arguments) {
    operands[first + argument.parameter] = Evaluate(argument.value);
  }

  switch (call.builtin) {
    case B::kPrint:
      return code_.Emit(Op::kPrint, {code_.Box(operands[0])});
    case B::kArguments:
      return code_.Emit(Op::kArguments);
    case B::kExit:
      return code_.Emit(Op::kExit, operands);
    case B::kReadFile:
      return code_.Emit(Op::kReadFile, operands);
    case B::kWriteFile:
      return code_.Emit(Op::kWriteFile, operands);
    case B::kCInt:
      return code_.Emit(Op::kNarrowInt, operands);
    case B::kJson:
      return code_.Emit(Op::kJsonNew, {code_.Box(operands[0])});
    case B::kAssert:
    case B::kAssertEqual:
      return Assertion(expr, operands);
    case B::kTupleLength:
      return Value::Int(program_[TypeOf(call.receiver)].arguments.size());
    case B::kJsonDecode:
      return DecodeCall(operands[0], call.type_arguments[0]);
    default:
      Panic("the checker left a built-in that has no operation");
  }
}

Value Body::LibraryMethod(const check::Expr& expr) {
  const check::Call& call = program_[expr.call];
  std::vector<Value> inputs(1 + call.arguments.size());
  inputs[0] = Evaluate(call.receiver);
  for (const check::Argument& argument : call.arguments) inputs[argument.parameter] = Evaluate(argument.value);

  const std::string& operation = program_[call.function].operation;
  if (!operation.empty()) return code_.Emit(ir::OperationNamed(operation), inputs, Representation(Concrete(expr.type)));

  Instance method = {call.function};
  for (TypeId argument : call.type_arguments) method.type_arguments.push_back(Concrete(argument));
  return code_.Call(instances_.FunctionFor(method), inputs);
}

Value Body::ChangeOwningCollection(check::ExprId id, bool is_taken) {
  const check::Call& call = program_[program_[id].call];
  const std::string& operation = program_[call.function].operation;
  std::vector<Value> inputs(1 + call.arguments.size());
  inputs[0] = Evaluate(call.receiver);

  Held element;
  for (const check::Argument& argument : call.arguments) {
    const Held held = Hold(argument.value);
    inputs[argument.parameter] = held.value;
    if (program_.ModeOf(call, argument) == check::Mode::kOwn) element = held;
  }

  // What the change discards is dropped afterwards, so that its `drop` finds the collection whole.
  const bool needs_drops = instances_.NeedsDrop(program_[TypeOf(call.receiver)].arguments.back());
  const bool clears = operation == "ListClear";
  Value discarded;
  if (needs_drops && (operation == "ListSet" || operation == "MapSet")) {
    discarded = code_.Emit(ir::OperationNamed(operation == "ListSet" ? "ListAt" : "MapGet"), {inputs[0], inputs[1]});
  } else if (needs_drops && clears) {
    discarded = code_.Emit(Op::kListCopy, {inputs[0]});
  }

  // If the change fails, the new element stays with its owner.
  const Value result = code_.Emit(ir::OperationNamed(operation), inputs, Representation(TypeOf(id)));
  if (element.cell.IsLocal()) code_.Assign(element.cell, Value::Null());

  const auto drop = [&](Value value) { code_.Emit(Op::kDrop, {value}); };
  if (discarded.IsLocal()) clears ? EmitForEach(code_, discarded, ir::Type::kRef, drop) : drop(discarded);
  if (program_.ReturnsOwn(call) && !is_taken) KeepResult(id, result);
  return result;
}

Value Body::Assertion(const check::Expr& expr, const std::vector<Value>& operands) {
  const SourceSet& sources = instances_.sources();
  const check::Call& call = program_[expr.call];
  const bool is_plain = call.builtin == B::kAssert;
  const Span shown = is_plain ? program_[call.arguments[0].value].span : expr.span;

  const Value message = Text(fmt::format("{}:{}: assertion failed: {}", sources[shown.file].path,
                                         sources.PositionOf(expr.span).line, sources.Text(shown)));
  if (is_plain) return code_.Emit(Op::kAssert, {operands[0], message});
  return code_.Emit(Op::kAssertEqual, {code_.Box(operands[0]), code_.Box(operands[1]), message});
}

}  // namespace august::lower
