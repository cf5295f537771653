// What a native call needs beyond the loans and loads in hot.cpp.

#include "runtime/native.h"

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
constexpr Word kLargeBuffer = Word{1} << 28;

[[gnu::cold, gnu::noinline]] Ref Violate(Context* context, Site site, Ref symbol, View rule) {
  Writer detail;
  detail << "`" << ViewOf(symbol) << "` " << rule;
  Fail(context, site, Builtin::kNativeContractError);
  static_cast<BuiltinError*>(context->error)->detail = NewText(context, detail.view());
  return nullptr;
}

/// The heap gives up when memory runs out, so a size that may be the adapter's mistake is tried first.
[[gnu::cold, gnu::noinline]] bool CanAllocate(Word count, Word item_size) {
  if (count > kLongestBuffer) return false;

  void* volatile trial = malloc(count * item_size);
  const bool succeeded = trial != nullptr;
  free(trial);
  return succeeded;
}

/// Gives the bytes of a returned buffer, or fails.
[[gnu::always_inline]] inline bool ViewResult(Context* context, Site site, Ref symbol, Int address, Word count,
                                              Word item_size, View& bytes) {
  if (count == 0) return true;
  if (address == 0) return Violate(context, site, symbol, "returned a null buffer with a length that is not zero");
  if (count >= kLargeBuffer / item_size && !CanAllocate(count, item_size)) {
    return Violate(context, site, symbol, "returned a length too large to allocate for");
  }

  bytes = {reinterpret_cast<const char*>(address), static_cast<Int>(count * item_size)};
  return true;
}

Ref AdoptNumbers(Context* context, Site site, Ref symbol, Int address, Int count, Type element) {
  View bytes;
  if (!ViewResult(context, site, symbol, address, count, kWordSize, bytes)) return nullptr;

  List* list = NewList(context, element, count);
  list->length = count;
  if (count != 0) memcpy(list->items, bytes.data, bytes.size);
  return list;
}

/// Whether all that is left of the text is the start of one character.
bool IsCutCharacter(View rest) {
  const auto lead = static_cast<unsigned char>(rest.data[0]);
  const Int size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || rest.size >= size) return false;

  for (const char byte : rest.From(1)) {
    if ((static_cast<unsigned char>(byte) & 0xC0) != 0x80) return false;
  }
  return true;
}

/// An adapter may cut a message at any byte, or quote a file name that is not UTF-8. The rest is still worth having.
void WriteRepaired(Writer& out, View text) {
  while (text.size != 0 && !IsCutCharacter(text)) {
    const CodePoint next = Decode(text);
    out << (next.value >= 0 ? text.First(next.size) : "\uFFFD");
    text = text.From(next.size);
  }
}

}  // namespace

Int AugLendTexts(Context* context, Ref receiver) {
  const auto* list = static_cast<List*>(receiver);
  auto* words = static_cast<Word*>(OrOutOfMemory(malloc((list->length * 2 + 1) * kWordSize)));
  for (Int index = 0; index < list->length; ++index) {
    Ref text = ToRef(list->items[index]);
    words[index] = reinterpret_cast<Word>(CStringOf(context, text));
    words[list->length + index] = ViewOf(text).size;
  }
  return reinterpret_cast<Int>(words);
}

void AugFreeLoan(Context*, Int address) {
  free(reinterpret_cast<void*>(address));
}

Ref CheckUtf8(Context* context, Site site, View original, Ref symbol, Ref text) {
  return IsUtf8(original) ? text : Violate(context, site, symbol, "returned text that is not UTF-8");
}

Ref AdoptAnyText(Context* context, Site site, Int address, Int length, Ref symbol) {
  View bytes;
  if (!ViewResult(context, site, symbol, address, length, 1, bytes)) return nullptr;
  return CheckUtf8(context, site, bytes, symbol, NewText(context, bytes));
}

Ref AugAdoptBytes(Context* context, Site site, Int address, Int length, Ref symbol) {
  View bytes;
  return ViewResult(context, site, symbol, address, length, 1, bytes) ? NewBlob(context, kBytesClass, bytes) : nullptr;
}

Ref AugAdoptFloats(Context* context, Site site, Int address, Int length, Ref symbol) {
  return AdoptNumbers(context, site, symbol, address, length, Type::kFloat);
}

Ref AugAdoptInts(Context* context, Site site, Int address, Int length, Ref symbol) {
  return AdoptNumbers(context, site, symbol, address, length, Type::kInt);
}

Ref AugAdoptTexts(Context* context, Site site, Int texts, Int lengths, Int count, Ref symbol) {
  View array;
  if (!ViewResult(context, site, symbol, texts, count, kWordSize, array)) return nullptr;
  if (!ViewResult(context, site, symbol, lengths, count, kWordSize, array)) return nullptr;

  List* list = NewList(context, Type::kRef, count);
  for (Int index = 0; index < count; ++index) {
    Ref text = AugAdoptText(context, site, reinterpret_cast<const Int*>(texts)[index],
                            reinterpret_cast<const Int*>(lengths)[index], symbol);
    if (text == nullptr) return nullptr;
    list->items[list->length++] = ToWord(text);
  }
  return list;
}

Ref AugAdoptCString(Context* context, Site site, Int address, Ref symbol) {
  if (address == 0) return Violate(context, site, symbol, "returned a null pointer for a string");
  return AugAdoptText(context, site, address, static_cast<Int>(strlen(reinterpret_cast<const char*>(address))), symbol);
}

Int AugNativeErrorCode(Context*, Int record, Int status) {
  const int code = reinterpret_cast<const ErrorRecord*>(record)->code;
  return code != 0 ? code : status;
}

Ref AugNativeErrorMessage(Context* context, Int address) {
  Poll(context);
  const auto* record = reinterpret_cast<const ErrorRecord*>(address);
  const Int capacity = sizeof(record->message);

  Writer message;
  WriteRepaired(message, {record->message, record->message_length < capacity ? record->message_length : capacity});
  return NewText(context, message.view().size != 0 ? message.view() : "The native call failed");
}

void AugContractViolation(Context* context, Site site, Ref symbol, Ref rule) {
  Violate(context, site, symbol, ViewOf(rule));
}

}  // namespace august::runtime
