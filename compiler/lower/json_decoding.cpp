// `Json.decode<T>()`: one generated function for each type. Whatever does not fit the type is a JsonError, and a
// record that refuses its fields throws its own error.

#include "compiler/lower/body.h"

namespace august::lower {

Value Body::DecodeCall(Value json, TypeId written) {
  code_.Emit(Op::kJsonCheckDepth, {json});
  if (!program_[written].has_parameters) return Decode(json, written);

  // The caller cannot be prepared for the errors of a record that a type parameter hides, so those become JsonError.
  Value decoded;
  OnError([&] { decoded = Decode(json, Concrete(written)); },
          [&](Value error) {
            for (TypeId record : program_.RecordsIn(written)) {
              for (TypeId declared : program_[program_.DeclOf(record)->constructor].errors) {
                const TypeId type = Concrete(program_.types.Substitute(declared, program_.SubstitutionOf(record)));
                Value fitted;
                EmitIf(code_, EmitTypeTest(instances_, code_, error, type, fitted), [&] { code_.Rethrow(error); });
              }
            }
            FailDecodingUnless(Value::Bool(false));
          });
  return decoded;
}

Value Body::Decode(Value json, TypeId type) {
  return code_.Call(instances_.FunctionFor(Decoder{type}), {json});
}

Value Body::DecodeMember(Value json, Value name, TypeId type) {
  const Value member = code_.Emit(Op::kJsonGet, {json, name});
  EmitIf(code_, IsNull(code_, member), [&] { code_.Assign(member, code_.Emit(Op::kJsonNew, {Value::Null()})); });
  return Decode(member, type);
}

void Body::Write(const Decoder& decoder) {
  const Value json = code_.Parameter(0);
  const TypeId plain = program_.types.WithoutOptional(decoder.type);
  if (plain != decoder.type) {
    EmitIf(code_, code_.Emit(Op::kJsonIsNull, {json}), [&] { code_.Return(Value::Null()); });
  }
  code_.Return(Convert(DecodePlain(json, plain), plain, decoder.type));
}

Value Body::DecodePlain(Value json, TypeId type) {
  switch (program_[type].kind) {
    case TypeKind::kJson:
      return json;
    case TypeKind::kString:
      return code_.Emit(Op::kJsonString, {json});
    case TypeKind::kBool:
      return code_.Emit(Op::kJsonBoolean, {json});
    case TypeKind::kFloat:
      return code_.Emit(Op::kJsonFloat, {json});
    case TypeKind::kInt:
      return code_.Emit(Op::kJsonInteger, {json});
    case TypeKind::kCInt: {
      const Value number = code_.Emit(Op::kJsonInteger, {json});
      OnError([&] { code_.Emit(Op::kNarrowInt, {number}); }, [&](Value) { FailDecodingUnless(Value::Bool(false)); });
      return number;
    }
    case TypeKind::kList:
    case TypeKind::kSet:
    case TypeKind::kMap:
      return DecodeCollection(json, type);
    case TypeKind::kTuple:
      return DecodeTuple(json, type);
    case TypeKind::kNamed:
      return program_.Is(type, check::DeclKind::kRecord) ? DecodeRecord(json, type) : DecodeChoice(json, type);
    default:
      FailDecodingUnless(Value::Bool(false));
      return Value::Null();
  }
}

Value Body::DecodeCollection(Value json, TypeId id) {
  const check::Type& type = program_[id];
  const Value collection = NewCollection(id);
  if (type.kind != TypeKind::kMap) {
    EmitForEach(code_, code_.Emit(Op::kJsonItems, {json}), ir::Type::kRef, [&](Value item) {
      code_.Emit(type.kind == TypeKind::kList ? Op::kListAppend : Op::kSetAdd,
                 {collection, Decode(item, type.arguments[0])});
    });
    return collection;
  }
  EmitForEach(code_, code_.Emit(Op::kJsonNames, {json}), ir::Type::kRef, [&](Value name) {
    const Value key = Decode(code_.Emit(Op::kJsonNew, {name}), type.arguments[0]);
    code_.Emit(Op::kMapSet, {collection, key, DecodeMember(json, name, type.arguments[1])});
  });
  return collection;
}

Value Body::DecodeTuple(Value json, TypeId type) {
  const std::vector<TypeId>& types = program_[type].arguments;
  const Value items = code_.Emit(Op::kJsonItems, {json});
  FailDecodingUnless(code_.Emit(Op::kEqual, {code_.Emit(Op::kListLength, {items}), Value::Int(types.size())}));
  std::vector<Value> cells;
  cells.reserve(types.size());
  for (size_t index = 0; index < types.size(); ++index) {
    cells.push_back(Decode(code_.Emit(Op::kListItem, {items, Value::Int(index)}, ir::Type::kRef), types[index]));
  }
  return code_.New(instances_.ClassOf(type), cells);
}

Value Body::DecodeRecord(Value json, TypeId type) {
  const check::TypeDecl& decl = *program_.DeclOf(type);
  substitution_ = program_.SubstitutionOf(type);
  const Value unknown = code_.Emit(Op::kListLength, {code_.Emit(Op::kJsonNames, {json})});
  std::vector<Value> arguments;
  for (check::FieldId field : decl.fields) {
    const check::Parameter& parameter = program_[decl.constructor].parameters[program_[field].index];
    const TypeId wanted = Concrete(parameter.type);
    const Value name = Text(program_[field].name);
    const Value argument = arguments.emplace_back(code_.AddLocal(Representation(wanted)));
    const auto present = [&] {
      code_.Assign(unknown, code_.Emit(Op::kSubtract, {unknown, Value::Int(1)}));
      code_.Assign(argument, DecodeMember(json, name, wanted));
    };
    const auto absent = [&] {
      if (parameter.default_value) return code_.Assign(argument, Evaluate(parameter.default_value));
      FailDecodingUnless(Value::Bool(program_[wanted].kind == TypeKind::kOptional));
    };
    EmitIf(code_, code_.Emit(Op::kJsonHas, {json, name}), present, absent);
  }
  FailDecodingUnless(code_.Emit(Op::kEqual, {unknown, Value::Int(0)}));
  return Construct(type, arguments);
}

// JSON does not say which record it came from, so the first that fits is taken.
Value Body::DecodeChoice(Value json, TypeId type) {
  for (TypeId alternative : program_.DeclOf(type)->alternatives) {
    OnError([&] { code_.Return(Decode(json, alternative)); }, [](Value) {});
  }
  FailDecodingUnless(Value::Bool(false));
  return Value::Null();
}

void Body::FailDecodingUnless(Value condition) {
  EmitIf(
      code_, condition, [] {}, [&] { code_.Throw(code_.Emit(Op::kNewError, {Value::Of(ir::Builtin::kJsonError)})); });
}

void Body::OnError(const Emitter& attempt, const std::function<void(Value)>& recover) {
  const ir::BlockId outer = code_.handler();
  const ir::BlockId handler = code_.AddBlock();
  const ir::BlockId done = code_.AddBlock();

  code_.SetHandler(handler);
  attempt();
  code_.SetHandler(outer);
  code_.Jump(done);

  code_.Enter(handler);
  const Value error = code_.Emit(Op::kCatch);
  EmitIf(code_, code_.Emit(Op::kIsCancellation, {error}), [&] { code_.Rethrow(error); });
  recover(error);
  code_.Jump(done);
  code_.Enter(done);
}

}  // namespace august::lower
