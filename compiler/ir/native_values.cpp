#include "compiler/ir/native_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace august::ir {
namespace {

using abi::Role;

constexpr int64_t kWordSize = 8;
constexpr int64_t kBadData = -1;

/// How a value that is not optional is held.
Type PlainTypeOf(abi::Kind kind) {
  if (abi::IsInteger(kind)) return Type::kInt;
  if (kind == abi::Kind::kF64) return Type::kFloat;
  if (kind == abi::Kind::kBool) return Type::kBool;
  return kind == abi::Kind::kVoid ? Type::kVoid : Type::kRef;
}

Type TypeOf(const abi::View& view) {
  return view.optional ? Type::kRef : PlainTypeOf(view.kind);
}

void IfOutOfRange(FunctionBuilder& code, const abi::View& view, Value value, const std::function<void()>& body) {
  if (!view.minimum && !view.maximum) return;

  const BlockId outside = code.AddBlock();
  for (const auto& [bound, beyond] : {std::pair(view.minimum, Op::kLess), std::pair(view.maximum, Op::kGreater)}) {
    if (bound) If(code, code.Emit(beyond, {value, Value::Int(*bound)}), [&] { code.Jump(outside); });
  }

  const BlockId inside = code.block();
  code.Enter(outside);
  body();
  code.Enter(inside);
}

bool NeedsCheck(const abi::View& view) {
  bool needs = false;
  abi::ForEachView(view, [&](const abi::View& part) {
    needs = needs || part.minimum || part.maximum || part.kind == abi::Kind::kResource;
  });
  return needs;
}

}  // namespace

void If(FunctionBuilder& code, Value condition, const std::function<void()>& body) {
  const BlockId then = code.AddBlock();
  const BlockId after = code.AddBlock();
  code.Branch(condition, then, after);

  code.Enter(then);
  body();
  if (code.IsOpen()) code.Jump(after);
  code.Enter(after);
}

Value IsSet(FunctionBuilder& code, Value value) {
  return code.Emit(Op::kNotEqual, {value, Value::Zero(value.type)});
}

void Violate(FunctionBuilder& code, const std::string& symbol, Value rule) {
  code.Emit(Op::kContractViolation, {code.program().Text(symbol), rule});
  code.Unreachable();
}

void ThrowBadData(FunctionBuilder& code, ClassId error, Value message) {
  code.Throw(code.New(error, {Value::Int(kBadData), message}));
}

std::string DescribeRange(const abi::View& view) {
  if (view.minimum && view.maximum) return fmt::format("from {} to {}", *view.minimum, *view.maximum);
  return view.minimum ? fmt::format("at least {}", *view.minimum) : fmt::format("at most {}", view.maximum.value_or(0));
}

Sender::Sender(FunctionBuilder& code, const abi::CallPlan& plan, MakeToken make_token)
    : code_(code), plan_(plan), make_token_(std::move(make_token)), words_(plan.parameters.size()) {}

void Sender::ForEachPresent(const Planned& planned, Value value,
                            const std::function<void(const Planned&, Value)>& visit, bool sets_flags) {
  const auto visit_plain = [&](Value plain) {
    if (planned.view->kind != abi::Kind::kRecord) return visit(planned, plain);
    for (uint32_t index = 0; index < planned.fields.size(); ++index) {
      const Planned& field = planned.fields[index];
      ForEachPresent(field, code_.GetField(plain, index, TypeOf(*field.view)), visit, sets_flags);
    }
  };
  if (!planned.present) return visit_plain(value);

  If(code_, IsSet(code_, value), [&] {
    if (sets_flags) Set(*planned.present, Value::Int(1));
    visit_plain(code_.Unbox(value, PlainTypeOf(planned.view->kind)));
  });
}

void Sender::Check(const Planned& planned, Value value, const Refuse& refuse) {
  if (!NeedsCheck(*planned.view)) return;

  const auto check = [&](const Planned& part, Value plain) {
    IfOutOfRange(code_, *part.view, plain, [&] { refuse(part); });
    if (part.view->kind != abi::Kind::kResource) return;
    If(code_, code_.Emit(Op::kEqual, {code_.Emit(Op::kResourceHandle, {plain}), Value::Int(0)}), [&] { refuse(part); });
  };
  ForEachPresent(planned, value, check, false);
}

void Sender::Lend(const Planned& planned, Value value) {
  // The words of an absent value are zero, so they are variables that start so.
  const std::function<void(const Planned&)> zero_optionals = [&](const Planned& part) {
    if (!part.present) return (void)std::ranges::for_each(part.fields, zero_optionals);
    for (size_t index = *part.present; index < part.end; ++index) {
      const abi::CallPlan::Parameter& parameter = plan_.parameters[index];
      const Type type = parameter.role == Role::kNumber ? PlainTypeOf(parameter.kind) : Type::kInt;
      words_[index] = code_.Emit(Op::kCopy, {Value::Zero(type)});
    }
  };
  zero_optionals(planned);

  ForEachPresent(planned, value, [&](const Planned& part, Value plain) { LendPart(part, plain); }, true);
}

void Sender::Set(size_t parameter, Value word) {
  if (words_[parameter].IsLocal()) return code_.Assign(words_[parameter], word);
  words_[parameter] = word;
}

void Sender::LendPart(const Planned& planned, Value value) {
  const bool is_list = planned.view->kind == abi::Kind::kUtf8List || abi::IsNumberList(planned.view->kind);
  const auto count = [&] { return code_.Emit(is_list ? Op::kListLength : Op::kTextLength, {value}); };

  for (size_t index = planned.first; index < planned.end; ++index) {
    switch (plan_.parameters[index].role) {
      case Role::kItems:
        Set(index, code_.Emit(is_list ? Op::kLendFloats : Op::kLendText, {value}));
        break;
      case Role::kTexts:
        Set(loans_.emplace_back(index), code_.Emit(Op::kLendTexts, {value}));
        break;
      case Role::kLengths: {
        const Value size_of_texts = code_.Emit(Op::kMultiply, {count(), Value::Int(kWordSize)});
        Set(index, code_.Emit(Op::kAdd, {words_[planned.Find(Role::kTexts)], size_of_texts}));
        break;
      }
      case Role::kCount:
        Set(index, count());
        break;
      case Role::kResource:
        Set(index, code_.Emit(Op::kResourceHandle, {value}));
        break;
      case Role::kHost:
        Set(index, code_.Emit(Op::kCallbackHost));
        break;
      case Role::kToken:
        Set(index, make_token_(*planned.view, value));
        break;
      default:
        Set(index, value);
    }
  }
}

void Sender::EndLoans() {
  for (const size_t loan : loans_) code_.Emit(Op::kFreeLoan, {words_[loan]});
}

Receiver::Receiver(FunctionBuilder& code, const abi::CallPlan& plan, const NativeTypes& types, std::vector<Value> cells)
    : code_(code), plan_(plan), types_(types), cells_(std::move(cells)) {}

Value Receiver::Read(size_t parameter) {
  switch (plan_.parameters[parameter].machine) {
    case abi::Machine::kByte:
      return code_.Emit(Op::kPeekByte, {cells_[parameter]});
    case abi::Machine::kInt32:
      return code_.Emit(Op::kPeekInt32, {cells_[parameter]});
    case abi::Machine::kDouble:
      return code_.Emit(Op::kPeekFloat, {cells_[parameter]});
    default:
      return code_.Emit(Op::kPeekInt, {cells_[parameter]});
  }
}

Value Receiver::IsPresent(const Planned& planned) {
  return planned.present ? IsSet(code_, Read(*planned.present)) : Value::Bool(true);
}

void Receiver::Refuse(const std::string& rule) {
  Violate(code_, plan_.symbol, code_.program().Text(rule));
}

Value Receiver::CopyBuffer(const Planned& planned) {
  const Value address = Read(planned.first);
  const Value count = Read(planned.Find(Role::kCount));
  const Value symbol = code_.program().Text(plan_.symbol);

  switch (planned.view->kind) {
    case abi::Kind::kUtf8:
      return code_.Emit(Op::kAdoptText, {address, count, symbol});
    case abi::Kind::kBytes:
      return code_.Emit(Op::kAdoptBytes, {address, count, symbol});
    case abi::Kind::kF64List:
      return code_.Emit(Op::kAdoptFloats, {address, count, symbol});
    case abi::Kind::kI64List:
      return code_.Emit(Op::kAdoptInts, {address, count, symbol});
    default:
      return code_.Emit(Op::kAdoptTexts, {address, Read(planned.Find(Role::kLengths)), count, symbol});
  }
}

void Receiver::Copy(const Planned& planned) {
  const auto copy = [&] {
    if (abi::IsBuffer(planned.view->kind)) copies_[planned.first] = CopyBuffer(planned);
    for (const Planned& field : planned.fields) Copy(field);
  };
  planned.present ? If(code_, IsPresent(planned), copy) : copy();
}

void Receiver::Release(const Planned& planned) {
  for (const Planned& field : planned.fields) Release(field);
  const abi::View& view = *planned.view;
  if (view.release.empty()) return;

  Extern release = {view.release, {CType::kPointer}};
  std::vector<Value> arguments = {Read(planned.first)};
  if (view.release_length) {
    release.parameters.push_back(CType::kInt64);
    arguments.push_back(Read(planned.Find(Role::kCount)));
  }
  If(code_, IsSet(code_, arguments[0]), [&] { code_.CallC(code_.program().AddExtern(release), arguments); });
}

Value Receiver::Wrap(const Planned& planned) {
  const Value handle = Read(planned.first);
  const Value resource = code_.Emit(Op::kCopy, {Value::Null()});

  If(code_, IsSet(code_, handle), [&] {
    code_.Assign(resource, code_.New(types_.classes.at(planned.view->resource)));
    code_.Emit(Op::kResourceSetHandle, {resource, handle});
  });
  return resources_[planned.first] = resource;
}

Value Receiver::CheckNumber(const Planned& planned, Value number) {
  const abi::View& view = *planned.view;
  IfOutOfRange(code_, view, number, [&] {
    Refuse(fmt::format("returned {} outside its declared range",
                       planned.label.empty() ? "a value" : "`" + planned.label + "`"));
  });
  if (view.kind != abi::Kind::kBool) return number;

  If(code_, code_.Emit(Op::kGreater, {number, Value::Int(1)}),
     [&] { Refuse("returned a bool that is neither 0 nor 1"); });
  return IsSet(code_, number);
}

Value Receiver::BuildPresent(const Planned& planned) {
  const abi::Kind kind = planned.view->kind;
  if (kind == abi::Kind::kVoid) return {};
  if (abi::IsBuffer(kind)) return copies_.at(planned.first);

  if (kind == abi::Kind::kResource) {
    const Value resource = resources_.at(planned.first);
    If(code_, code_.Emit(Op::kEqual, {resource, Value::Null()}),
       [&] { Refuse("succeeded but returned a null resource"); });
    return resource;
  }

  if (kind == abi::Kind::kRecord) {
    std::vector<Value> fields;
    fields.reserve(planned.fields.size());
    for (const Planned& field : planned.fields) fields.push_back(Build(field));
    return code_.New(types_.classes.at(planned.view->record), fields);
  }
  return CheckNumber(planned, Read(planned.first));
}

Value Receiver::Build(const Planned& planned) {
  if (!planned.present) return BuildPresent(planned);

  const Value result = code_.Emit(Op::kCopy, {Value::Null()});
  If(code_, IsPresent(planned), [&] { code_.Assign(result, code_.Box(BuildPresent(planned))); });
  return result;
}

}  // namespace august::ir
