// What a native call needs beyond the loans and loads in hot.cpp.

#include "runtime/collections.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

/// `aug_native_error_v1`.
struct ErrorRecord {
  int code;
  unsigned message_length;
  char message[512];
};

/// No address space holds a longer buffer.
constexpr Word kLongestBuffer = Word{1} << 46;

Ref Violate(Context* context, Site site, Ref symbol, View rule) {
  Writer detail;
  detail << "`" << ViewOf(symbol) << "` " << rule;
  Fail(context, site, Builtin::kNativeContractError);
  static_cast<BuiltinError*>(context->error)->detail = NewText(context, detail.view());
  return nullptr;
}

bool CanAllocate(Word size) {
  // The heap gives up when memory runs out, so ask first. Small sizes are not the adapter's fault.
  if (size < Word{1} << 28) return true;
  void* volatile trial = malloc(size);
  const bool succeeded = trial != nullptr;
  free(trial);
  return succeeded;
}

/// Gives the bytes of a returned buffer, or fails.
bool ViewResult(Context* context, Site site, Ref symbol, Int address, Word count, Word item_size, View& bytes) {
  Poll(context);
  if (count == 0) return true;
  if (address == 0) return Violate(context, site, symbol, "returned a null buffer with a length that is not zero");
  if (count > kLongestBuffer || !CanAllocate(count * item_size)) {
    return Violate(context, site, symbol, "returned a length too large to allocate for");
  }
  bytes = {reinterpret_cast<const char*>(address), static_cast<Int>(count * item_size)};
  return true;
}

}  // namespace

Int AugLendTexts(Context*, Ref receiver) {
  const auto* list = static_cast<List*>(receiver);
  auto* words = static_cast<Word*>(malloc((list->length * 2 + 1) * kWordSize));
  for (Int index = 0; words != nullptr && index < list->length; ++index) {
    const View text = ViewOf(ToRef(list->items[index]));
    words[index] = reinterpret_cast<Word>(text.data);
    words[list->length + index] = text.size;
  }
  return reinterpret_cast<Int>(words);
}

void AugFreeLoan(Context*, Int address) {
  free(reinterpret_cast<void*>(address));
}

Ref AugAdoptText(Context* context, Site site, Int address, Int length, Ref symbol) {
  View bytes;
  if (!ViewResult(context, site, symbol, address, length, 1, bytes)) return nullptr;
  return IsUtf8(bytes) ? NewText(context, bytes) : Violate(context, site, symbol, "returned text that is not UTF-8");
}

Ref AugAdoptBytes(Context* context, Site site, Int address, Int length, Ref symbol) {
  View bytes;
  return ViewResult(context, site, symbol, address, length, 1, bytes) ? NewBlob(context, kBytesClass, bytes) : nullptr;
}

Ref AugAdoptFloats(Context* context, Site site, Int address, Int length, Ref symbol) {
  View bytes;
  if (!ViewResult(context, site, symbol, address, length, sizeof(Float), bytes)) return nullptr;
  List* list = NewList(context, Type::kFloat, length);
  list->length = length;
  if (length != 0) memcpy(list->items, bytes.data, bytes.size);
  return list;
}

Int AugNativeErrorCode(Context*, Int record, Int status) {
  const int code = reinterpret_cast<const ErrorRecord*>(record)->code;
  return code != 0 ? code : status;
}

Ref AugNativeErrorMessage(Context* context, Int address) {
  Poll(context);
  const auto* record = reinterpret_cast<const ErrorRecord*>(address);
  const Int capacity = sizeof(record->message);
  const View message(record->message, record->message_length < capacity ? record->message_length : capacity);
  if (message.size == 0) return NewText(context, "The native call failed");
  return NewText(context, IsUtf8(message) ? message : "The native call failed with a message that is not UTF-8");
}

void AugContractViolation(Context* context, Site site, Ref symbol, Ref rule) {
  Violate(context, site, symbol, ViewOf(rule));
}

}  // namespace august::runtime
