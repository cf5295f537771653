#include "abi/watch/calls.h"

#include <cstdlib>
#include <cstring>
#include <deque>
#include <set>
#include <utility>

#include "abi/include/aug_handle.h"
#include "abi/watch/callbacks.h"
#include "abi/watch/heap.h"
#include "abi/watch/leaks.h"
#include "abi/watch/loans.h"
#include "abi/watch/trampolines.h"
#include "support/text.h"

namespace august::watch {
namespace {

using abi::Role;

/// Fills the part of an error record that the second profile does not zero. No UTF-8 has this byte.
constexpr char kUnwritten = '\xFF';

struct Function {
  std::string symbol;
  std::vector<Parameter> parameters;
  Address real = 0;
  bool was_called = false;
  bool has_failed = false;
};

/// By the number of their entry.
std::deque<Function>& Functions() {
  return Immortal<std::deque<Function>>();
}

/// The results that the program holds.
std::multiset<Address>& Held() {
  return Immortal<std::multiset<Address>>();
}

/// The loans of this thread's last call, if its result may point into them. August copies that before its next call.
std::vector<Address>& LingeringLoans() {
  static thread_local auto* loans = new std::vector<Address>;
  return *loans;
}

void Finish() {
  Inside inside;
  if (const char* symbol = CurrentCall().symbol) Stop("exit", symbol);

  LogLeaks({Held().begin(), Held().end()});
  Log(kFinished, "");
}

size_t ItemSize(abi::Kind kind) {
  return abi::RowOf(kind).machine == abi::Machine::kByte ? 1 : sizeof(Address);
}

/// What happens around one call. It lives and dies Inside.
class Watch {
 public:
  Watch(Function& function, Registers& registers, Address* stack) : function_(function) {
    if (!std::exchange(function.was_called, true)) Log(kCalled, symbol());
    for (Address loan : std::exchange(LingeringLoans(), {})) EndLoan(loan);

    Locate(registers, stack);
    for (size_t index = 0; index < arguments_.size(); ++index) {
      if (!function.parameters[index].Has(Parameter::kOutput)) Prepare(index);
    }
  }

  Call call() const { return {symbol(), released_}; }
  size_t stack_count() const { return stack_count_; }

  void Conclude(Address returned) {
    const bool failed = record_ != 0 && static_cast<int32_t>(returned) != 0;
    for (size_t index = 0; index < arguments_.size(); ++index) {
      if (function_.parameters[index].Has(Parameter::kOutput)) CheckOutput(index, failed);
    }
    if (failed) CheckRecord(*At<aug_native_error_v1>(record_));

    for (const Changeable& loan : changeable_) std::memcpy(At<void>(loan.original), At<void>(loan.copy), loan.size);
    for (Address loan : loans_) result_may_use_loans_ ? LingeringLoans().push_back(loan) : EndLoan(loan);
  }

 private:
  /// A loan whose changes go back to the program.
  struct Changeable {
    Address original;
    Address copy;
    size_t size;
  };

  const char* symbol() const { return function_.symbol.c_str(); }
  /// The real function will get it as it is left here.
  Address& Argument(size_t index) const { return *arguments_[index]; }
  Address Output(size_t index) const { return *At<Address>(Argument(index)); }

  /// Floats and integers fill their own registers in order, and the rest of both follow each other on the stack.
  void Locate(Registers& registers, Address* stack) {
    size_t integers = 0;
    size_t floats = 0;
    for (const Parameter& parameter : function_.parameters) {
      const bool is_float =
          parameter.role == Role::kNumber && parameter.kind == abi::Kind::kF64 && !parameter.Has(Parameter::kOutput);
      if (is_float && floats < kFloatRegisterCount) {
        arguments_.push_back(&registers.floats[floats++]);
      } else if (!is_float && integers < kIntegerRegisterCount) {
        arguments_.push_back(&registers.integers[integers++]);
      } else {
        arguments_.push_back(&stack[stack_count_++]);
      }
    }
  }

  Address LendCopy(Address original, size_t size, size_t index, Lent what = Lent::kInput) {
    const Address copy = Lend(size, 1, what, symbol(), function_.parameters[index].purpose.c_str(), original);
    if (copy == 0) Stop("not-watched", symbol(), "there is no memory for a copy of its input");

    if (what != Lent::kInput) changeable_.push_back({original, copy, size});
    return loans_.emplace_back(copy);
  }

  /// How many bytes after a text the adapter may read.
  size_t Terminator(size_t index) const {
    const Parameter& parameter = function_.parameters[index];
    const bool is_text = parameter.kind == abi::Kind::kUtf8 || parameter.kind == abi::Kind::kUtf8List;
    return is_text && parameter.Has(Parameter::kSecondProfile) ? 1 : 0;
  }

  void Prepare(size_t index) {
    const Parameter& parameter = function_.parameters[index];
    if (parameter.role == Role::kErrorRecord) return LendRecord(index);
    // An optional that is absent has no address.
    if (Argument(index) == 0) return;

    if (parameter.role == Role::kItems) {
      const size_t size = Argument(index + 1) * ItemSize(parameter.kind) + Terminator(index);
      Argument(index) =
          LendCopy(Argument(index), size, index, parameter.Has(Parameter::kBorrowed) ? Lent::kList : Lent::kInput);
    }
    if (parameter.role == Role::kTexts) LendTexts(index);
    if (parameter.role == Role::kHost) Argument(index) = WatchCallback(Argument(index), Argument(index + 1), symbol());
    if (parameter.role == Role::kResource) TakeBack(Argument(index), parameter.Has(Parameter::kConsumed));
    if (parameter.role == Role::kReleased) TakeBack(Argument(index), true);
  }

  void LendRecord(size_t index) {
    auto& record = *At<aug_native_error_v1>(Argument(index));
    if (function_.parameters[index].Has(Parameter::kSecondProfile)) {
      std::memset(record.message, kUnwritten, sizeof record.message);
    }
    record_ = Argument(index) = LendCopy(Argument(index), sizeof record, index, Lent::kErrorRecord);
  }

  void LendTexts(size_t index) {
    const size_t count = Argument(index + 2);
    std::vector<Address> texts(count);
    for (size_t i = 0; i < count; ++i) {
      const size_t size = At<uint64_t>(Argument(index + 1))[i] + Terminator(index);
      texts[i] = LendCopy(At<Address>(Argument(index))[i], size, index);
    }

    Argument(index) = LendCopy(reinterpret_cast<Address>(texts.data()), count * sizeof(Address), index);
    Argument(index + 1) = LendCopy(Argument(index + 1), count * sizeof(uint64_t), index + 1);
  }

  /// A result comes back to the adapter, to be used or to be ended.
  void TakeBack(Address pointer, bool ends) {
    Blocks::value_type* entry = FindBlock(pointer);
    if (entry && entry->second.freed) {
      Stop(ends ? "double-release" : "freed-resource", symbol(), "it was already " + FreedIn(entry->second));
    }
    if (!ends) return;

    if (auto held = Held().find(pointer); held != Held().end()) Held().erase(held);
    if (entry) entry->second.released_by = symbol();
    released_ = pointer;
  }

  void CheckOutput(size_t index, bool failed) {
    const Parameter& parameter = function_.parameters[index];
    if (parameter.role != Role::kItems && parameter.role != Role::kTexts && parameter.role != Role::kResource) return;
    const Address pointer = Output(index);
    const bool is_ours = parameter.role == Role::kResource || parameter.Has(Parameter::kReleased);
    // August does not look at what the adapter keeps, after a failure.
    if (pointer == 0 || (failed && !is_ours)) return;

    if (is_ours && IsInput(pointer)) StopDangling(failed, "into an input");
    const size_t count =
        failed || parameter.role == Role::kResource ? 0 : Output(index + (parameter.role == Role::kTexts ? 2 : 1));
    CheckExtent(parameter, pointer, count, ItemSize(parameter.kind), failed);
    if (parameter.role == Role::kTexts && count != 0) CheckTexts(index, count);

    if (parameter.Has(Parameter::kHandle) && At<aug_handle_v2>(pointer)->tag != AUG_HANDLE_TAG) {
      Stop("handle-record", symbol());
    }
    if (is_ours) Held().insert(pointer);
  }

  void CheckTexts(size_t index, size_t count) {
    const Parameter& parameter = function_.parameters[index];
    const Address lengths = Output(index + 1);
    // August itself refuses a null array or text that has a length.
    if (lengths == 0) return;

    CheckExtent(parameter, lengths, count, sizeof(uint64_t), false);
    for (size_t i = 0; i < count; ++i) {
      CheckExtent(parameter, At<Address>(Output(index))[i], At<uint64_t>(lengths)[i], 1, false);
    }
  }

  /// Sees that `count` items can be read at `pointer`, if it is in memory that we know.
  void CheckExtent(const Parameter& parameter, Address pointer, size_t count, size_t item_size, bool failed) {
    size_t room = SIZE_MAX;
    if (const Blocks::value_type* entry = FindBlock(pointer)) {
      if (entry->second.freed) StopDangling(failed, "to memory " + FreedIn(entry->second));
      room = entry->first + entry->second.size - pointer;
    } else if (const Loan* loan = FindLoan(pointer)) {
      if (loan->ended) StopDangling(failed, std::string("into ") + loan->what + ", which is gone");
      room = pointer < loan->copy + loan->size ? loan->copy + loan->size - pointer : 0;
      result_may_use_loans_ = true;
    }

    if (count <= room / item_size) return;
    const std::string of = parameter.purpose == "the result" ? "" : " of " + parameter.purpose;
    Stop("result-length", symbol(),
         "the length" + of + " is " + std::to_string(count) + ", and there is room for " +
             std::to_string(room / item_size));
  }

  [[noreturn]] void StopDangling(bool failed, const std::string& where) const {
    Stop("dangling-output", symbol(),
         (failed ? "the call failed, and left a pointer " : "the call succeeded, with a pointer ") + where);
  }

  void CheckRecord(const aug_native_error_v1& record) {
    if (!std::exchange(function_.has_failed, true)) Log(kFailed, symbol());

    std::string_view room(reinterpret_cast<const char*>(record.message), sizeof record.message);
    if (record.message_length > room.size()) {
      Log("error-record", symbol(), "`message_length` is " + std::to_string(record.message_length) + ", above 512");
    } else if (size_t bad = FindInvalidUtf8(room.substr(0, record.message_length)); bad != std::string_view::npos) {
      Log("error-record", symbol(), "the message is not UTF-8 at byte " + std::to_string(bad));
    } else if (record.message_length == 0 && room[0] != '\0' && room[0] != kUnwritten) {
      Log("error-record", symbol(), "there is a message, but `message_length` is 0");
    } else if (record.message_length == 0) {
      Log("no-message", symbol());
    }
  }

  Function& function_;
  /// Where each argument is: in a saved register, or on the caller's stack.
  std::vector<Address*> arguments_;
  size_t stack_count_ = 0;

  std::vector<Address> loans_;
  std::vector<Changeable> changeable_;
  bool result_may_use_loans_ = false;
  Address released_ = 0;
  /// The copy of the error record that the adapter gets; 0 for none.
  Address record_ = 0;
};

Watch* Begin(size_t number, Registers& registers, Address* stack) {
  Inside inside;
  // Not at load time: by now the program has set its own handlers, and exit functions run in reverse order.
  static bool started = false;
  if (!std::exchange(started, true)) {
    CatchSignals();
    std::atexit(Finish);
  }
  return new Watch(Functions()[number], registers, stack);
}

}  // namespace

void Intercept(size_t number, Registers* registers, Address* stack) {
  Watch* watch = Begin(number, *registers, stack);

  const Call outer = std::exchange(CurrentCall(), watch->call());

  // The result takes the place of an argument, and the watch still needs those.
  Registers forwarded = *registers;
  Forward(&forwarded, stack, watch->stack_count(), Functions()[number].real);
  CurrentCall() = outer;

  Inside inside;
  watch->Conclude(forwarded.integers[0]);
  delete watch;
  *registers = forwarded;
}

Address Wrap(const std::string& symbol, std::vector<Parameter> parameters, Address real) {
  const Address entry = EntryAt(Functions().size());
  if (entry == 0) Stop("not-watched", symbol.c_str(), "the tests call too many functions");

  Functions().push_back({symbol, std::move(parameters), real});
  return entry;
}

}  // namespace august::watch
