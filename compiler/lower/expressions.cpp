// Expressions other than calls. No expression assigns a local, so a Value that names one stays good to the end of
// the statement.

#include "compiler/lower/body.h"

namespace august::lower {
namespace {

using check::ExprKind;
using check::Operator;

/// The expression that makes the value which this one merely views.
check::ExprId Unwrapped(const check::Program& program, check::ExprId id) {
  while (program[id].kind == ExprKind::kConvert || program[id].kind == ExprKind::kNarrow ||
         program[id].kind == ExprKind::kFrozen) {
    id = program[id].operands[0];
  }
  return id;
}

Op OperationFor(Operator op, TypeId type) {
  switch (op) {
    case Operator::kAdd:
      return type == check::kStringType ? Op::kTextConcat : Op::kAdd;
    case Operator::kSubtract:
      return Op::kSubtract;
    case Operator::kMultiply:
      return Op::kMultiply;
    case Operator::kDivide:
      return type == check::kFloatType ? Op::kDivideFloat : Op::kDivideInt;
    case Operator::kRemainder:
      return Op::kRemainder;
    case Operator::kLess:
      return Op::kLess;
    case Operator::kLessEqual:
      return Op::kLessEqual;
    case Operator::kGreater:
      return Op::kGreater;
    case Operator::kGreaterEqual:
      return Op::kGreaterEqual;
    case Operator::kEqual:
    case Operator::kNotEqual:
      break;
  }
  return Op::kEqual;
}

}  // namespace

Value Body::Evaluate(check::ExprId id, bool is_taken) {
  const check::Expr& expr = program_[id];
  const bool has_location = expr.kind == ExprKind::kCall || expr.kind == ExprKind::kBinary;
  const ir::Location outer = code_.location();
  if (has_location) code_.SetLocation(instances_.Locate(expr.span));
  const Value value = Compute(id, is_taken);
  if (has_location) code_.SetLocation(outer);

  return expr.is_copied && program_.MayChange(TypeOf(id)) ? code_.Emit(Op::kCopyCollections, {value}) : value;
}

Value Body::Compute(check::ExprId id, bool is_taken) {
  const check::Expr& expr = program_[id];
  switch (expr.kind) {
    case ExprKind::kInvalid:
      break;
    case ExprKind::kNull:
      return Value::Null();
    case ExprKind::kBool:
      return Value::Bool(expr.integer != 0);
    case ExprKind::kInt:
      return Value::Int(expr.integer);
    case ExprKind::kFloat:
      return Value::Float(expr.real());
    case ExprKind::kString:
      return Text(program_.strings[expr.integer]);
    case ExprKind::kLocal:
      return locals_.at(expr.local.index);
    case ExprKind::kField:
      return Field(Evaluate(expr.operands[0]), TypeOf(expr.operands[0]), expr.field);
    case ExprKind::kTupleCell:
      return code_.GetField(Evaluate(expr.operands[0]), expr.integer, Representation(TypeOf(id)));
    case ExprKind::kCall:
      return Call(id, is_taken);
    case ExprKind::kResolve:
      return Resolve(expr.binding);
    case ExprKind::kConvert:
    case ExprKind::kNarrow:
    case ExprKind::kFrozen:
      return Convert(Evaluate(expr.operands[0], is_taken), TypeOf(expr.operands[0]), TypeOf(id));
    case ExprKind::kNegate:
      return code_.Emit(Op::kNegate, EvaluateAll(expr.operands));
    case ExprKind::kNot:
      return code_.Emit(Op::kNot, EvaluateAll(expr.operands));
    case ExprKind::kAnd:
    case ExprKind::kOr:
      return Logical(expr);
    case ExprKind::kIsNull:
      return IsNull(code_, code_.Box(Evaluate(expr.operands[0])));
    case ExprKind::kBinary:
      return Binary(expr);
    case ExprKind::kInterpolate:
      return Interpolate(expr);
    case ExprKind::kList:
    case ExprKind::kSet:
    case ExprKind::kMap:
      return CollectionLiteral(id);
    case ExprKind::kTuple:
      return code_.New(instances_.ClassOf(TypeOf(id)), EvaluateAll(expr.operands));
    case ExprKind::kComprehension:
      return Comprehension(id);
    case ExprKind::kMatch:
      return Match(expr);
    case ExprKind::kStart:
    case ExprKind::kStartWorker:
      return Start(expr);
    case ExprKind::kWait:
      return Wait(expr);
  }
  Panic("an invalid expression reached lowering");
}

Body::Held Body::Hold(check::ExprId id) {
  const Value value = Evaluate(id);
  const check::ExprId inner = Unwrapped(program_, id);
  if (const auto result = results_.find(inner); result != results_.end()) return {value, result->second};
  const check::LocalId local = program_[inner].kind == ExprKind::kLocal ? program_[inner].local : check::LocalId{};
  const bool is_owned = local && program_[local].mode == check::Mode::kOwn && instances_.NeedsDrop(TypeOf(inner));
  return {value, is_owned ? locals_.at(local.index) : Value{}};
}

Value Body::Move(const Held& held) {
  if (!held.cell.IsLocal()) return held.value;
  const Value value = code_.Snapshot(held.value);
  code_.Assign(held.cell, Value::Null());
  return value;
}

Value Body::Take(check::ExprId id) {
  return program_[Unwrapped(program_, id)].kind == ExprKind::kCall ? Evaluate(id, /*is_taken=*/true) : Move(Hold(id));
}

Value Body::EvaluateAlone(check::ExprId id) {
  regions_.OpenBlock();
  const Value value = Evaluate(id);
  regions_.Close();
  return value;
}

std::vector<Value> Body::EvaluateAll(std::span<const check::ExprId> ids) {
  std::vector<Value> values;
  values.reserve(ids.size());
  for (check::ExprId id : ids) values.push_back(Evaluate(id));
  return values;
}

Value Body::Field(Value object, TypeId type, check::FieldId field) {
  return code_.GetField(object, program_[field].index, Representation(program_.FieldType(type, field)));
}

Value Body::Binary(const check::Expr& expr) {
  const std::vector<Value> operands = EvaluateAll(expr.operands);
  const TypeId type = TypeOf(expr.operands[0]);
  const Op op = OperationFor(expr.op, type);
  if (op != Op::kEqual) return code_.Emit(op, operands);
  const Value equal = EmitEqual(instances_, code_, operands[0], operands[1], type);
  return expr.op == Operator::kEqual ? equal : code_.Emit(Op::kNot, {equal});
}

Value Body::Logical(const check::Expr& expr) {
  const Value result = code_.Emit(Op::kCopy, {Evaluate(expr.operands[0])});
  const Value is_open = expr.kind == ExprKind::kAnd ? result : code_.Emit(Op::kNot, {result});
  EmitIf(code_, is_open, [&] { code_.Assign(result, Evaluate(expr.operands[1])); });
  return result;
}

Value Body::Interpolate(const check::Expr& expr) {
  Value text;
  for (check::ExprId operand : expr.operands) {
    Value piece = Evaluate(operand);
    if (TypeOf(operand) != check::kStringType) piece = code_.Emit(Op::kTextOf, {code_.Box(piece)});
    text = text == Value{} ? piece : code_.Emit(Op::kTextConcat, {text, piece});
  }
  return text == Value{} ? Text("") : text;
}

Value Body::NewCollection(TypeId id) {
  const check::Type& type = program_[id];
  std::vector<Value> representations;
  for (TypeId part : type.arguments) representations.push_back(Value::Of(Representation(part)));
  if (type.owns_elements)
    return code_.Emit(type.kind == TypeKind::kList ? Op::kOwningListNew : Op::kOwningMapNew, representations);
  const Op op = type.kind == TypeKind::kList ? Op::kListNew : type.kind == TypeKind::kSet ? Op::kSetNew : Op::kMapNew;
  return code_.Emit(op, representations);
}

Value Body::BeginCollection(check::ExprId id) {
  const Value collection = NewCollection(TypeOf(id));
  KeepResult(id, collection);
  return collection;
}

Value Body::CollectionLiteral(check::ExprId id) {
  const check::Expr& expr = program_[id];
  const Value collection = BeginCollection(id);
  const auto element = [&](check::ExprId value) {
    return program_[expr.type].owns_elements ? Take(value) : Evaluate(value);
  };

  for (size_t index = 0; index < expr.operands.size(); ++index) {
    if (expr.kind != ExprKind::kMap) {
      code_.Emit(expr.kind == ExprKind::kList ? Op::kListAppend : Op::kSetAdd,
                 {collection, element(expr.operands[index])});
      continue;
    }

    const Value key = Evaluate(expr.operands[index]);
    const Value value = element(expr.operands[++index]);
    // A repeated key discards its earlier value.
    if (program_[expr.type].owns_elements) code_.Emit(Op::kDrop, {code_.Emit(Op::kMapGet, {collection, key})});
    code_.Emit(Op::kMapSet, {collection, key, value});
  }
  return collection;
}

Value Body::Comprehension(check::ExprId id) {
  const check::Expr& expr = program_[id];
  const Value list = BeginCollection(id);
  const auto element = [&](check::ExprId value) {
    return program_[expr.type].owns_elements ? Take(value) : Evaluate(value);
  };

  Iterate(expr.operands[0], expr.local, expr.span, [&] {
    if (expr.block) Statements(expr.block);
    const Value is_wanted = expr.operands.size() > 2 ? Evaluate(expr.operands[2]) : Value::Bool(true);
    EmitIf(code_, is_wanted, [&] { code_.Emit(Op::kListAppend, {list, element(expr.operands[1])}); });
  });
  return list;
}

Value Body::Match(const check::Expr& expr) {
  const Value result = code_.AddLocal(Representation(Concrete(expr.type)));
  Arms(
      expr.arms, Evaluate(expr.operands[0]), TypeOf(expr.operands[0]),
      [&](const check::Arm& arm) { code_.Assign(result, Evaluate(arm.value)); }, [&] { code_.Unreachable(); });
  return result;
}

}  // namespace august::lower
