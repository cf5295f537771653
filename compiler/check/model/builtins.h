// What the compiler must know by heart: the built-in functions, and the few methods that have no signature in August.
// All other methods of built-in types are declared in compiler/std/methods.
//
// Some never reach the checked program as calls: the collection constructors become literals, `Tuple.get` becomes
// kTupleCell, `int(value)` a conversion, and `sourceLocation()` a tuple.

#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/check/model/types.h"

namespace august::check {

enum class Builtin : uint8_t {
  // Functions. The argument of `print`, `Shared` and `Json` keeps its own type; those of `assertEqual` share one.
  kPrint,
  kArguments,
  kExit,
  kAssert,
  kAssertEqual,
  kReadFile,
  kWriteFile,
  kCInt,
  kInt,
  kSourceLocation,
  kShared,
  kJson,
  // Methods. `decode` has its type argument in Call::type_arguments.
  kTupleLength,
  kTupleGet,
  kJsonDecode,
  /// A method that the standard library declares. It is Call::function, whose first parameter takes the receiver.
  kMethod,
  /// The same, where the result is one of the receiver's elements and so is not new.
  kElementMethod,
};

/// A type in a built-in's signature.
enum class Shape : uint8_t {
  kVoid,
  kInt,
  kCInt,
  kBool,
  kString,
  kJson,
  kStringList,
  kOpen,  ///< Depends on the call.
};

/// Where a built-in may be called.
enum class Place : uint8_t {
  kAnywhere,
  kRoot,  ///< In `main.aug`, tests and the standard library.
  kTest,
};

struct BuiltinInfo {
  struct Input {
    std::string_view label;
    Shape shape = Shape::kVoid;
  };

  std::span<const Input> parameters() const {
    return {inputs, inputs[0].label.empty() ? 0U : inputs[1].label.empty() ? 1U : 2U};
  }

  Builtin id;
  /// kVoid for a function.
  TypeKind receiver;
  std::string_view name;
  Input inputs[2];
  Shape result;
  /// The name of the built-in error that it throws, if any; see Program::BuiltinType.
  std::string_view error = {};
  Place place = Place::kAnywhere;
};

std::span<const BuiltinInfo> AllBuiltins();
const BuiltinInfo& InfoOf(Builtin builtin);
/// Null if there is none.
const BuiltinInfo* FindBuiltin(TypeKind receiver, std::string_view name);

}  // namespace august::check
