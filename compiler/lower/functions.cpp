// How functions begin and end, and the interceptors around them.
//
// Each layer of a tagged function is a function of its own, with the target's signature and the body of the
// interceptor's `around`. Its `next` calls the following layer, and the last of them the target:
//
//   [Logged] [Retried] load()      callers -> layer 0 (Logged.around) -> layer 1 (Retried.around) -> layer 2 (load)

#include "compiler/lower/body.h"

namespace august::lower {

using check::FunctionKind;
using check::Mode;

void Body::Write(const Instance& instance) {
  const check::Function& function = program_[instance.function];
  const Signature signature = instances_.SignatureOf(instance);
  instance_ = instance;
  source_ = &function;
  substitution_ = instances_.SubstitutionOf(instance);

  regions_.OpenBlock();
  BindParameters(function, signature);
  code_.Emit(Op::kCancelCheck);
  if (instance.layer < function.layers.size()) {
    BeginLayer(function, signature);
  } else if (function.kind == FunctionKind::kConstructor) {
    BeginConstruction(function);
  } else if (function.is_root()) {
    BeginBindings(function);
  }

  if (source_->kind == FunctionKind::kExtern) {
    Return(CallExtern(function, MoveInputs(Arrived())));
  } else {
    Statements(source_->body);
    const Span whole = program_[source_->body].span;
    if (whole.end > whole.begin) code_.SetLocation(instances_.Locate({whole.file, whole.end - 1, whole.end}));
    if (signature.result == check::kVoidType || source_->kind == FunctionKind::kConstructor) Return({});
  }
  code_.Unreachable();
  regions_.Close();
}

void Body::BindParameters(const check::Function& function, const Signature& signature) {
  const auto bind = [&](check::LocalId local, bool is_text) {
    const Value value = arrived_.emplace_back(code_.Parameter(arrived_.size()));
    code_.Name(value, program_[local].name, is_text);
    return locals_[local.index] = value;
  };
  if (function.kind == FunctionKind::kMethod) bind(function.self, false);
  for (size_t index = 0; index < function.parameters.size(); ++index) {
    const TypeId type = signature.parameters[index];
    const Value value = bind(function.parameters[index].local, type == check::kStringType);
    if (function.parameters[index].mode == Mode::kOwn && instances_.NeedsDrop(type)) regions_.Own(value);
  }
  if (function.returns_own) regions_.ExpectFunctionCells();
}

void Body::BeginConstruction(const check::Function& constructor) {
  const Value self = code_.New(instances_.Allocated(instance_.owner));
  code_.Name(self, "self", false);
  locals_[constructor.self.index] = self;
  if (instances_.NeedsDrop(instance_.owner)) regions_.GuardConstruction(self);
}

void Body::BeginLayer(const check::Function& target, const Signature& signature) {
  const check::Layer& layer = target.layers[instance_.layer];
  const size_t first = target.kind == FunctionKind::kMethod ? 1 : 0;
  const TypeId interceptor = Concrete(layer.interceptor);
  const Signature header = instances_.SignatureOf({program_.DeclOf(interceptor)->constructor, interceptor});
  const auto input = [&](uint32_t index, TypeId type) {
    return Convert(arrived_[first + index], signature.parameters[index], type);
  };
  std::vector<Value> dependencies;
  for (size_t index = 0; index < layer.dependencies.size(); ++index) {
    dependencies.push_back(input(layer.dependencies[index], header.parameters[index]));
  }

  source_ = &program_[layer.around];
  check::Substitution of_layer = layer.substitution;
  for (auto& [parameter, argument] : of_layer) argument = Substituted(argument);
  substitution_ = std::move(of_layer);
  for (const Value value : arrived_) code_.Name(value, "", false);
  Declare(source_->self, Construct(interceptor, dependencies));
  for (size_t index = 0; index < layer.inputs.size(); ++index) {
    const check::Parameter& parameter = source_->parameters[index];
    if (parameter.mode == Mode::kOwn) {
      locals_[parameter.local.index] = arrived_[first + layer.inputs[index]];
    } else {
      Declare(parameter.local, input(layer.inputs[index], Concrete(parameter.type)));
    }
  }
  const bool gives_new_object = target.kind == FunctionKind::kConstructor || target.returns_own;
  if (gives_new_object && !source_->returns_own && instances_.NeedsDrop(signature.result)) {
    from_next_ = code_.AddLocal(ir::Type::kRef);
    regions_.Own(from_next_);
  }
}

/// A call that passes this function's own inputs on to its next layer.
Body::Prepared Body::Arrived() {
  const check::Function& target = program_[instance_.function];
  const Signature signature = instances_.SignatureOf(instance_);
  const size_t first = target.kind == FunctionKind::kMethod ? 1 : 0;

  Prepared next = {.callee = instance_};
  ++next.callee.layer;
  for (size_t index = 0; index < arrived_.size(); ++index) {
    const bool is_owned = index >= first && target.parameters[index - first].mode == Mode::kOwn &&
                          instances_.NeedsDrop(signature.parameters[index - first]);
    next.inputs.push_back({arrived_[index], is_owned ? arrived_[index] : Value{}});
    next.is_owned.push_back(is_owned);
  }
  return next;
}

Value Body::Next(check::ExprId id, bool is_taken) {
  const check::Function& target = program_[instance_.function];
  const check::Layer& layer = target.layers.at(instance_.layer);
  const size_t first = target.kind == FunctionKind::kMethod ? 1 : 0;
  Prepared next = Arrived();
  for (const check::Argument& argument : program_[program_[id].call].arguments) {
    next.inputs[first + layer.inputs[argument.parameter]] = Hold(argument.value);
  }
  const Value result = code_.Call(instances_.FunctionFor(next.callee), MoveInputs(next));
  if (from_next_.IsLocal()) {
    code_.Assign(from_next_, result);
  } else if (!is_taken && source_->returns_own) {
    KeepResult(id, result);
  }
  return Convert(result, instances_.SignatureOf(next.callee).result, TypeOf(id));
}

void Body::Return(Value value) {
  if (source_->kind == FunctionKind::kConstructor) value = locals_.at(source_->self.index);
  const bool is_void = Substituted(source_->result) == check::kVoidType;
  value = code_.Snapshot(is_void ? Value{} : value);
  // Should a join or an `always` fail on the way out, an owned result is dropped with the function's locals.
  const bool needs_cell = source_->returns_own && value.type == ir::Type::kRef && regions_.CanFailToLeave();
  if (!needs_cell && !from_next_.IsLocal() && regions_.ShareExit(0, ir::kNoBlock, value)) return;

  const Value cell = needs_cell ? code_.Snapshot(value) : Value{};
  if (cell.IsLocal()) regions_.OwnInFunction(cell);
  regions_.Leave(1);
  if (cell.IsLocal()) code_.Assign(cell, Value::Null());
  if (from_next_.IsLocal()) {
    EmitIf(code_, code_.Emit(Op::kEqual, {from_next_, value}), [&] { code_.Assign(from_next_, Value::Null()); });
  }
  regions_.Leave(0, 1);
  code_.Return(value);
}

}  // namespace august::lower
