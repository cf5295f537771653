// The plan of a binding: everything that the header and the rules decide, and nothing about how it is written out.
//
// A function is planned as the steps around one C call. For `long reverse(const void *src, size_t n, void *dst,
// size_t room)`, with rules for its two buffers:
//
//   variables   src, n, dst, room                one for each C parameter, so that the rules' expressions can read them
//   inputs      Bytes to `src`, its length to `n`; an int to `room`
//   outputs     Bytes from `dst`, with the capacity `room`, of which `result` were written
//   call        reverse(src, n, dst, room)
//
// Wherever a value goes or comes from is a *place*: a C lvalue such as `src`, `*whole` or `strm->next_in`. That is why
// out-parameters, the fields of a stream and structs of a pointer and a length need no steps of their own.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "author/generate/plan/expression.h"

namespace august::author::generate {

/// A value that is copied: a number, or a struct of numbers and fixed arrays. From Rust it may also be text, a list of
/// any length, or optional.
struct Data {
  bool operator==(const Data&) const = default;
  enum class Kind : uint8_t { kInteger, kFloat, kBool, kRecord, kBytes, kNumbers, kText };

  Kind kind = Kind::kInteger;
  std::string c_type;

  /// The range of an integer, where the descriptor can state it for every target.
  std::optional<int64_t> minimum;
  std::optional<int64_t> maximum;
  /// The range is narrower than that, so the adapter must check it.
  bool is_checked_in_c = false;
  /// August stores it in the same way, so a list of it can be lent as it is.
  bool shares_layout = false;

  /// A record's name and fields. An array has its number of items, and kNumbers its element as the one field.
  std::string name;
  std::vector<Data> fields;
  uint64_t count = 0;

  /// Of a field: its names in August and in C.
  std::string label;
  std::string member;
  bool is_optional = false;

  /// What the binding's author wrote about a record, if anything.
  std::string doc;
};

/// A C parameter.
struct Variable {
  bool operator==(const Variable&) const = default;
  enum class Storage : uint8_t {
    /// One step gives it its value.
    kPlain,
    /// A struct that starts zeroed.
    kStruct,
    /// It points to one zeroed value of `c_type`, which lasts for the call.
    kCell,
    /// The same, on the heap, since the library keeps it.
    kKeptCell,
  };

  std::string name;
  std::string c_type;
  Storage storage = Storage::kPlain;
};

/// The handle that holds an input after the call.
struct Keeper {
  bool operator==(const Keeper&) const = default;

  /// The label of a handle input; empty for the handle that the call makes.
  std::string label;
  std::string slot;
  bool replaces = false;
};

/// One value on its way between August and C.
struct Transfer {
  bool operator==(const Transfer&) const = default;
  enum class Kind : uint8_t { kValue, kText, kBytes, kList, kTextList, kHandle, kCallback };
  /// What a call does with a handle input, and how long a handle output lasts.
  enum class Use : uint8_t { kRead, kChange, kConsume };
  enum class Tenure : uint8_t { kOwned, kStable, kFragile };

  Kind kind = Kind::kValue;
  std::string label;
  std::string place;
  /// The type of the place.
  std::string c_type;
  /// The value, or a list's element.
  Data data;
  bool is_optional = false;
  /// For a value behind a pointer: the pointer, which is null when the value is absent.
  std::string pointer;

  // An input buffer.
  /// The place that receives its length, and that place's type.
  std::string length_place;
  std::string length_type;
  /// Each is a least number of items, or with `is_exact` the only one.
  std::vector<Expression> sizes;
  bool is_exact = false;
  /// Text in an array of this size: its copy is filled up with NULs.
  Expression padded_size;
  /// The library gets a copy that it may change.
  bool is_copied = false;
  /// A list that is changed in place.
  bool is_lent = false;
  std::optional<Keeper> keeper;

  // An output buffer.
  /// The adapter allocates the largest of these. With none, the memory is the library's or an input's.
  std::vector<Expression> capacities;
  /// How many items there are. Without it: up to a NUL, or the whole capacity.
  Expression length;
  /// The label of the input whose copy it is.
  std::string input;
  /// It is not returned.
  bool is_hidden = false;

  // A handle.
  std::string handle;
  Use use = Use::kRead;
  Tenure tenure = Tenure::kOwned;
  /// A view that C++ returned by value: it ends as a fragile handle does, and yet is ours to delete.
  bool is_view = false;
  /// The labels of inputs.
  std::vector<std::string> parents;

  /// A position in `Function::callbacks`.
  size_t callback = 0;
};

/// A C function that the adapter supplies, and that runs an August method.
struct Callback {
  bool operator==(const Callback&) const = default;
  /// How that function learns which August object to run.
  enum class Route : uint8_t {
    /// The library hands back the `void *` that it was given.
    kContext,
    /// The same, but it points to a row of tokens, since several callbacks share it.
    kSharedContext,
    /// The library has one `void *` for all the callbacks of an object, so it points to that object's `aug_site`.
    kHolder,
    /// There is no context, so a variable of the thread has it during the call.
    kThread,
  };

  std::string interface;
  std::string method;
  std::vector<std::string> uses;

  std::vector<Variable> parameters;
  std::vector<Transfer> arguments;
  /// Absent for void.
  std::optional<Data> result;
  Expression on_error;

  Route route = Route::kThread;
  /// The place in the calling function that receives the context, or else a statement that installs `aug_context`.
  std::string context_place;
  Expression set_context;
  /// How the callback finds it.
  Expression get_context;
};

/// A place that always gets the same expression's value.
struct Fixed {
  bool operator==(const Fixed&) const = default;

  std::string place;
  std::string c_type;
  Expression value;
  /// It is computed from the inputs, so it may not fit its integer type.
  bool is_checked = false;
  /// `requires` reads it.
  bool is_early = false;
};

/// What gives back memory of the library's, unless the pointer is null.
struct Cleanup {
  bool operator==(const Cleanup&) const = default;

  std::string condition;
  Expression statement;
};

struct Function {
  bool operator==(const Function&) const = default;

  std::string name;
  /// The C function or constant, and its declaration, which documents the export.
  std::string c_name;
  std::string prototype;
  /// What the binding's author wrote about it, if anything. It then takes the declaration's place.
  std::string doc;
  /// The line of its last rule, if it has one.
  uint32_t line = 0;

  /// Whether it may throw the package's error.
  bool can_fail = false;
  std::vector<std::string> uses;
  bool is_worker_safe = false;
  bool runs_callbacks = false;

  std::vector<Variable> variables;
  std::vector<Transfer> inputs;
  /// In C++: statements that make objects, such as strings, from the variables.
  std::vector<std::string> objects;
  /// Each follows those that it reads.
  std::vector<Fixed> fixed;
  Expression requirement;
  /// The fields of handles that were set for this call, and are cleared after it.
  std::vector<std::string> lent_fields;
  std::vector<Callback> callbacks;

  /// An expression. Unless it is void, its value is the variable `result`. Empty for `NAME_new`.
  std::string call;
  bool has_result = false;
  bool must_inline = false;
  Expression jump;

  Expression absent;
  Expression fails;
  Expression code;
  Expression message;
  /// The outputs are read through `result`, so it must not be null.
  bool reads_result = false;
  std::vector<Transfer> outputs;
  std::vector<Cleanup> cleanups;
};

struct Handle {
  bool operator==(const Handle&) const = default;

  std::string name;
  /// The type of the library's object, and that of a pointer to it.
  std::string c_name;
  std::string c_type;
  /// A statement that ends `object`. May be empty.
  Expression drop;
  /// The adapter provides the object's storage.
  bool is_allocated = false;
  /// The alias of the dependency whose August type it is, if it is not this package's.
  std::string package;
  /// What the binding's author wrote about it, if anything.
  std::string doc;
};

/// A constant that is the same on every target. Any other is a Function.
struct Literal {
  bool operator==(const Literal&) const = default;

  std::string name;
  std::string c_name;
  /// An August type, and an expression of it.
  std::string type;
  std::string value;
};

/// What became of one function of the headers.
struct Coverage {
  enum class State : uint8_t { kBound, kGuessed, kSkipped, kUnbound };
  bool IsBound() const { return state == State::kBound || state == State::kGuessed; }

  std::string c_name;
  State state = State::kBound;
  /// The guess's evidence, why it is skipped, or what it lacks.
  std::string reason;
  bool has_pointer = false;
  bool is_deprecated = false;
};

struct Plan {
  bool is_cxx = false;
  /// Each as it follows `#include` in the adapter.
  std::vector<std::string> includes;
  /// Their macros that would change the meaning of the adapter's own code.
  std::vector<std::string> hidden_macros;
  /// The error class: a name, or the identity of one that the author declares.
  std::string error;

  std::vector<Handle> handles;
  std::vector<Function> functions;
  std::vector<Literal> literals;
  std::vector<Coverage> coverage;
};

}  // namespace august::author::generate
