// Most conversions only put a value in a box or take it out, and those between references do nothing. The exception is
// an int that becomes a float, which may lie at any depth of optionals and tuples:
//
//   int -> optional int                          box it
//   optional int -> optional float               unless it is null: unbox, convert, box
//   Tuple<int, string> -> Tuple<float, string>   make a new tuple, cell by cell

#include "compiler/lower/conversions.h"

#include <algorithm>

#include "compiler/lower/control.h"

namespace august::lower {
namespace {

using check::DeclKind;

/// Whether the two types hold a value that they share differently, even when it is boxed.
bool ChangesContents(const Instances& instances, TypeId from, TypeId to) {
  const check::Program& program = instances.program();
  from = program.types.WithoutOptional(from);
  to = program.types.WithoutOptional(to);
  if (check::IsInteger(from)) return to == check::kFloatType;
  if (program[from].kind != TypeKind::kTuple || program[to].kind != TypeKind::kTuple) return false;
  return !std::ranges::equal(program[from].arguments, program[to].arguments, [&](TypeId cell, TypeId target) {
    return instances.Representation(cell) == instances.Representation(target) &&
           !ChangesContents(instances, cell, target);
  });
}

Value ConvertTuple(Instances& instances, ir::FunctionBuilder& code, Value tuple, TypeId from, TypeId to) {
  const std::vector<TypeId>& types = instances.program()[from].arguments;
  std::vector<Value> cells;
  for (uint32_t index = 0; index < types.size(); ++index) {
    const Value cell = code.GetField(tuple, index, instances.Representation(types[index]));
    cells.push_back(Convert(instances, code, cell, types[index], instances.program()[to].arguments[index]));
  }
  return code.New(instances.ClassOf(to), cells);
}

/// A `Failure<Data>` that holds an integer is caught as a `Failure<int>`, which holds it unboxed: so this makes a copy.
void ReturnIfFieldsFit(Instances& instances, ir::FunctionBuilder& code, Value error, TypeId actual, TypeId wanted) {
  const check::Program& program = instances.program();
  const ir::BlockId misfit = code.AddBlock();
  std::vector<Value> fields;
  bool is_unchanged = true;
  for (check::FieldId field : program.DeclOf(actual)->fields) {
    const TypeId held = program.FieldType(actual, field);
    const TypeId needed = program.FieldType(wanted, field);
    Value value = code.GetField(error, program[field].index, instances.Representation(held));
    if (held != needed) {
      const ir::BlockId fits = code.AddBlock();
      Value fitted;
      code.Branch(EmitTypeTest(instances, code, code.Box(value), needed, fitted), fits, misfit);
      code.Enter(fits);
      value = code.Unbox(fitted, instances.Representation(needed));
      is_unchanged = is_unchanged && value.type == instances.Representation(held) && program[needed].arguments.empty();
    }
    fields.push_back(value);
  }
  code.Return(is_unchanged ? error : code.New(instances.ClassOf(wanted), fields));
  code.Enter(misfit);
}

}  // namespace

Value Convert(Instances& instances, ir::FunctionBuilder& code, Value value, TypeId from, TypeId to) {
  if (from == to) return value;
  if (to == check::kVoidType) return {};
  if (from == check::kVoidType) return Value::Null();
  const check::Program& program = instances.program();
  if (!ChangesContents(instances, from, to)) {
    const ir::Type wanted = instances.Representation(to);
    return value.type == wanted ? value : code.Unbox(code.Box(value), wanted);
  }

  const TypeId plain_from = program.types.WithoutOptional(from);
  const TypeId plain_to = program.types.WithoutOptional(to);
  const auto change = [&] {
    const Value plain = Convert(instances, code, value, from, plain_from);
    const Value changed = plain_to == check::kFloatType ? code.Emit(Op::kIntToFloat, {plain})
                                                        : ConvertTuple(instances, code, plain, plain_from, plain_to);
    return plain_to == to ? changed : code.Box(changed);
  };

  if (plain_from == from || plain_to == to) return change();
  const Value result = code.Emit(Op::kCopy, {Value::Null()});
  EmitIf(code, IsSome(code, value), [&] { code.Assign(result, change()); });
  return result;
}

Value EmitEqual(Instances& instances, ir::FunctionBuilder& code, Value left, Value right, TypeId type) {
  const check::Program& program = instances.program();
  if (type == check::kStringType || type == check::kBytesType) return code.Emit(Op::kTextEqual, {left, right});
  const TypeKind kind = program[type].kind;
  const bool by_contents = kind == TypeKind::kOptional || kind == TypeKind::kData || kind == TypeKind::kTuple ||
                           program.Is(type, DeclKind::kRecord) || program.Is(type, DeclKind::kChoice);
  return code.Emit(by_contents ? Op::kValuesEqual : Op::kEqual, {left, right});
}

Value EmitTypeTest(Instances& instances, ir::FunctionBuilder& code, Value boxed, TypeId type, Value& fitted) {
  const check::Program& program = instances.program();
  fitted = boxed;
  if (program[type].kind == TypeKind::kOptional) {
    const Value result = IsNull(code, boxed);
    fitted = code.Emit(Op::kCopy, {boxed});
    EmitIf(code, IsSome(code, boxed), [&] {
      Value inner;
      code.Assign(result, EmitTypeTest(instances, code, boxed, program[type].arguments[0], inner));
      code.Assign(fitted, inner);
    });
    return result;
  }

  if (type == check::kDataType) return IsSome(code, boxed);
  // A collection does not remember its element type, so nothing shows that it has this one.
  if (!program[type].decl && !program[type].arguments.empty()) return Value::Bool(false);
  if (const std::optional<ir::Builtin> builtin = instances.BuiltinOf(type)) {
    return code.Emit(Op::kIsBuiltin, {boxed, Value::Of(*builtin)});
  }

  const check::TypeDecl* decl = program.DeclOf(type);
  if (decl == nullptr) return Value::Bool(false);
  const bool is_open = decl->kind == DeclKind::kInterface || decl->kind == DeclKind::kChoice ||
                       (decl->is_error_shorthand && !decl->type_parameters.empty());
  if (!is_open) return code.IsInstance(boxed, instances.ClassOf(type));
  fitted = code.Call(instances.CastFor(type), {boxed});
  return IsSome(code, fitted);
}

void WriteCast(Instances& instances, TypeId type, ir::FunctionId function) {
  const check::Program& program = instances.program();
  ir::FunctionBuilder code(instances.builder(), function);
  const Value value = code.Parameter(0);
  std::vector<TypeId> candidates = instances.AllocatedUnder(program[type].decl);
  if (program.Is(type, DeclKind::kChoice)) candidates = program.DeclOf(type)->alternatives;

  for (TypeId candidate : candidates) {
    const bool fits = program.IsAssignable(candidate, type);
    if (!fits && program[candidate].decl != program[type].decl) continue;
    EmitIf(code, code.IsInstance(value, instances.ClassOf(candidate)),
           [&] { fits ? code.Return(value) : ReturnIfFieldsFit(instances, code, value, candidate, type); });
  }

  if (type == program.BuiltinType("Error")) {
    for (int64_t error = 0; error <= ir::Index(ir::Builtin::kNativeContractError); ++error) {
      EmitIf(code, code.Emit(Op::kIsBuiltin, {value, Value::Int(error)}), [&] { code.Return(value); });
    }
  }
  code.Return(Value::Null());
}

}  // namespace august::lower
