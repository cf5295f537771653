#include "compiler/ir/native_call.h"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "abi/generated.h"
#include "compiler/ir/native_callback.h"
#include "runtime/layout.h"

namespace august::ir {
namespace {

using abi::Ownership;
using abi::Role;

CType CTypeOf(abi::Machine machine) {
  constexpr CType kTypes[] = {CType::kVoid,  CType::kByte,   CType::kInt32,
                              CType::kInt64, CType::kDouble, CType::kPointer};
  return kTypes[Index(machine)];
}

class NativeCall {
 public:
  NativeCall(FunctionBuilder& code, const abi::Descriptor& descriptor, const abi::Function& function,
             const std::vector<Value>& arguments, const NativeTypes& types)
      : code_(code),
        descriptor_(descriptor),
        function_(function),
        arguments_(arguments),
        lent_(arguments),
        types_(types),
        plan_(abi::PlanOf(function)),
        cells_(MakeCells()),
        sender_(code, plan_, [this](const abi::View& view, Value object) { return MakeToken(view, object); }),
        receiver_(code, plan_, types, cells_) {}

  Value Emit() {
    for (size_t index = 0; index < arguments_.size(); ++index) {
      sender_.Check(plan_.inputs[index], arguments_[index], [&](const Planned& part) { Reject(part); });
    }

    const Value returned = Call();
    if (function_.status == abi::Status::kDirect) {
      sender_.EndLoans();
      return receiver_.CheckNumber(plan_.result, returned);
    }

    if (function_.result.kind == abi::Kind::kResource) resource_ = receiver_.Wrap(plan_.result);
    WithCleanUp([&] {
      if (plan_.reenters) If(code_, IsSet(code_, thrown_), [&] { code_.Rethrow(thrown_); });
      If(code_, IsSet(code_, returned), [&] { ThrowFailure(returned); });
      receiver_.Copy(plan_.result);
    });

    if (resource_.IsLocal() && plan_.result.present) {
      If(code_, code_.Emit(Op::kNot, {receiver_.IsPresent(plan_.result)}), [&] { code_.Emit(Op::kDrop, {resource_}); });
    }
    if (receiver_.has_copied()) code_.Emit(Op::kPoll);
    return receiver_.Build(plan_.result);
  }

 private:
  /// Room in the frame for each out-parameter and the error record.
  std::vector<Value> MakeCells() {
    std::vector<Value> cells(plan_.parameters.size());
    for (size_t index = 0; index < cells.size(); ++index) {
      if (plan_.parameters[index].is_output) cells[index] = code_.Scratch(sizeof(runtime::Word));
      if (plan_.parameters[index].role == Role::kErrorRecord) cells[index] = MakeErrorRecord();
    }
    return cells;
  }

  Value MakeErrorRecord() {
    // Zeroing the message takes longer than a small call. The first profile promises it, but generated code never reads
    // the record and always says how much of the message it wrote, so it cannot tell.
    if (descriptor_.profile == abi::Profile::kFirst && !abi::IsGenerated(descriptor_, function_)) {
      return code_.Scratch(abi::kErrorRecordSize);
    }

    // The code and the message's length are its first word.
    const Value record = code_.RawScratch(abi::kErrorRecordSize);
    code_.Emit(Op::kPoke, {record, Value::Int(0)});
    return record;
  }

  void Reject(const Planned& input) {
    for (size_t index = 0; index < arguments_.size(); ++index) {
      if (function_.params[index].ownership == Ownership::kConsume) code_.Emit(Op::kDrop, {arguments_[index]});
    }

    const abi::View& view = *input.view;
    std::string rule = fmt::format("was given `{}` after it was moved or released", input.label);
    if (view.kind != abi::Kind::kResource) {
      if (!function_.error.empty()) {
        return ThrowBadData(code_, types_.classes.at(function_.error),
                            code_.program().Text(fmt::format("`{}` must be {}", input.label, DescribeRange(view))));
      }
      rule = fmt::format("was given `{}` outside its declared range: it must be {}", input.label, DescribeRange(view));
    }
    Violate(code_, function_.symbol, code_.program().Text(rule));
  }

  Value MakeToken(const abi::View& view, Value object) {
    const Value entry = CallbackEntry(code_.program(), *descriptor_.FindCallback(view.callback), types_);
    return code_.Emit(Op::kCallbackNew, {entry, object, Value::Bool(view.ownership == Ownership::kConsume)});
  }

  /// Whether the function gets a copy of this input. A callback that some handle keeps may hold the same list, which
  /// the checker cannot see, and by growing it would move its items from under C.
  bool IsCopied(size_t input) const {
    const abi::Kind kind = function_.params[input].kind;
    return plan_.reenters && (kind == abi::Kind::kUtf8List || abi::IsNumberList(kind));
  }

  void CopyLists() {
    for (size_t index = 0; index < arguments_.size(); ++index) {
      if (!IsCopied(index)) continue;
      const Value list = arguments_[index];
      lent_[index] = code_.Emit(Op::kCopy, {list});
      If(code_, IsSet(code_, list), [&] { code_.Assign(lent_[index], code_.Emit(Op::kListCopy, {list})); });
    }
  }

  /// Stores the numbers of `copy` in `list`, as far as both reach.
  void CopyBack(Value copy, Value list) {
    const Value count = code_.Emit(Op::kCopy, {code_.Emit(Op::kListLength, {copy})});
    const Value room = code_.Emit(Op::kListLength, {list});
    If(code_, code_.Emit(Op::kLess, {room, count}), [&] { code_.Assign(count, room); });

    const Value items = code_.Emit(Op::kLendFloats, {list});
    const Value index = code_.Emit(Op::kCopy, {Value::Int(0)});
    const BlockId test = code_.AddBlock();
    code_.Jump(test);
    code_.Enter(test);
    If(code_, code_.Emit(Op::kLess, {index, count}), [&] {
      const Value offset = code_.Emit(Op::kMultiply, {index, Value::Int(sizeof(runtime::Word))});
      const Value item = code_.Emit(Op::kListItem, {copy, index}, Type::kInt);
      code_.Emit(Op::kPoke, {code_.Emit(Op::kAdd, {items, offset}), item});
      code_.Assign(index, code_.Emit(Op::kAdd, {index, Value::Int(1)}));
      code_.Jump(test);
    });
  }

  /// Lends the inputs, calls the function, and gives what that returns.
  Value Call() {
    CopyLists();
    const Value reentry = plan_.reenters ? code_.Scratch(sizeof(runtime::Reentry)) : Value{};
    if (plan_.reenters) code_.Emit(Op::kReentryBegin, {reentry, Value::Bool(function_.runs_callbacks)});

    for (size_t index = 0; index < arguments_.size(); ++index) sender_.Lend(plan_.inputs[index], lent_[index]);
    for (size_t index = 0; index < arguments_.size(); ++index) {
      const abi::View& view = function_.params[index];
      if (view.kind != abi::Kind::kResource || view.ownership != Ownership::kConsume) continue;
      If(code_, IsSet(code_, arguments_[index]),
         [&] { code_.Emit(Op::kResourceSetHandle, {arguments_[index], Value::Int(0)}); });
    }

    Extern callee = {.symbol = plan_.symbol, .result = CTypeOf(plan_.returned)};
    std::vector<Value> passed;
    for (size_t index = 0; index < plan_.parameters.size(); ++index) {
      const bool is_cell = cells_[index].IsLocal();
      callee.parameters.push_back(is_cell ? CType::kPointer : CTypeOf(plan_.parameters[index].machine));
      passed.push_back(is_cell ? cells_[index] : sender_.words()[index]);
    }
    const Value returned = code_.CallC(code_.program().AddExtern(callee), std::move(passed));

    if (plan_.reenters) EndReentry(reentry);
    return returned;
  }

  /// ReentryEnd counts as collecting, so whatever is live after it had a root cell throughout the call. The inputs
  /// crossed as bare addresses, and are made to be live for that reason alone.
  void EndReentry(Value reentry) {
    thrown_ = code_.Emit(Op::kReentryEnd, {reentry});

    for (size_t index = 0; index < arguments_.size(); ++index) {
      if (lent_[index].type == Type::kRef) code_.Emit(Op::kKeepAlive, {lent_[index]});

      const Planned& input = plan_.inputs[index];
      if (IsCopied(index) && input.view->ownership == Ownership::kBorrow) {
        If(code_, IsSet(code_, lent_[index]), [&] { CopyBack(lent_[index], arguments_[index]); });
      }
      if (input.view->kind == abi::Kind::kCallback && input.view->ownership == Ownership::kBorrow) {
        code_.Emit(Op::kCallbackEnd, {sender_.words()[input.Find(Role::kToken)]});
      }
    }
  }

  /// A function from the error record and the status to the error, or to the broken rule if there is no error class.
  /// Its message needs a root cell, which in the caller would make every call that succeeds set up a frame.
  FunctionId FailureReader() {
    ProgramBuilder& program = code_.program();
    const std::string name =
        function_.error.empty() ? "failure" : fmt::format("failure.{}", Index(types_.classes.at(function_.error)));
    std::optional<FunctionId>& reader = program.Helper(name);
    if (reader) return *reader;

    reader = program.AddFunction(name, {Type::kInt, Type::kInt}, Type::kRef, {});
    FunctionBuilder code(program, *reader);
    const Value message = code.Emit(Op::kNativeErrorMessage, {code.Parameter(0)});
    if (function_.error.empty()) {
      code.Return(code.Emit(Op::kTextConcat, {program.Text("failed: "), message}));
    } else {
      const Value error_code = code.Emit(Op::kNativeErrorCode, {code.Parameter(0), code.Parameter(1)});
      code.Return(code.New(types_.classes.at(function_.error), {error_code, message}));
    }
    return *reader;
  }

  void ThrowFailure(Value status) {
    const Value failure = code_.Call(FailureReader(), {cells_.back(), status});
    function_.error.empty() ? Violate(code_, function_.symbol, failure) : code_.Throw(failure);
  }

  void CleanUp() {
    receiver_.Release(plan_.result);
    sender_.EndLoans();
    if (plan_.reenters) code_.Emit(Op::kDropCallbacks);
  }

  bool NeedsCleanUp() const {
    bool has_release = false;
    abi::ForEachView(function_.result, [&](const abi::View& view) { has_release |= !view.release.empty(); });
    return has_release || resource_.IsLocal() || sender_.has_loans() || plan_.reenters;
  }

  /// Emits `body` and then CleanUp, which also runs if the body fails.
  void WithCleanUp(const std::function<void()>& body) {
    if (!NeedsCleanUp()) return body();

    const BlockId outer = code_.handler();
    const BlockId failed = code_.AddBlock();
    code_.SetHandler(failed);
    body();
    code_.SetHandler(outer);
    const BlockId succeeded = code_.block();

    code_.Enter(failed);
    const Value error = code_.Emit(Op::kCatch);
    if (resource_.IsLocal()) code_.Emit(Op::kDrop, {resource_});
    CleanUp();
    code_.Rethrow(error);

    code_.Enter(succeeded);
    CleanUp();
  }

  FunctionBuilder& code_;
  const abi::Descriptor& descriptor_;
  const abi::Function& function_;
  const std::vector<Value>& arguments_;
  /// The same, or their copies.
  std::vector<Value> lent_;
  const NativeTypes& types_;
  const abi::CallPlan plan_;

  /// By the plan's parameters: the address that is passed for it, or nothing for an input.
  std::vector<Value> cells_;
  Sender sender_;
  Receiver receiver_;
  /// What a callback threw, and the resource that came back. Either may be null, and is nothing if there can be none.
  Value thrown_;
  Value resource_;
};

}  // namespace

Value CallNative(FunctionBuilder& code, const abi::Descriptor& descriptor, const abi::Function& function,
                 const std::vector<Value>& arguments, const NativeTypes& types) {
  return NativeCall(code, descriptor, function, arguments, types).Emit();
}

}  // namespace august::ir
