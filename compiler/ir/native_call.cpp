#include "compiler/ir/native_call.h"

#include <string>
#include <utility>

namespace august::ir {
namespace {

constexpr int64_t kWordSize = 8;
/// Of `aug_native_error_v1`.
constexpr uint32_t kRecordSize = 520;
/// The status of a call whose input was out of range.
constexpr int64_t kRejected = -1;

CType ScalarType(abi::Kind kind) {
  switch (kind) {
    case abi::Kind::kI64:
      return CType::kInt64;
    case abi::Kind::kI32:
      return CType::kInt32;
    case abi::Kind::kF64:
      return CType::kDouble;
    case abi::Kind::kBool:
      return CType::kByte;
    default:
      return CType::kVoid;
  }
}

class NativeCall {
 public:
  NativeCall(FunctionBuilder& builder, const abi::Function& function, const std::vector<Value>& arguments,
             NativeClasses classes)
      : builder_(builder), function_(function), arguments_(arguments), classes_(classes) {}

  Value Emit() {
    if (HasStatus()) {
      record_ = builder_.Scratch(kRecordSize);
      if (function_.result.kind != abi::Kind::kVoid) result_ = builder_.Scratch(kWordSize);
      if (abi::IsBuffer(function_.result.kind)) length_ = builder_.Scratch(kWordSize);
      status_ = builder_.AddLocal(Type::kInt);
      failure_ = builder_.AddBlock();
    }
    for (size_t index = 0; index < arguments_.size(); ++index) CheckInput(function_.params[index], arguments_[index]);
    for (size_t index = 0; index < arguments_.size(); ++index) PassInput(function_.params[index], arguments_[index]);
    CheckLoans();
    ForEachConsumed([&](Value resource) { builder_.Emit(Op::kResourceSetHandle, {resource, Value::Int(0)}); });
    if (!HasStatus()) return CheckScalar(Call(ScalarType(function_.result.kind)));

    for (const Value& output : {result_, length_, record_}) {
      if (output.IsLocal()) Pass(CType::kPointer, output);
    }
    builder_.Assign(status_, Call(CType::kInt32));
    const BlockId success = builder_.AddBlock();
    builder_.Branch(IsZero(status_), success, failure_);
    builder_.Enter(failure_);
    ThrowDeclaredError();
    builder_.Enter(success);
    return TakeResult();
  }

 private:
  bool HasStatus() const { return function_.status == abi::Status::kI32; }
  Value IsZero(Value value) { return builder_.Emit(Op::kEqual, {value, Value::Int(0)}); }
  Value ResultAddress() { return builder_.Emit(Op::kPeekInt, {result_}); }
  Value ResultLength() { return builder_.Emit(Op::kPeekInt, {length_}); }
  Value Symbol() { return builder_.program().Text(function_.symbol); }

  /// Emits `body` to run only when the condition holds.
  template <typename Body>
  void If(Value condition, Body body) {
    const BlockId then = builder_.AddBlock();
    const BlockId after = builder_.AddBlock();
    builder_.Branch(condition, then, after);
    builder_.Enter(then);
    body();
    if (builder_.IsOpen()) builder_.Jump(after);
    builder_.Enter(after);
  }

  template <typename Body>
  void IfOutOfRange(const abi::View& view, Value value, Body body) {
    if (view.minimum) If(builder_.Emit(Op::kLess, {value, Value::Int(*view.minimum)}), body);
    if (view.maximum) If(builder_.Emit(Op::kGreater, {value, Value::Int(*view.maximum)}), body);
  }

  template <typename Visitor>
  void ForEachConsumed(Visitor visit) {
    for (size_t index = 0; index < arguments_.size(); ++index) {
      if (function_.params[index].ownership == abi::Ownership::kConsume) visit(arguments_[index]);
    }
  }

  void Violate(const std::string& rule) {
    builder_.Emit(Op::kContractViolation, {Symbol(), builder_.program().Text(rule)});
    builder_.Unreachable();
  }

  void DropConsumed() {
    ForEachConsumed([&](Value resource) { builder_.Emit(Op::kDrop, {resource}); });
  }

  void CheckInput(const abi::View& view, Value argument) {
    IfOutOfRange(view, argument, [&] {
      DropConsumed();
      if (!HasStatus()) return Violate("was given `" + view.name + "` outside its declared range");
      builder_.Assign(status_, Value::Int(kRejected));
      builder_.Jump(failure_);
    });
    if (view.kind != abi::Kind::kResource) return;
    If(IsZero(builder_.Emit(Op::kResourceHandle, {argument})), [&] {
      DropConsumed();
      Violate("was given `" + view.name + "` after it was moved or released");
    });
  }

  void Pass(CType type, Value value) {
    types_.push_back(type);
    values_.push_back(value);
  }

  // Nothing may collect from here to the call, since the collector cannot see a loan.
  void PassInput(const abi::View& view, Value argument) {
    switch (view.kind) {
      case abi::Kind::kUtf8:
      case abi::Kind::kBytes:
        Pass(CType::kPointer, builder_.Emit(Op::kLendText, {argument}));
        return Pass(CType::kInt64, builder_.Emit(Op::kTextLength, {argument}));
      case abi::Kind::kF64List:
        Pass(CType::kPointer, builder_.Emit(Op::kLendFloats, {argument}));
        return Pass(CType::kInt64, builder_.Emit(Op::kListLength, {argument}));
      case abi::Kind::kUtf8List: {
        const Value count = builder_.Emit(Op::kListLength, {argument});
        const Value texts = loans_.emplace_back(builder_.Emit(Op::kLendTexts, {argument}));
        Pass(CType::kPointer, texts);
        Pass(CType::kPointer,
             builder_.Emit(Op::kAdd, {texts, builder_.Emit(Op::kMultiply, {count, Value::Int(kWordSize)})}));
        return Pass(CType::kInt64, count);
      }
      case abi::Kind::kResource:
        return Pass(CType::kPointer, builder_.Emit(Op::kResourceHandle, {argument}));
      default:
        return Pass(ScalarType(view.kind), argument);
    }
  }

  void FreeLoans() {
    for (const Value loan : loans_) builder_.Emit(Op::kFreeLoan, {loan});
  }

  void CheckLoans() {
    for (const Value loan : loans_) {
      If(IsZero(loan), [&] {
        FreeLoans();
        DropConsumed();
        Violate("was given a list too long to find memory for");
      });
    }
  }

  Value Call(CType result) {
    const ExternId callee = builder_.program().AddExtern({function_.symbol, std::move(types_), result});
    const Value returned = builder_.CallC(callee, std::move(values_));
    FreeLoans();
    return returned;
  }

  /// Releases what the adapter left in the result, if anything.
  void ReleaseResult() {
    const abi::View& view = function_.result;
    if (view.kind != abi::Kind::kResource && !abi::IsBuffer(view.kind)) return;
    const Value address = ResultAddress();
    If(builder_.Emit(Op::kNotEqual, {address, Value::Int(0)}), [&] {
      ProgramBuilder& program = builder_.program();
      if (view.kind == abi::Kind::kResource) {
        builder_.CallC(program.program().classes[Index(classes_.result)].release, {address});
      } else if (view.release_length) {
        builder_.CallC(program.AddExtern({view.release, {CType::kPointer, CType::kInt64}}), {address, ResultLength()});
      } else {
        builder_.CallC(program.AddExtern({view.release, {CType::kPointer}}), {address});
      }
    });
  }

  void ThrowDeclaredError() {
    ReleaseResult();
    const Value code = builder_.Emit(Op::kNativeErrorCode, {record_, status_});
    builder_.Throw(builder_.New(classes_.error, {code, builder_.Emit(Op::kNativeErrorMessage, {record_})}));
  }

  Value CheckScalar(Value value) {
    IfOutOfRange(function_.result, value, [&] { Violate("returned a value outside its declared range"); });
    if (function_.result.kind != abi::Kind::kBool) return value;
    If(builder_.Emit(Op::kGreater, {value, Value::Int(1)}),
       [&] { Violate("returned a bool that is neither 0 nor 1"); });
    return builder_.Emit(Op::kNotEqual, {value, Value::Int(0)});
  }

  Value TakeResource() {
    const Value handle = ResultAddress();
    If(IsZero(handle), [&] { Violate("succeeded but returned a null resource"); });
    const Value resource = builder_.New(classes_.result);
    builder_.Emit(Op::kResourceSetHandle, {resource, handle});
    return resource;
  }

  /// Copies a buffer, and releases it whether or not the copy succeeds.
  Value TakeBuffer(Op adopt) {
    const BlockId outer = builder_.handler();
    const BlockId refused = builder_.AddBlock();
    builder_.SetHandler(refused);
    const Value copy = builder_.Emit(adopt, {ResultAddress(), ResultLength(), Symbol()});
    builder_.SetHandler(outer);
    const BlockId copied = builder_.block();

    builder_.Enter(refused);
    const Value error = builder_.Emit(Op::kCatch);
    ReleaseResult();
    builder_.Rethrow(error);

    builder_.Enter(copied);
    ReleaseResult();
    return copy;
  }

  Value TakeResult() {
    switch (function_.result.kind) {
      case abi::Kind::kI64:
        return CheckScalar(builder_.Emit(Op::kPeekInt, {result_}));
      case abi::Kind::kI32:
        return CheckScalar(builder_.Emit(Op::kPeekInt32, {result_}));
      case abi::Kind::kBool:
        return CheckScalar(builder_.Emit(Op::kPeekByte, {result_}));
      case abi::Kind::kF64:
        return builder_.Emit(Op::kPeekFloat, {result_});
      case abi::Kind::kUtf8:
        return TakeBuffer(Op::kAdoptText);
      case abi::Kind::kBytes:
        return TakeBuffer(Op::kAdoptBytes);
      case abi::Kind::kF64List:
        return TakeBuffer(Op::kAdoptFloats);
      case abi::Kind::kResource:
        return TakeResource();
      default:
        return {};
    }
  }

  FunctionBuilder& builder_;
  const abi::Function& function_;
  const std::vector<Value>& arguments_;
  NativeClasses classes_;

  /// The addresses of the outputs, and the rest of what only a function with a status has.
  Value result_;
  Value length_;
  Value record_;
  Value status_;
  BlockId failure_ = kNoBlock;
  std::vector<CType> types_;
  std::vector<Value> values_;
  std::vector<Value> loans_;
};

}  // namespace

Value CallNative(FunctionBuilder& builder, const abi::Function& function, const std::vector<Value>& arguments,
                 NativeClasses classes) {
  return NativeCall(builder, function, arguments, classes).Emit();
}

}  // namespace august::ir
