#include "compiler/ir/native_callback.h"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "runtime/layout.h"

namespace august::ir {
namespace {

class EntryWriter {
 public:
  EntryWriter(ProgramBuilder& program, FunctionId function, const abi::Callback& callback, const NativeTypes& types)
      : code_(program, function), callback_(callback), types_(types), plan_(abi::PlanOf(callback)) {}

  void Write() {
    // The adapter may refuse the call. So does the runtime if the method is running, since it has `self` to itself.
    const Value words = code_.Emit(Op::kCallbackWords);
    If(code_, code_.Emit(Op::kEqual, {words, Value::Int(0)}), [&] {
      const Value reentered =
          code_.program().Text(fmt::format("`{}` was called again before it had returned", plan_.symbol));
      ThrowBadData(code_, types_.classes.at(callback_.error), code_.Emit(Op::kCallbackRefusal, {reentered}));
    });

    for (size_t index = 0; index < plan_.parameters.size(); ++index) {
      cells_.push_back(code_.Emit(Op::kAdd, {words, Value::Int(static_cast<int64_t>(index * sizeof(runtime::Word)))}));
    }

    const std::vector<Value> arguments = ReceiveArguments();
    SendResult(CallMethod(arguments));
    code_.Return(Value::Null());
  }

 private:
  void Throw(const std::string& message) {
    ThrowBadData(code_, types_.classes.at(callback_.error), code_.program().Text(message));
  }

  /// Emits `body`, and `recover` for when that fails.
  void Guard(const std::function<void()>& body, const std::function<void(Value error)>& recover) {
    const BlockId failed = code_.AddBlock();
    code_.SetHandler(failed);
    body();
    code_.SetHandler(kNoBlock);
    const BlockId succeeded = code_.block();

    code_.Enter(failed);
    recover(code_.Emit(Op::kCatch));
    code_.Enter(succeeded);
  }

  /// What the library passes comes from outside, as a file's text does, so a fault in it is the package's error.
  void GuardInput(const Planned& input, const std::function<void()>& body) {
    bool has_text = false;
    abi::ForEachView(*input.view, [&](const abi::View& view) {
      has_text |= view.kind == abi::Kind::kUtf8 || view.kind == abi::Kind::kUtf8List;
    });

    Guard(body, [&](Value) {
      EndLoans();
      Throw(fmt::format("`{}` was given an invalid `{}`{}", plan_.symbol, input.label,
                        has_text ? ": text must be UTF-8" : ""));
    });
  }

  std::vector<Value> ReceiveArguments() {
    Receiver receiver(code_, plan_, types_, cells_);
    for (const Planned& input : plan_.inputs) GuardInput(input, [&] { receiver.Copy(input); });
    if (receiver.has_copied()) code_.Emit(Op::kPoll);

    std::vector<Value> arguments = {code_.Parameter(0)};
    for (const Planned& input : plan_.inputs) {
      if (input.view->kind == abi::Kind::kResource) lent_.push_back(receiver.Wrap(input));
      GuardInput(input, [&] { arguments.push_back(receiver.Build(input)); });
    }
    return arguments;
  }

  /// The resources are the library's. Emptied, they release nothing when the collector finds them.
  void EndLoans() {
    for (const Value resource : lent_) {
      If(code_, IsSet(code_, resource), [&] { code_.Emit(Op::kResourceSetHandle, {resource, Value::Int(0)}); });
    }
  }

  Value CallMethod(const std::vector<Value>& arguments) {
    Value result;
    Guard([&] { result = code_.CallMethod(types_.methods.at(callback_.identity()), arguments); },
          [&](Value error) {
            EndLoans();
            code_.Rethrow(error);
          });
    EndLoans();
    return result;
  }

  void SendResult(Value result) {
    Sender sender(code_, plan_);
    sender.Check(plan_.result, result, [&](const Planned& part) {
      const std::string what = part.label.empty() ? "the result" : fmt::format("`{}` in the result", part.label);
      Throw(fmt::format("{} of `{}` must be {}", what, plan_.symbol, DescribeRange(*part.view)));
    });
    sender.Lend(plan_.result, result);

    for (size_t index = 0; index < cells_.size(); ++index) {
      if (plan_.parameters[index].is_output) code_.Emit(Op::kPoke, {cells_[index], sender.words()[index]});
    }
  }

  FunctionBuilder code_;
  const abi::Callback& callback_;
  const NativeTypes& types_;
  const abi::CallPlan plan_;
  /// The address of each word.
  std::vector<Value> cells_;
  std::vector<Value> lent_;
};

}  // namespace

Value CallbackEntry(ProgramBuilder& program, const abi::Callback& callback, const NativeTypes& types) {
  const FunctionId function = program.AddFunction(callback.name + "." + callback.method, {Type::kRef}, Type::kRef, {});
  EntryWriter(program, function, callback, types).Write();
  return {Value::Form::kFunction, Type::kVoid, Index(function)};
}

}  // namespace august::ir
