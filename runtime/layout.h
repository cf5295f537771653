// The memory that generated code reads and writes itself. Everything here is made of 64-bit words, so a back end needs
// only their positions.
#pragma once

#include "runtime/kinds.h"

namespace august::runtime {

using Int = long long;
using Float = double;
/// 0 or 1. A whole word, so that no calling convention has to say how it is extended.
using Bool = long long;
/// The bits of a value of any Type.
using Word = unsigned long long;

struct Context;
struct Object;
/// Null; an object; or, with the low bit set, a 63-bit integer.
using Ref = Object*;

/// The letters of `Class::fields`.
inline constexpr char kBoolField = 'b';
inline constexpr char kIntField = 'i';
inline constexpr char kFloatField = 'f';
inline constexpr char kRefField = 'r';
inline constexpr char kOwnedField = 'o';

// The bits of `Class::flags`.
inline constexpr unsigned char kHasTrailer = 1;
/// Its objects have something to do when dropped, so the collector drops them if nobody else has.
inline constexpr unsigned char kNeedsDrop = 2;
/// Its objects are constants outside the heap.
inline constexpr unsigned char kStatic = 4;

/// Describes objects. The method table follows it.
struct alignas(8) Class {
  Kind kind;
  unsigned char flags;
  /// Of an object in bytes, or 0 for a Blob.
  Int size;
  const char* name;
  /// A letter for each field.
  const char* fields;
  /// The name of each field, and a NUL after each.
  const char* field_names;
  void (*drop)(Context*, Ref);
  void (*release)(void*);
};

/// The fields follow, and then a Trailer if the class says so. A resource's one field is its handle.
struct Object {
  const Class* type;
};

struct Trailer {
  /// Where an error was thrown.
  const char* site;
  bool dropped;
  /// Set while the collector arranges for an owner to be dropped before what it owns.
  bool has_owner;
};

/// Text, Bytes or a collection's storage. The bytes follow, and then a NUL.
struct Blob : Object {
  Int length;
};

/// A function's root cells follow this, on its stack.
struct Frame {
  Frame* caller;
  Int count;
};

/// A native call that may run callbacks. It lies in its caller's frame.
struct Reentry {
  /// Set by generated code, which knows this to be the first word, if the program calculates with no floats.
  Bool is_float_free;
  /// What a callback threw.
  Ref thrown;
  /// Tells it from every other call of its context.
  Int number;
  Bool runs_kept;
};

/// The start of a Context, which every generated function takes as its first parameter.
struct ContextHead {
  Frame* frames;
  /// Not null while an error is on its way to a handler.
  Ref error;
};

}  // namespace august::runtime
