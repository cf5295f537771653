#include "abi/watch/calls.h"

#include <ffi.h>

#include <cstdlib>
#include <set>
#include <utility>
#include <vector>

#include "abi/include/aug_native.h"
#include "abi/watch/heap.h"
#include "abi/watch/leaks.h"
#include "abi/watch/loans.h"
#include "abi/watch/protocol.h"
#include "support/text.h"

namespace august::watch {
namespace {

struct Function {
  std::string symbol;
  std::vector<Slot> parameters;
  Address real = 0;
  std::vector<ffi_type*> types;
  ffi_cif interface = {};
  bool was_called = false;
  bool has_failed = false;
};

std::vector<ffi_type*> TypesOf(Slot slot) {
  switch (slot) {
    case Slot::kVoid:
      return {&ffi_type_void};
    case Slot::kInt64:
      return {&ffi_type_sint64};
    case Slot::kInt32:
      return {&ffi_type_sint32};
    case Slot::kDouble:
      return {&ffi_type_double};
    case Slot::kByte:
      return {&ffi_type_uint8};
    case Slot::kBytes:
    case Slot::kFloats:
      return {&ffi_type_pointer, &ffi_type_uint64};
    case Slot::kTexts:
      return {&ffi_type_pointer, &ffi_type_pointer, &ffi_type_uint64};
    case Slot::kBytesOut:
    case Slot::kFloatsOut:
      return {&ffi_type_pointer, &ffi_type_pointer};
    default:
      return {&ffi_type_pointer};
  }
}

/// The results that the program holds.
std::multiset<Address>& Held() {
  static auto* held = new std::multiset<Address>;
  return *held;
}

void Finish() {
  Inside inside;
  if (const char* symbol = CurrentCall().symbol) Stop("exit", symbol);
  LogLeaks({Held().begin(), Held().end()});
  Log(kFinished, "");
}

std::string FreedIn(const Block& block) {
  return block.freed_in ? std::string("freed in `") + block.freed_in + "`" : "freed between calls";
}

/// What happens around one call. It lives and dies Inside.
class Watch {
 public:
  Watch(Function& function, void** arguments) : function_(function), arguments_(arguments) {
    if (!std::exchange(function.was_called, true)) Log(kCalled, symbol());
    size_t index = 0;
    for (Slot slot : function.parameters) {
      Prepare(slot, index);
      index += TypesOf(slot).size();
    }
  }

  Call call() const { return {symbol(), released_}; }

  void Conclude(const void* returned) {
    bool failed = record_ != 0 && *static_cast<const int32_t*>(returned) != 0;
    if (output_ != 0) CheckOutput(failed);
    if (failed) CheckRecord(*At<aug_native_error_v1>(record_));
    if (record_ != 0) *At<aug_native_error_v1>(program_record_) = *At<aug_native_error_v1>(record_);
    for (Address loan : loans_) EndLoan(loan);
  }

 private:
  const char* symbol() const { return function_.symbol.c_str(); }
  /// A pointer or a length, which the real function will get as it is left here.
  Address& Argument(size_t index) const { return *static_cast<Address*>(arguments_[index]); }

  Address LendCopy(Address original, size_t size, size_t index, bool writable = false) {
    return loans_.emplace_back(Lend(original, size, writable, symbol(), index + 1));
  }

  void Prepare(Slot slot, size_t index) {
    size_t item_size = slot == Slot::kFloats || slot == Slot::kFloatsOut ? sizeof(double) : 1;
    switch (slot) {
      case Slot::kBytes:
      case Slot::kFloats:
        Argument(index) = LendCopy(Argument(index), Argument(index + 1) * item_size, index);
        break;
      case Slot::kTexts:
        LendTexts(index);
        break;
      case Slot::kResource:
      case Slot::kConsumed:
      case Slot::kReleased:
        Pass(slot, Argument(index));
        break;
      case Slot::kBytesOut:
      case Slot::kFloatsOut:
        length_ = Argument(index + 1);
        item_size_ = item_size;
        [[fallthrough]];
      case Slot::kResourceOut:
        output_ = Argument(index);
        break;
      case Slot::kErrorRecord:
        program_record_ = Argument(index);
        record_ = Argument(index) = LendCopy(program_record_, sizeof(aug_native_error_v1), index, true);
        break;
      default:
        break;
    }
  }

  void LendTexts(size_t index) {
    size_t count = Argument(index + 2);
    std::vector<Address> texts(count);
    for (size_t i = 0; i < count; ++i) {
      texts[i] = LendCopy(At<Address>(Argument(index))[i], At<uint64_t>(Argument(index + 1))[i], index);
    }
    Argument(index) = LendCopy(reinterpret_cast<Address>(texts.data()), count * sizeof(Address), index);
    Argument(index + 1) = LendCopy(Argument(index + 1), count * sizeof(uint64_t), index + 1);
  }

  /// A result comes back to the adapter.
  void Pass(Slot slot, Address pointer) {
    Blocks::value_type* entry = FindBlock(pointer);
    if (entry && entry->second.freed) {
      Stop(slot == Slot::kResource ? "freed-resource" : "double-release", symbol(),
           "it was already " + FreedIn(entry->second));
    }
    if (slot == Slot::kResource) return;
    if (auto held = Held().find(pointer); held != Held().end()) Held().erase(held);
    if (entry) entry->second.released_by = symbol();
    released_ = pointer;
  }

  void CheckOutput(bool failed) {
    Address pointer = *At<Address>(output_);
    if (pointer == 0) return;
    std::string when = failed ? "the call failed, and left a pointer " : "the call succeeded, with a pointer ";
    if (IsLent(pointer)) Stop("dangling-output", symbol(), when + "into an input");
    if (Blocks::value_type* entry = FindBlock(pointer)) {
      if (entry->second.freed) Stop("dangling-output", symbol(), when + "to memory " + FreedIn(entry->second));
      size_t room = (entry->first + entry->second.size - pointer) / item_size_;
      if (!failed && length_ != 0 && *At<uint64_t>(length_) > room) {
        Stop("result-length", symbol(),
             "the length is " + std::to_string(*At<uint64_t>(length_)) + ", and there is room for " +
                 std::to_string(room));
      }
    }
    Held().insert(pointer);
  }

  void CheckRecord(const aug_native_error_v1& record) {
    if (!std::exchange(function_.has_failed, true)) Log(kFailed, symbol());
    std::string_view room(reinterpret_cast<const char*>(record.message), sizeof record.message);
    if (record.message_length > room.size()) {
      Log("error-record", symbol(), "`message_length` is " + std::to_string(record.message_length) + ", above 512");
    } else if (size_t bad = FindInvalidUtf8(room.substr(0, record.message_length)); bad != std::string_view::npos) {
      Log("error-record", symbol(), "the message is not UTF-8 at byte " + std::to_string(bad));
    } else if (record.message_length == 0 && room[0] != '\0') {
      Log("error-record", symbol(), "there is a message, but `message_length` is 0");
    } else if (record.message_length == 0) {
      Log("no-message", symbol());
    }
  }

  Function& function_;
  void** arguments_;
  std::vector<Address> loans_;
  Address released_ = 0;
  /// Where the result's pointer and length go; 0 for none.
  Address output_ = 0;
  Address length_ = 0;
  size_t item_size_ = 1;
  /// The program's error record, and the copy that the adapter gets.
  Address program_record_ = 0;
  Address record_ = 0;
};

Watch* Begin(Function& function, void** arguments) {
  Inside inside;
  // Not at load time: by now the program has set its own handlers, and exit functions run in reverse order.
  static bool started = false;
  if (!std::exchange(started, true)) {
    CatchSignals();
    std::atexit(Finish);
  }
  return new Watch(function, arguments);
}

void Intercept(ffi_cif* interface, void* returned, void** arguments, void* data) {
  Function& function = *static_cast<Function*>(data);
  Watch* watch = Begin(function, arguments);
  CurrentCall() = watch->call();
  ffi_call(interface, reinterpret_cast<void (*)()>(function.real), returned, arguments);
  CurrentCall() = {};
  Inside inside;
  watch->Conclude(returned);
  delete watch;
}

}  // namespace

Address Wrap(const std::string& symbol, const std::string& slots, Address real) {
  // These serve until the process ends.
  auto* function = new Function{.symbol = symbol, .real = real};
  for (char letter : slots.substr(1)) {
    std::vector<ffi_type*> types = TypesOf(function->parameters.emplace_back(static_cast<Slot>(letter)));
    function->types.insert(function->types.end(), types.begin(), types.end());
  }
  void* code = nullptr;
  auto* closure = static_cast<ffi_closure*>(ffi_closure_alloc(sizeof(ffi_closure), &code));
  if (!closure ||
      ffi_prep_cif(&function->interface, FFI_DEFAULT_ABI, static_cast<unsigned>(function->types.size()),
                   TypesOf(static_cast<Slot>(slots[0]))[0], function->types.data()) != FFI_OK ||
      ffi_prep_closure_loc(closure, &function->interface, Intercept, function, code) != FFI_OK) {
    Stop("not-watched", symbol.c_str(), "libffi cannot wrap it");
  }
  return reinterpret_cast<Address>(code);
}

}  // namespace august::watch
