// The built-in objects, and how any value is taken apart.
#pragma once

#include "runtime/memory.h"
#include "runtime/operations.h"
#include "runtime/words.h"

namespace august::runtime {

/// A boxed Bool, Float, or Int of 64 bits.
struct Box : Object {
  Word bits;
};

/// The storage of GrowingTexts. Its text follows `used`, and all after that is zero.
struct TextBuffer : Blob {
  Int used;

  char* text() { return reinterpret_cast<char*>(this + 1); }
  Int capacity() const { return length - static_cast<Int>(sizeof(used)); }
};

/// A string whose bytes are the first `length` of a buffer: see concat.cpp. No NUL need follow them.
struct GrowingText : Blob {
  TextBuffer* buffer;
};

struct List : Object {
  Int length;
  Int capacity;
  /// The bytes of a buffer Blob, or null.
  Word* items;
  Type element;
};

/// A Set or Map. Entries lie in insertion order, and an open-addressed index leads to them.
struct Table : Object {
  Int length;
  /// How many entries are taken, removed ones included.
  Int used;
  /// Zero or a power of two.
  Int capacity;
  /// Each is a key, then a Map's value, then the fingerprint of a Ref key. These three are the bytes of buffer Blobs.
  Word* entries;
  /// Twice `capacity`. Each is zero, or an entry's number from 1 with more bits of its hash above that.
  unsigned* slots;
  /// A bit for each entry; null if none is removed.
  Word* removed;
  Type key;
  /// Void in a Set.
  Type value;
  /// The words in an entry.
  unsigned char stride;

  Word* Entry(Int index) const { return entries + index * stride; }
  bool IsRemoved(Int index) const { return removed != nullptr && (removed[index / 64] >> (index % 64) & 1) != 0; }
};

struct Json : Object {
  /// Null, a boxed scalar, text, a List of Json, or a Map from text to Json. Bytes stand for what JSON cannot express.
  Ref value;
  /// The arrays and objects on the longest way down, this one included.
  Int depth;
};

struct Shared : Object {
  Ref value;
  Bool locked;
  Trailer trailer;
};

struct Resource : Object {
  void* handle;
  Trailer trailer;
};

struct BuiltinError : Object {
  /// Text for the line after `Uncaught`, or null.
  Ref detail;
  Trailer trailer;
};

struct FileError : Object {
  Ref path;
  Ref reason;
  Trailer trailer;
};

extern const Class kBoolClass, kIntClass, kFloatClass, kTextClass, kBytesClass, kBufferClass, kListClass, kSetClass,
    kMapClass, kJsonClass, kSharedClass, kTaskClass;
extern const Class kGrowingTextClass;
/// A List or Map with a Trailer, whose items or values count as owned fields.
extern const Class kOwningListClass, kOwningMapClass;
/// In the order of Builtin.
extern const Class kErrorClasses[];
/// False and true.
extern const Box kBooleans[2];
/// What is pending while a cancelled task unwinds.
extern const Object kCancellation;

inline Word ToWord(Ref value) {
  return reinterpret_cast<Word>(value);
}
inline Word ToWord(Float value) {
  return __builtin_bit_cast(Word, value);
}
inline Ref ToRef(Word bits) {
  return reinterpret_cast<Ref>(bits);
}
inline Float ToFloat(Word bits) {
  return __builtin_bit_cast(Float, bits);
}

inline bool IsSmallInt(Ref value) {
  return (ToWord(value) & 1) != 0;
}
inline bool IsObject(Ref value) {
  return value != nullptr && !IsSmallInt(value);
}
/// Of a value that is not null.
inline Kind KindOf(Ref value) {
  return IsSmallInt(value) ? Kind::kInt : value->type->kind;
}
inline bool Is(Ref value, Kind kind) {
  return value != nullptr && KindOf(value) == kind;
}
inline Ref Cancellation() {
  return const_cast<Ref>(&kCancellation);
}

inline Word* FieldsOf(Ref object) {
  return reinterpret_cast<Word*>(object + 1);
}
inline Trailer& TrailerOf(Ref object) {
  return *reinterpret_cast<Trailer*>(reinterpret_cast<char*>(object) + object->type->size - sizeof(Trailer));
}
inline Type TypeOfField(char letter) {
  if (letter == kIntField) return Type::kInt;
  if (letter == kFloatField) return Type::kFloat;
  return letter == kBoolField ? Type::kBool : Type::kRef;
}

inline bool IsGrowing(Ref blob) {
  return blob->type == &kGrowingTextClass;
}
/// Of Bytes, a buffer, or a string that NewBlob has just made.
inline char* InlineBytesOf(Ref blob) {
  return reinterpret_cast<char*>(static_cast<Blob*>(blob) + 1);
}
inline char* BytesOf(Ref blob) {
  if (IsGrowing(blob)) [[unlikely]]
    return static_cast<GrowingText*>(blob)->buffer->text();
  return InlineBytesOf(blob);
}
inline View ViewOf(Ref blob) {
  return {BytesOf(blob), static_cast<Blob*>(blob)->length};
}
inline Blob* BlobAround(void* bytes) {
  return static_cast<Blob*>(bytes) - 1;
}
inline Int BlobSize(Int length) {
  return (static_cast<Int>(sizeof(Blob)) + length + 8) & ~Int{7};
}
inline Int SizeOf(Ref object) {
  return object->type->size != 0 ? object->type->size : BlobSize(static_cast<Blob*>(object)->length);
}

/// A value in any representation, seen through its box if it has one.
struct Value {
  Value(Type type, Word bits) : type(type), bits(bits) {
    if (type != Type::kRef || bits == 0) return;
    if (IsSmallInt(ref())) {
      this->type = Type::kInt;
      this->bits = static_cast<Int>(bits) >> 1;
    } else if (const Kind kind = ref()->type->kind; kind >= Kind::kBool && kind <= Kind::kFloat) {
      this->type = kind == Kind::kBool ? Type::kBool : kind == Kind::kInt ? Type::kInt : Type::kFloat;
      this->bits = static_cast<Box*>(ref())->bits;
    }
  }
  explicit Value(Ref boxed) : Value(Type::kRef, ToWord(boxed)) {}

  bool is_number() const { return type == Type::kInt || type == Type::kFloat; }
  Float number() const { return type == Type::kInt ? static_cast<Float>(static_cast<Int>(bits)) : ToFloat(bits); }
  Ref ref() const { return ToRef(bits); }
  bool Is(Kind kind) const { return type == Type::kRef && runtime::Is(ref(), kind); }

  Type type;
  Word bits;
};

inline Value FieldOf(Ref object, Int index) {
  return {TypeOfField(object->type->fields[index]), FieldsOf(object)[index]};
}

/// Calls `visit` with the name and number of each field of a record or tuple.
template <typename Visitor>
void ForEachField(Ref object, Visitor visit) {
  const char* next = object->type->field_names;
  for (Int index = 0; object->type->fields[index] != 0; ++index) {
    const View name = next;
    visit(name, index);
    next = name.end() + 1;
  }
}

/// The language's `==`, and a hash that agrees with it.
bool AreEqual(Value left, Value right);
Word Hash(Value value);

}  // namespace august::runtime
