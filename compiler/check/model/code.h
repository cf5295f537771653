// The bodies of the checked program: statements and expressions with every name resolved and every type known.
//
// Each node belongs to one body and has one parent. Wherever a value enters a slot (a local, field, parameter, result
// or element) its type is exactly the slot's, because a kConvert stands wherever it would not be.
//
// Sugar is gone:
//
//   (a, {x}) = e, and `for` patterns      a kTemporary local, then one kDeclare for each name
//   a otherwise b                         match a { some t: t; null: b }
//   r with (f=e)                          match r { else t: R(f=e, g=t.g) }
//   xs[i]                                 a call of `get`, or kTupleCell
//   a bare field name                     kField of `self`
//   (int n) => e, a function's name       the construction of a class with `is_closure`, whose fields are the captures
//   resolve K to x, wait for t to x       kDeclare
//   else if                               an else block that holds one kIf
//   owned.drop()                          a block in which a nameless variable takes it over
//   pass                                  nothing

#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "compiler/check/model/builtins.h"
#include "compiler/check/model/ids.h"
#include "support/source.h"
#include "support/thin_list.h"

namespace august::check {

enum class Mode : uint8_t { kManaged, kBorrow, kOwn };

enum class LocalKind : uint8_t {
  kVariable,
  kParameter,
  kSelf,
  kPattern,    ///< Bound by a pattern, a `for` or a match arm, and so read-only.
  kCaught,     ///< The variable of a `catch`.
  kLocked,     ///< The `v` of `lock s as v`.
  kTemporary,  ///< Made by the checker: nameless, set once, and just another name for its value.
};

struct Local {
  std::string name;
  Span span;
  /// As declared. A read where it is known not to be null is wrapped in kNarrow.
  TypeId type;
  LocalKind kind = LocalKind::kVariable;
  /// kOwn also for a variable that is owned because a call with an `own` result initialises it.
  Mode mode = Mode::kManaged;
};

/// Where the value of a `resolve` input comes from. The injection pass sets exactly one member.
struct Injection {
  BindingId binding;
  LocalId local;
  /// A field of `self`.
  FieldId field;
};

struct Argument {
  enum class Origin : uint8_t { kWritten, kDefault, kInjected };

  /// An index into the callee's parameters.
  uint32_t parameter = 0;
  /// The parameter's type at this call, with the callee's type parameters replaced.
  TypeId type;
  /// Absent if injected. An omitted optional is a default of null.
  ExprId value;
  Origin origin = Origin::kWritten;
  /// Filled by analysis. The source's type is assignable to `type`, and may need converting.
  Injection injection;
};

enum class CallKind : uint8_t {
  kFunction,   ///< A top-level function or extern.
  kMethod,     ///< Dispatched at run time unless the receiver's type turns out to be a class; see FindMethod.
  kConstruct,  ///< `function` is the constructor of `owner`.
  kBuiltin,
  /// `next(...)`. `function` is the enclosing `around`, and `arguments` are only those that it replaces.
  kNext,
};

struct Call {
  CallKind kind = CallKind::kFunction;
  FunctionId function;
  Builtin builtin = Builtin::kPrint;
  /// The type that declares the method or constructor, with its type arguments as the receiver sees them.
  TypeId owner;
  /// For the callee's own type parameters.
  std::vector<TypeId> type_arguments;
  /// Evaluated first. It keeps its own type, never optional, which may be a subtype of `owner` or a type parameter.
  ExprId receiver;
  /// One for each parameter, in the order of evaluation: written ones as written, then the rest in parameter order.
  std::vector<Argument> arguments;
};

/// An arm of a `match` or a `catch` clause. The first that fits is taken; a `match` always has one that does.
struct Arm {
  enum class Test : uint8_t {
    kAlways,
    kNull,
    kSome,
    /// The value is a `type`. In a `match` that is a class or record without type arguments. In a `catch` it may also
    /// be an interface, or an instance of a generic `error`.
    kType,
    /// The value equals `literal`, which has the subject's type.
    kLiteral,
  };

  Test test = Test::kAlways;
  Span span;
  TypeId type;
  ExprId literal;
  /// If present, receives the value, narrowed to the local's type.
  LocalId local;
  /// A statement's arm has a body, an expression's a value.
  BlockId body;
  ExprId value;
};

enum class Operator : uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kRemainder,
  kLess,
  kLessEqual,
  kGreater,
  kGreaterEqual,
  kEqual,
  kNotEqual,
};

/// Why data must be frozen or a literal. It decides the diagnostic: IMMUTABLE, RECORD, JSON or CALLBACK.
enum class FrozenUse : uint8_t { kImmutable, kRecord, kJson, kCapture };

enum class ExprKind : uint8_t {
  kInvalid,    ///< Only in a program with errors.
  kNull,       ///< Its type is null or an optional.
  kBool,       ///< integer: 0 or 1
  kInt,        ///< integer
  kFloat,      ///< real()
  kString,     ///< integer: an index into Program::strings
  kLocal,      ///< local
  kField,      ///< operands: object; field
  kTupleCell,  ///< operands: tuple; integer: the cell's index
  kCall,       ///< call
  kResolve,    ///< binding. Its type is the binding's key.
  /// operands: a value assignable to this type. It widens a number, wraps in an optional, views a value through an
  /// interface, choice or `Data`, adds or drops `immutable`, or does several of these, also to the cells of a tuple.
  kConvert,
  kNarrow,  ///< operands: a kLocal of optional type that is known not to be null here
  /// operands: a value of this same type, which is or may hold a collection; frozen_use. Analysis proves it frozen or
  /// a literal, and it is frozen from here on. At run time it is just its operand.
  kFrozen,
  kNegate,  ///< operands: a number of this type
  kNot,     ///< operands: a bool
  kAnd,     ///< operands: two bools, the second evaluated only if needed
  kOr,
  kIsNull,  ///< operands: a value of optional or null type
  /// op; operands: two of one type. That is int or float, or string for kAdd, or anything for kEqual and kNotEqual.
  kBinary,
  kInterpolate,  ///< operands: the pieces, each a number, bool, string, null, or an optional of those
  kList,         ///< operands: elements
  kSet,
  kTuple,
  kMap,  ///< operands: key, value, key, value...
  /// `[e for p in xs if c]`. operands: xs, e, and c if written. For each item: set `local`, run `block` (which declares
  /// the pattern's names, and whose locals last for the item), test c, evaluate e.
  kComprehension,
  kMatch,        ///< operands: subject; arms
  kStart,        ///< operands: a kCall of a function or method
  kStartWorker,  ///< operands: a kCall
  /// operands: each a Task or a List of them, giving its result or a List of results. Several give a Tuple of those.
  /// Where every task is void the type is void; otherwise the cell for a void operand is null.
  kWait,
};

struct Expr {
  double real() const { return std::bit_cast<double>(integer); }

  ExprKind kind = ExprKind::kInvalid;
  Operator op = Operator::kAdd;
  FrozenUse frozen_use = FrozenUse::kImmutable;
  /// Filled by analysis. The value is about to be frozen, but may have a name through which it can still be changed.
  /// So its collections are copied, at every depth.
  bool is_copied = false;
  TypeId type;
  Span span;
  LocalId local;
  FieldId field;
  CallId call;
  BindingId binding;
  BlockId block;
  int64_t integer = 0;
  /// Evaluated in order, unless the kind says otherwise.
  ThinList<ExprId> operands;
  ThinList<Arm> arms;
};

enum class StmtKind : uint8_t {
  kEvaluate,     ///< value
  kDeclare,      ///< local, value
  kAssign,       ///< local, value
  kAssignField,  ///< object, field, value. The value is evaluated first.
  kInitField,    ///< field, value: a constructor's first store to a field of `self`
  kFreeze,       ///< value, and the new local that names it
  /// value, if any. One of type void is only evaluated. In a constructor there is none, and the result is `self`.
  kReturn,
  kThrow,  ///< value, which keeps its own type
  kBreak,
  kContinue,
  kIf,     ///< value, body, and `other` if there is an else
  kWhile,  ///< value, body
  /// local, value, body. The value is a List, a Set, a Map (whose items are tuples), Bytes, or a Tuple whose cells all
  /// have the local's type.
  kFor,
  kMatch,      ///< value, arms
  kTry,        ///< body, arms for the `catch` clauses, and `other` if there is an `always`
  kBlock,      ///< body: of `unsafe`, or one that the checker made
  kScope,      ///< body
  kBorrow,     ///< value: the kLocal, or kField of `self`, that is named; body
  kLock,       ///< value: a Shared; local; body
  kBeginCase,  ///< In a test: setup ends here, and assertions start to count.
};

struct Stmt {
  StmtKind kind = StmtKind::kEvaluate;
  Span span;
  LocalId local;
  FieldId field;
  ExprId object;
  ExprId value;
  BlockId body;
  BlockId other;
  ThinList<Arm> arms;
};

/// The locals that its statements declare end with it.
struct Block {
  Span span;
  std::vector<StmtId> statements;
};

}  // namespace august::check
