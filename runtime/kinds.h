// The enumerations that generated code passes to the runtime as numbers.
#pragma once

namespace august::runtime {

/// How a value is held. Each fills one 64-bit word, and all zero bits is a valid value of each.
enum class Type : unsigned char {
  kVoid,
  kBool,
  kInt,  ///< `int`, `c_int` (sign-extended) and native addresses.
  kFloat,
  kRef,  ///< Null, an object, or a boxed scalar.
};

/// What an object is.
enum class Kind : unsigned char {
  // Declared by the program.
  kObject,    ///< An instance of a class. Compares by identity.
  kError,     ///< An instance of a class that implements `Error`. Remembers where it was thrown.
  kRecord,    ///< Compares field by field with records of the same name.
  kTuple,     ///< Compares cell by cell with any tuple.
  kResource,  ///< A native handle. It has no fields.
  kCapture,   ///< Made by the compiler, such as a task's arguments. Its drops are not traced.
  // Built in.
  kBool,
  kInt,
  kFloat,
  kText,
  kBytes,
  kList,
  kSet,
  kMap,
  kJson,
  kTask,
  kShared,
  kBuffer,
};

/// The built-in types that a program can test for, and the errors among them that it can make.
enum class Builtin : unsigned char {
  kFileError,
  kIndexError,
  kArithmeticError,
  kConversionError,
  kConcurrencyError,
  kJsonError,
  kCryptoError,
  kTimeError,
  kHttpError,
  kAssertionError,
  kNativeContractError,
  kBool,
  kInt,
  kFloat,
  kText,
  kBytes,
  kList,
  kSet,
  kMap,
  kJson,
};

}  // namespace august::runtime
