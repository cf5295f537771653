// The operations that are cheaper than a call. Besides its place in the archive, this file is compiled to bitcode,
// which the LLVM back end inlines into optimised programs. So it must define no data, and keep slow paths out of line.

#include "runtime/collections.h"
#include "runtime/float_mode.h"
#include "runtime/index.h"
#include "runtime/native.h"

namespace august::runtime {
namespace {

template <typename T>
T Peek(Int address) {
  return *reinterpret_cast<const T*>(address);
}

Int AddressOf(const void* pointer) {
  return reinterpret_cast<Int>(pointer);
}

Int ShiftLeft(Int value, Word count) {
  return count < 64 ? static_cast<Int>(static_cast<Word>(value) << count) : 0;
}

Int ShiftRight(Int value, Word count) {
  return value >> (count < 64 ? count : 63);
}

bool IsIndex(Int index, Int length) {
  return static_cast<Word>(index) < static_cast<Word>(length);
}

const Word* LookUp(const Table* table, Word key) {
  return table->key == Type::kInt ? FindIn<IntKeys>(table, key) : Find(table, key);
}

Word* LookUpOrAdd(Context* context, Table* table, Word key) {
  if (table->key == Type::kInt && table->used != table->capacity) return FindOrAddWithRoom<IntKeys>(table, key);
  Poll(context);
  return FindOrAdd(context, table, key);
}

/// Above this, `memcpy` and a second pass are faster than CopyAscii.
constexpr Word kShortText = 64;

/// Copies bytes, and says whether they are all ASCII. Most of a parser's texts are short and are, and this spares them
/// both a call of `memcpy` and a second pass.
bool CopyAscii(char* to, View from) {
  Word seen = 0;
  const auto copy = [&]<typename Piece>(Piece piece, Int offset) {
    __builtin_memcpy(&piece, from.data + offset, sizeof piece);
    __builtin_memcpy(to + offset, &piece, sizeof piece);
    seen |= piece;
  };

  // The last piece may overlap the one before it.
  if (from.size >= kWordSize) {
#pragma clang loop vectorize(disable) unroll(disable)
    for (Int offset = 0; offset + kWordSize < from.size; offset += kWordSize) copy(Word{}, offset);
    copy(Word{}, from.size - kWordSize);
  } else if (constexpr Int kHalf = sizeof(unsigned); from.size >= kHalf) {
    copy(0U, 0);
    copy(0U, from.size - kHalf);
  } else if (from.size != 0) {
    copy(static_cast<unsigned char>(0), 0);
    copy(static_cast<unsigned char>(0), from.size / 2);
    copy(static_cast<unsigned char>(0), from.size - 1);
  }
  return (seen & kTopBits) == 0;
}

}  // namespace

Ref AugNew(Context* context, const Class* type) {
  auto* object = static_cast<Ref>((type->flags & kNeedsDrop) == 0 ? context->heap.TryAllocate(type->size) : nullptr);
  if (object == nullptr) [[unlikely]]
    return CollectAndAllocate(context, type);
  object->type = type;
  return object;
}

Bool AugIsInstance(Ref value, const Class* type) {
  return IsObject(value) && value->type == type;
}

Ref AugBoxInt(Context* context, Int value) {
  if (FitsSmallInt(value)) [[likely]]
    return SmallInt(value);
  Poll(context);
  return NewBox(context, Type::kInt, value);
}

Ref AugBoxFloat(Context* context, Float value) {
  Poll(context);
  return NewBox(context, Type::kFloat, ToWord(value));
}

Ref AugBoxBool(Context*, Bool value) {
  return const_cast<Box*>(&kBooleans[value]);
}

Int AugUnboxInt(Context*, Ref boxed) {
  if (IsSmallInt(boxed)) [[likely]]
    return static_cast<Int>(ToWord(boxed)) >> 1;
  return static_cast<Int>(static_cast<Box*>(boxed)->bits);
}

Float AugUnboxFloat(Context* context, Ref boxed) {
  if (KindOf(boxed) == Kind::kFloat) return ToFloat(static_cast<Box*>(boxed)->bits);
  return static_cast<Float>(AugUnboxInt(context, boxed));
}

Bool AugUnboxBool(Context*, Ref boxed) {
  return boxed == &kBooleans[1];
}

Int AugDivideInt(Context* context, Site site, Int left, Int right) {
  if (right == 0) return Fail(context, site, Builtin::kArithmeticError);
  return right == -1 ? static_cast<Int>(-static_cast<Word>(left)) : left / right;
}

Int AugRemainder(Context* context, Site site, Int left, Int right) {
  if (right == 0) return Fail(context, site, Builtin::kArithmeticError);
  return right == -1 ? 0 : left % right;
}

Float AugDivideFloat(Context* context, Site site, Float left, Float right) {
  return right == 0 ? static_cast<Float>(Fail(context, site, Builtin::kArithmeticError)) : left / right;
}

Int AugNarrowInt(Context* context, Site site, Int value) {
  return value == static_cast<int>(value) ? value : Fail(context, site, Builtin::kConversionError);
}

Bool AugFloatIsFinite(Context*, Float value) {
  return __builtin_isfinite(value);
}

Float AugFloatToSingle(Context* context, Site site, Float value) {
  const auto single = static_cast<float>(value);
  return __builtin_isfinite(single) ? single : static_cast<Float>(Fail(context, site, Builtin::kConversionError));
}

Float AugFloatAbs(Context*, Float value) {
  return __builtin_fabs(value);
}

Float AugFloatSqrt(Context* context, Site site, Float value) {
  return value < 0 ? static_cast<Float>(Fail(context, site, Builtin::kArithmeticError))
                   : __builtin_elementwise_sqrt(value);
}

Int AugFloatTruncate(Context* context, Site site, Float value) {
  return value >= -0x1p63 && value < 0x1p63 ? static_cast<Int>(value) : Fail(context, site, Builtin::kConversionError);
}

Int AugIntAnd(Context*, Int left, Int right) {
  return left & right;
}

Int AugIntOr(Context*, Int left, Int right) {
  return left | right;
}

Int AugIntXor(Context*, Int left, Int right) {
  return left ^ right;
}

Int AugIntShiftLeft(Context*, Int value, Int count) {
  return count >= 0 ? ShiftLeft(value, count) : ShiftRight(value, -static_cast<Word>(count));
}

Int AugIntShiftRight(Context*, Int value, Int count) {
  return count >= 0 ? ShiftRight(value, count) : ShiftLeft(value, -static_cast<Word>(count));
}

Int AugIntShiftRightUnsigned(Context*, Int value, Int count) {
  if (count < 0) return ShiftLeft(value, -static_cast<Word>(count));
  return count < 64 ? static_cast<Int>(static_cast<Word>(value) >> count) : 0;
}

Bool AugIsCancellation(Context*, Ref error) {
  return error == Cancellation();
}

Int AugTextLength(Context*, Ref text) {
  return static_cast<Blob*>(text)->length;
}

Bool AugTextEqual(Context*, Ref left, Ref right) {
  return AreBlobsEqual(ViewOf(left), ViewOf(right));
}

Int AugBytesItem(Context*, Ref bytes, Int index) {
  return static_cast<unsigned char>(InlineBytesOf(bytes)[index]);
}

Int AugBytesGet(Context* context, Site site, Ref bytes, Int index) {
  if (!IsIndex(index, ViewOf(bytes).size)) return Fail(context, site, Builtin::kIndexError);
  return AugBytesItem(context, bytes, index);
}

Ref AugBytesAt(Context* context, Ref bytes, Int index) {
  return IsIndex(index, ViewOf(bytes).size) ? SmallInt(AugBytesItem(context, bytes, index)) : nullptr;
}

Int AugListLength(Context*, Ref list) {
  return static_cast<List*>(list)->length;
}

void AugListAppend(Context* context, Ref receiver, Word item) {
  auto* list = static_cast<List*>(receiver);
  if (list->length == list->capacity) [[unlikely]] {
    Poll(context);
    return Append(context, list, item);
  }
  list->items[list->length++] = item;
}

Word AugListGet(Context* context, Site site, Ref receiver, Int index) {
  const auto* list = static_cast<List*>(receiver);
  if (!IsIndex(index, list->length)) return Fail(context, site, Builtin::kIndexError);
  return list->items[index];
}

Word AugListItem(Context*, Ref list, Int index) {
  return static_cast<List*>(list)->items[index];
}

void AugListPut(Context*, Ref list, Int index, Word item) {
  static_cast<List*>(list)->items[index] = item;
}

void AugListSet(Context* context, Site site, Ref list, Int index, Word item) {
  if (IsIndex(index, static_cast<List*>(list)->length)) return AugListPut(context, list, index, item);
  Fail(context, site, Builtin::kIndexError);
}

void AugSetAdd(Context* context, Ref set, Word item) {
  LookUpOrAdd(context, static_cast<Table*>(set), item);
}

Word AugSetItem(Context*, Ref set, Int index) {
  return *static_cast<Table*>(set)->Entry(index);
}

void AugMapSet(Context* context, Ref map, Word key, Word value) {
  LookUpOrAdd(context, static_cast<Table*>(map), key)[1] = value;
}

Ref AugMapGet(Context* context, Ref receiver, Word key) {
  const auto* map = static_cast<Table*>(receiver);
  const Word* entry = LookUp(map, key);
  if (entry == nullptr) return nullptr;
  if (map->value == Type::kInt) return AugBoxInt(context, static_cast<Int>(entry[1]));
  if (map->value == Type::kRef) return ToRef(entry[1]);
  return map->value == Type::kFloat ? AugBoxFloat(context, ToFloat(entry[1])) : AugBoxBool(context, entry[1] != 0);
}

Int AugTableLength(Context*, Ref table) {
  return static_cast<Table*>(table)->length;
}

Bool AugTableContains(Context*, Ref table, Word key) {
  return LookUp(static_cast<Table*>(table), key) != nullptr;
}

void AugLoopCheck(Context* context, Site) {
  if (--context->task->turn_left == 0 || context->task->IsCancelled()) [[unlikely]]
    EndTurn(context);
}

void AugCancelCheck(Context* context, Site) {
  DeliverCancellation(context);
}

void AugCleanupBegin(Context* context) {
  ++context->task->cleanup_depth;
}

void AugCleanupEnd(Context* context) {
  --context->task->cleanup_depth;
}

Ref AugSharedLock(Context* context, Ref receiver) {
  auto* shared = static_cast<Shared*>(receiver);
  if (shared->locked != 0) Deadlock("a Shared is already locked");
  shared->locked = 1;
  ++context->locks_held;
  HoldTurn(context->task);
  return shared->value;
}

void AugSharedUnlock(Context* context, Ref receiver) {
  static_cast<Shared*>(receiver)->locked = 0;
  --context->locks_held;
  ReleaseTurn(context->task);
}

Int AugPeekByte(Context*, Int address) {
  return Peek<unsigned char>(address);
}

Int AugPeekInt32(Context*, Int address) {
  return Peek<int>(address);
}

Int AugPeekInt(Context*, Int address) {
  return Peek<Int>(address);
}

Float AugPeekFloat(Context*, Int address) {
  return Peek<Float>(address);
}

void AugPoke(Context*, Int address, Word bits) {
  __builtin_memcpy(reinterpret_cast<void*>(address), &bits, sizeof bits);
}

// It drops only what an earlier collection found, so that leaving a lock is not where its Shared ends.
void AugPoll(Context* context) {
  if (!context->doomed.empty()) [[unlikely]]
    DropDoomed(context);
  Poll(context);
}

void AugKeepAlive(Context*, Ref) {}

Int AugCallbackWords(Context* context) {
  return AddressOf(context->callback_words);
}

void AugResetFloatMode(Context*) {
  ResetFloatMode();
}

Int AugLendText(Context* context, Ref text) {
  return AddressOf(CStringOf(context, text));
}

// An adapter is never given null, even for an empty list.
Int AugLendFloats(Context*, Ref receiver) {
  const auto* list = static_cast<List*>(receiver);
  return list->items != nullptr ? AddressOf(list->items) : AddressOf(list);
}

Ref AugAdoptText(Context* context, Site site, Int address, Int length, Ref symbol) {
  const bool is_short = address != 0 && static_cast<Word>(length) <= kShortText;
  Ref text = is_short ? TryNewBlob(context, kTextClass, length) : nullptr;
  if (text == nullptr) return AdoptAnyText(context, site, address, length, symbol);

  const View bytes = {reinterpret_cast<const char*>(address), length};
  return CopyAscii(InlineBytesOf(text), bytes) ? text : CheckUtf8(context, site, bytes, symbol, text);
}

Int AugResourceHandle(Context*, Ref resource) {
  return resource == nullptr ? 0 : AddressOf(static_cast<Resource*>(resource)->handle);
}

void AugResourceSetHandle(Context*, Ref resource, Int handle) {
  static_cast<Resource*>(resource)->handle = reinterpret_cast<void*>(handle);
}

}  // namespace august::runtime
