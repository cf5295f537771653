// Making, comparing and hashing values; errors.

#include "runtime/context.h"

namespace august::runtime {
namespace {

constexpr Class BuiltinClass(Kind kind, const char* name, Int size, const char* fields = "", unsigned char flags = 0) {
  return {.kind = kind, .flags = flags, .size = size, .name = name, .fields = fields, .field_names = "detail"};
}

constexpr Class ErrorClass(const char* name) {
  return BuiltinClass(Kind::kError, name, sizeof(BuiltinError), "r", kHasTrailer);
}

constexpr Class kFileErrorClass = {.kind = Kind::kError,
                                   .flags = kHasTrailer,
                                   .size = sizeof(FileError),
                                   .name = "FileError",
                                   .fields = "rr",
                                   .field_names = "path\0reason"};
constexpr Class kCancellationClass = BuiltinClass(Kind::kCapture, "Cancellation", sizeof(Object), "", kStatic);

/// A float that holds an integer as that integer, since the two are equal and must hash alike. Any other value as it
/// is.
Value AsIntegerIfWhole(Value value) {
  if (value.type != Type::kFloat) return value;
  const Float number = value.number();
  const bool is_whole = number >= -0x1p63 && number < 0x1p63 && static_cast<Float>(static_cast<Int>(number)) == number;
  return is_whole ? Value(Type::kInt, static_cast<Int>(number)) : value;
}

bool HaveEqualFields(Ref left, Ref right) {
  const char* left_fields = left->type->fields;
  const char* right_fields = right->type->fields;
  Int index = 0;
  for (; left_fields[index] != 0 && right_fields[index] != 0; ++index) {
    if (!AreEqual(FieldOf(left, index), FieldOf(right, index))) return false;
  }
  return left_fields[index] == right_fields[index];
}

}  // namespace

const Class kAugStaticText = BuiltinClass(Kind::kText, "string", 0, "", kStatic);
const Class kBoolClass = BuiltinClass(Kind::kBool, "bool", sizeof(Box), "", kStatic);
const Class kIntClass = BuiltinClass(Kind::kInt, "int", sizeof(Box));
const Class kFloatClass = BuiltinClass(Kind::kFloat, "float", sizeof(Box));
const Class kTextClass = BuiltinClass(Kind::kText, "string", 0);
const Class kGrowingTextClass = BuiltinClass(Kind::kText, "string", sizeof(GrowingText), "ir");
const Class kBytesClass = BuiltinClass(Kind::kBytes, "Bytes", 0);
const Class kBufferClass = BuiltinClass(Kind::kBuffer, "Buffer", 0);
const Class kListClass = BuiltinClass(Kind::kList, "List", sizeof(List));
const Class kSetClass = BuiltinClass(Kind::kSet, "Set", sizeof(Table));
const Class kMapClass = BuiltinClass(Kind::kMap, "Map", sizeof(Table));
const Class kOwningListClass =
    BuiltinClass(Kind::kList, "List", sizeof(List) + sizeof(Trailer), "", kHasTrailer | kNeedsDrop);
const Class kOwningMapClass =
    BuiltinClass(Kind::kMap, "Map", sizeof(Table) + sizeof(Trailer), "", kHasTrailer | kNeedsDrop);
const Class kJsonClass = BuiltinClass(Kind::kJson, "Json", sizeof(Json), "ri");
const Class kSharedClass = BuiltinClass(Kind::kShared, "Shared", sizeof(Shared), "o", kHasTrailer | kNeedsDrop);
const Class kTaskClass = BuiltinClass(Kind::kTask, "Task", sizeof(Task), "rrrr");

const Class kErrorClasses[] = {
    kFileErrorClass,
    ErrorClass("IndexError"),
    ErrorClass("ArithmeticError"),
    ErrorClass("ConversionError"),
    ErrorClass("ConcurrencyError"),
    ErrorClass("JsonError"),
    ErrorClass("CryptoError"),
    ErrorClass("TimeError"),
    ErrorClass("HttpError"),
    ErrorClass("AssertionError"),
    ErrorClass("NativeContractError"),
};

const Box kBooleans[2] = {{{&kBoolClass}, 0}, {{&kBoolClass}, 1}};
const Object kCancellation = {&kCancellationClass};

Ref NewObject(Context* context, const Class* type) {
  void* memory = context->heap.TryAllocate(type->size);
  auto* object = static_cast<Ref>(memory != nullptr ? memory : context->heap.Allocate(type->size));
  object->type = type;
  if ((type->flags & kNeedsDrop) != 0) context->droppable.Push(object);
  return object;
}

/// Apart, so that the usual path saves no registers.
[[gnu::noinline]] static Ref AllocateBlob(Context* context, const Class& type, Int length) {
  auto* blob = static_cast<Blob*>(context->heap.Allocate(BlobSize(length)));
  *blob = {{&type}, length};
  return blob;
}

Ref NewBlob(Context* context, const Class& type, Int length) {
  Ref blob = TryNewBlob(context, type, length);
  return blob != nullptr ? blob : AllocateBlob(context, type, length);
}

Ref NewBlob(Context* context, const Class& type, View bytes) {
  Ref blob = NewBlob(context, type, bytes.size);
  memcpy(InlineBytesOf(blob), bytes.data, bytes.size);
  return blob;
}

Ref NewBox(Context* context, Type type, Word bits) {
  if (type == Type::kRef) return ToRef(bits);
  if (type == Type::kBool) return const_cast<Box*>(&kBooleans[bits]);
  if (type == Type::kInt && FitsSmallInt(static_cast<Int>(bits))) return SmallInt(static_cast<Int>(bits));
  Box* box = New<Box>(context, type == Type::kInt ? kIntClass : kFloatClass);
  box->bits = bits;
  return box;
}

bool AreEqual(Value left, Value right) {
  if (left.type == Type::kFloat && right.type == Type::kFloat) return left.number() == right.number();
  left = AsIntegerIfWhole(left);
  right = AsIntegerIfWhole(right);
  if (left.type != right.type) return false;
  if (left.type != Type::kRef || left.bits == 0 || right.bits == 0) return left.bits == right.bits;
  const Class* type = left.ref()->type;
  const Class* other = right.ref()->type;
  if (type->kind != other->kind) return false;
  switch (type->kind) {
    case Kind::kText:
    case Kind::kBytes:
      return ViewOf(left.ref()) == ViewOf(right.ref());
    case Kind::kRecord:
      return (type == other || strcmp(type->name, other->name) == 0) && HaveEqualFields(left.ref(), right.ref());
    case Kind::kTuple:
      return HaveEqualFields(left.ref(), right.ref());
    default:
      return left.bits == right.bits;
  }
}

Word Hash(Value value) {
  if (value.is_number()) return Mix(Mix(AsIntegerIfWhole(value).bits));
  if (value.Is(Kind::kText) || value.Is(Kind::kBytes)) return HashBlob(ViewOf(value.ref()));
  if (!value.Is(Kind::kRecord) && !value.Is(Kind::kTuple)) return Mix(value.bits);
  Word hash = 1;
  for (Int index = 0; value.ref()->type->fields[index] != 0; ++index)
    hash = Mix(hash ^ Hash(FieldOf(value.ref(), index)));
  return hash;
}

Bool AugValuesEqual(Context*, Ref left, Ref right) {
  return AreEqual(Value(left), Value(right));
}

Bool AugIsBuiltin(Context*, Ref value, Int builtin) {
  constexpr Kind kKinds[] = {Kind::kBool, Kind::kInt, Kind::kFloat, Kind::kText, Kind::kBytes,
                             Kind::kList, Kind::kSet, Kind::kMap,   Kind::kJson};
  const auto error_count = static_cast<Int>(Builtin::kBool);
  if (builtin >= error_count) return Is(value, kKinds[builtin - error_count]);
  return IsObject(value) && value->type == &kErrorClasses[builtin];
}

Ref AugNewError(Context* context, Int builtin) {
  Poll(context);
  return NewObject(context, &kErrorClasses[builtin]);
}

void AugThrow(Context* context, Site site, Ref error) {
  if ((error->type->flags & kHasTrailer) != 0) TrailerOf(error).site = site;
  context->error = error;
}

void AugRethrow(Context* context, Site, Ref error) {
  context->error = error;
}

// Failing allocates without polling, so that an operation which can only fail needs no root cells. This makes up for
// it.
Ref AugCatch(Context* context) {
  Poll(context);
  Ref error = context->error;
  context->error = nullptr;
  return error;
}

Ref NewFailure(Context* context, Site site, Builtin error) {
  Ref failure = NewObject(context, &kErrorClasses[static_cast<int>(error)]);
  TrailerOf(failure).site = site;
  return failure;
}

Ref AugGetGlobal(Context* context, Int index) {
  return index < context->globals.size() ? context->globals[index] : nullptr;
}

void AugSetGlobal(Context* context, Int index, Ref value) {
  while (context->globals.size() <= index) context->globals.Push(nullptr);
  context->globals[index] = value;
}

}  // namespace august::runtime
