// Calls, now or as tasks.
//
// An argument can fail after an earlier one has been evaluated, and then nothing may have moved. So a call has two
// steps:
//
//   seal(valve, code=codes[3])       Prepare      evaluate `valve` and `codes[3]`; `valve` is still its block's
//                                    MoveInputs   empty that cell, and call

#include "compiler/lower/body.h"

namespace august::lower {

using check::CallKind;

Value Body::Call(check::ExprId id, bool is_taken) {
  const check::Expr& expr = program_[id];
  const check::Call& call = program_[expr.call];
  if (call.kind == CallKind::kBuiltin) return Builtin(id, is_taken);
  if (call.kind == CallKind::kNext) return Next(id, is_taken);

  const Prepared prepared = Prepare(call);
  const std::vector<Value> inputs = MoveInputs(prepared);
  const check::Function& function = program_[prepared.callee.function];
  if (call.kind == CallKind::kConstruct) return Construct(prepared.callee.owner, inputs);
  Value result;
  if (function.kind == check::FunctionKind::kExtern && function.layers.empty()) {
    result = CallExtern(function, inputs);
  } else if (prepared.is_dynamic) {
    result = code_.CallMethod(instances_.SlotFor(prepared.callee), inputs);
  } else {
    result = code_.Call(instances_.FunctionFor(prepared.callee), inputs);
  }
  if (function.returns_own && !is_taken) KeepResult(id, result);
  return Convert(result, instances_.SignatureOf(prepared.callee).result, TypeOf(id));
}

void Body::KeepResult(check::ExprId call, Value result) {
  if (instances_.NeedsDrop(TypeOf(call))) regions_.Own(results_[call] = code_.Snapshot(result));
}

Body::Prepared Body::Prepare(const check::Call& call) {
  Prepared prepared = {.callee = {call.function, call.owner ? Concrete(call.owner) : TypeId{}}};
  for (TypeId argument : call.type_arguments) prepared.callee.type_arguments.push_back(Substituted(argument));
  if (call.kind == CallKind::kConstruct) prepared.callee.type_arguments.clear();
  if (call.kind == CallKind::kMethod) {
    const TypeId receiver = TypeOf(call.receiver);
    prepared.is_dynamic = program_.Is(receiver, check::DeclKind::kInterface);
    if (!prepared.is_dynamic) {
      const check::MethodRef method = program_.FindMethod(receiver, program_[call.function].name).value();
      prepared.callee.function = method.function;
      prepared.callee.owner = method.owner;
    }
    prepared.inputs.push_back({Evaluate(call.receiver)});
  }

  const Signature signature = instances_.SignatureOf(prepared.callee);
  const size_t first = prepared.inputs.size();
  prepared.inputs.resize(first + call.arguments.size());
  prepared.is_owned.resize(prepared.inputs.size());
  for (const check::Argument& argument : call.arguments) {
    const TypeId type = signature.parameters[argument.parameter];
    Held held = argument.value ? Hold(argument.value) : Held{Inject(argument)};
    held.value = Convert(held.value, Concrete(argument.type), type);
    prepared.inputs[first + argument.parameter] = held;
    prepared.is_owned[first + argument.parameter] =
        program_[call.function].parameters[argument.parameter].mode == check::Mode::kOwn && instances_.NeedsDrop(type);
  }
  return prepared;
}

// Nothing moves until every argument is there, so one that fails leaves the others with their owners.
std::vector<Value> Body::MoveInputs(const Prepared& prepared) {
  std::vector<Value> inputs;
  inputs.reserve(prepared.inputs.size());
  for (size_t index = 0; index < prepared.inputs.size(); ++index) {
    inputs.push_back(prepared.is_owned[index] ? Move(prepared.inputs[index]) : prepared.inputs[index].value);
  }
  return inputs;
}

Value Body::Construct(TypeId type, const std::vector<Value>& arguments) {
  if (const std::optional<ir::Builtin> error = instances_.BuiltinOf(type)) {
    const Value object = code_.Emit(Op::kNewError, {Value::Of(*error)});
    for (uint32_t index = 0; index < arguments.size(); ++index) code_.SetField(object, index, arguments[index]);
    return object;
  }
  return code_.Call(instances_.FunctionFor(Instance{program_.DeclOf(type)->constructor, type}), arguments);
}

Value Body::Start(const check::Expr& expr) {
  const check::Call& call = program_[program_[expr.operands[0]].call];
  const Prepared prepared = Prepare(call);
  const std::vector<Value> inputs = MoveInputs(prepared);
  if (expr.kind == check::ExprKind::kStartWorker) {
    return code_.StartWorker(instances_.FunctionFor(prepared.callee), inputs);
  }
  const Value task = prepared.is_dynamic
                         ? code_.StartMethod(instances_.SlotFor(prepared.callee), inputs, prepared.is_owned)
                         : code_.Start(instances_.FunctionFor(prepared.callee), inputs, prepared.is_owned);
  LendInputs(call, task);
  return task;
}

void Body::LendInputs(const check::Call& call, Value task) {
  if (call.receiver) Lend(call.receiver, task);
  for (const check::Argument& argument : call.arguments) {
    const bool moves = call.kind != CallKind::kBuiltin &&
                       program_[call.function].parameters[argument.parameter].mode == check::Mode::kOwn;
    if (argument.value && !moves) Lend(argument.value, task);
  }
}

/// Lends the task every owned value that this input may be, or be a part of.
void Body::Lend(check::ExprId input, Value task) {
  const check::Expr& expr = program_[input];
  if (Representation(TypeOf(input)) != ir::Type::kRef || TypeOf(input) == check::kStringType) return;
  if (const auto result = results_.find(input); result != results_.end()) return regions_.Lend(result->second, task);
  if (expr.kind == check::ExprKind::kLocal) return regions_.Lend(locals_.at(expr.local.index), task);
  if (expr.kind == check::ExprKind::kCall) return LendInputs(program_[expr.call], task);
  for (check::ExprId operand : expr.operands) Lend(operand, task);
}

Value Body::Wait(const check::Expr& expr) {
  const std::vector<Value> operands = EvaluateAll(expr.operands);
  const auto is_list = [&](size_t index) { return program_[TypeOf(expr.operands[index])].kind == TypeKind::kList; };
  if (operands.size() > 1 || is_list(0)) {
    const Value all = code_.Emit(Op::kListNew, {Value::Of(ir::Type::kRef)});
    const auto append = [&](Value task) { code_.Emit(Op::kListAppend, {all, task}); };
    for (size_t index = 0; index < operands.size(); ++index) {
      is_list(index) ? EmitForEach(code_, operands[index], ir::Type::kRef, append) : append(operands[index]);
    }
    code_.Emit(Op::kWaitAll, {all});
  }
  std::vector<Value> results;
  results.reserve(operands.size());
  for (size_t index = 0; index < operands.size(); ++index) {
    // Tasks whose result is a type parameter give nulls if that stands for void.
    const TypeId written = program_[expr.operands[index]].type;
    const TypeId task = is_list(index) ? program_[written].arguments[0] : written;
    results.push_back(
        Collect(operands[index], TypeOf(expr.operands[index]), program_[task].arguments[0] == check::kVoidType));
  }
  const TypeId type = Concrete(expr.type);
  if (type == check::kVoidType) return {};
  return results.size() == 1 ? results[0] : code_.New(instances_.ClassOf(type), results);
}

/// The result of a task, or a list of those of a list. Void gives null.
Value Body::Collect(Value tasks, TypeId type, bool is_void) {
  const TypeId part = program_[type].arguments[0];
  if (program_[type].kind == TypeKind::kTask) {
    const Value boxed = code_.Emit(Op::kWait, {tasks});
    return part == check::kVoidType ? Value::Null() : code_.Unbox(boxed, Representation(part));
  }
  if (is_void) return Value::Null();

  const TypeId result = check::AsValue(program_[part].arguments[0]);
  const Value list = NewCollection(program_.types.List(result));
  EmitForEach(code_, tasks, ir::Type::kRef,
              [&](Value task) { code_.Emit(Op::kListAppend, {list, Collect(task, part, is_void)}); });
  return list;
}

}  // namespace august::lower
