// The execution IR: a whole program with generics instantiated and every step spelled out.
//
// A function is a graph of blocks of three-address instructions over typed, assignable locals. Every
// value is one word. Errors are edges: an instruction that fails leaves an error pending and goes to its
// handler block, or returns to the caller if it has none. Nothing unwinds.
//
// Lowering writes a program with builder.h, `Finish` (passes.h) completes it, and a back end translates
// the result without deciding anything about the language.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/kinds.h"

namespace august::ir {

using runtime::Builtin;
using runtime::Kind;
using runtime::Type;

// Indices into the vectors of a Program or, for blocks, a Function.
enum class FunctionId : uint32_t {};
enum class ClassId : uint32_t {};
enum class SlotId : uint32_t {};
enum class ExternId : uint32_t {};
enum class BlockId : uint32_t {};

/// The absent index, of any kind.
inline constexpr uint32_t kNone = UINT32_MAX;
inline constexpr FunctionId kNoFunction{kNone};
inline constexpr ExternId kNoExtern{kNone};
inline constexpr BlockId kNoBlock{kNone};

template <typename Id>
constexpr uint32_t Index(Id id) {
  return static_cast<uint32_t>(id);
}

/// A place in `Program::files`. Line 0 marks code that stands for no source line.
struct Location {
  uint32_t file = 0;
  uint32_t line = 0;
  uint32_t column = 0;

  bool operator==(const Location&) const = default;
};

/// An operand: a local or a constant.
struct Value {
  enum class Form : uint8_t {
    kNothing,   ///< The result of something void.
    kLocal,     ///< `bits` indexes `Function::locals`.
    kConstant,  ///< `bits` is the word itself; the only constant Ref is null.
    kText,      ///< `bits` indexes `Program::texts`.
    kFunction,  ///< `bits` indexes `Program::functions`; for parameters of type Code.
  };

  Form form = Form::kNothing;
  Type type = Type::kVoid;
  int64_t bits = 0;

  static Value Int(int64_t value) { return {Form::kConstant, Type::kInt, value}; }
  static Value Bool(bool value) { return {Form::kConstant, Type::kBool, value ? 1 : 0}; }
  static Value Float(double value) { return {Form::kConstant, Type::kFloat, __builtin_bit_cast(int64_t, value)}; }
  static Value Null() { return Zero(Type::kRef); }
  static Value Zero(Type type) { return type == Type::kVoid ? Value{} : Value{Form::kConstant, type, 0}; }
  /// The Int that names a representation or a built-in type to the runtime.
  static Value Of(Type type) { return Int(Index(type)); }
  static Value Of(Builtin builtin) { return Int(Index(builtin)); }

  bool IsLocal() const { return form == Form::kLocal; }
  bool operator==(const Value&) const = default;
};

/// The standard library's primitives follow these, and have no enumerators: see OperationNamed.
enum class Op : uint16_t {
  // Both operands have one type. Int arithmetic wraps. Division is among the runtime's operations.
  kCopy,
  kAdd,  ///< Int or Float, as are the next three.
  kSubtract,
  kMultiply,
  kNegate,
  kEqual,  ///< Any type. Refs compare by identity: see also kTextEqual and kValuesEqual.
  kNotEqual,
  kLess,  ///< Int or Float, as are the next three.
  kLessEqual,
  kGreater,
  kGreaterEqual,
  kNot,
  kIntToFloat,

  kNew,         ///< An object of class `target`, its fields zero.
  kIsInstance,  ///< Whether a Ref, which may be null or boxed, is of class `target`.
  kGetField,    ///< Field number `target` of an object.
  kSetField,    ///< Operands: the object and the value.

  kCall,        ///< Function `target`.
  kCallMethod,  ///< The first operand's method for slot `target`.
  kCallC,       ///< Extern `target`.
  kScratch,     ///< The address of `target` bytes of the frame, zeroed now.
  kRawScratch,  ///< The same, not zeroed.
  kSetRoot,     ///< Stores a Ref in root cell `target`. Placed by `Finish`.

  // Terminators: each block has exactly one, at its end.
  kJump,    ///< To block `target`.
  kBranch,  ///< To block `target` if the operand is true, else to block `otherwise`.
  kReturn,  ///< With one operand, or none from a void function.
  kUnreachable,

#define AUG_OPERATION(name, ...) k##name,
#include "runtime/operations.def"
#undef AUG_OPERATION
};

struct Instruction {
  Op op = Op::kUnreachable;
  /// Whether the instruction can leave an error pending. Set by `Finish`.
  bool may_fail = false;
  /// A local, or nothing. It keeps its old value if the instruction fails.
  Value result;
  uint32_t target = kNone;
  std::vector<Value> operands;
  /// Where a failure leads, or a false branch. A failure with kNoBlock leaves the function.
  BlockId otherwise = kNoBlock;
  Location location;
  /// Indexes `Function::scope_parents`.
  uint32_t scope = 0;
};

struct Block {
  std::vector<Instruction> instructions;
};

/// A variable or temporary. It is zero when the function is entered.
struct Local {
  Type type = Type::kVoid;
  /// What a debugger calls it; empty for a temporary.
  std::string name;
  /// Whether a debugger should show this Ref as a string.
  bool is_text = false;
  uint32_t line = 0;
  uint32_t scope = 0;
};

struct Function {
  /// The name in backtraces, such as `fare` or `Gate.admit`. It need not be unique.
  std::string name;
  Location location;
  Type result = Type::kVoid;
  /// The parameters are the first locals. A method's receiver comes first.
  uint32_t parameter_count = 0;
  std::vector<Local> locals;
  /// Execution begins in the first.
  std::vector<Block> blocks;
  /// The enclosing scope of each lexical scope, for debuggers. Scope 0 is the function itself.
  std::vector<uint32_t> scope_parents = {0};
  /// How many cells of the frame the collector reads. Set by `Finish`.
  uint32_t root_count = 0;
};

struct Field {
  std::string name;
  Type type = Type::kVoid;
  /// Whether dropping the object drops this field.
  bool owned = false;
};

/// One instantiation of an interface method. Its implementations share its signature exactly.
struct Slot {
  std::string name;
  /// The receiver comes first.
  std::vector<Type> parameters;
  Type result = Type::kVoid;
  /// The position in method tables; slots that no class has in common share one. Set by `Finish`.
  uint32_t position = 0;
};

struct Method {
  SlotId slot{};
  FunctionId function{};
};

/// One instantiation of a class, record, tuple or resource.
struct Class {
  /// The identity that `print` and traces show, such as `depot/gate.aug:Gate`.
  std::string name;
  /// From kObject to kCapture.
  Kind kind = Kind::kObject;
  std::vector<Field> fields;
  std::vector<Method> methods;
  /// The `drop` method: takes the object, returns nothing.
  FunctionId drop = kNoFunction;
  /// A resource's release function.
  ExternId release = kNoExtern;
};

/// A C type. kBool is held as a Bool, kDouble as a Float and the others as Ints; kByte also takes a Bool.
enum class CType : uint8_t { kVoid, kBool, kByte, kInt32, kInt64, kDouble, kPointer };

/// A C function.
struct Extern {
  std::string symbol;
  std::vector<CType> parameters;
  CType result = CType::kVoid;

  bool operator==(const Extern&) const = default;
};

struct Program {
  /// Source paths as they should appear in debuggers and messages: never absolute.
  std::vector<std::string> files;
  std::vector<std::string> texts;
  std::vector<Extern> externs;
  std::vector<Slot> slots;
  std::vector<Class> classes;
  std::vector<Function> functions;
  /// Takes and returns nothing. An error that leaves it is reported as uncaught.
  FunctionId entry = kNoFunction;
};

/// The type of a runtime operation's parameter or result. See runtime/operations.def.
enum class OperandType : uint8_t { kVoid, kBool, kInt, kFloat, kRef, kWord, kCode };

/// What is known of an opcode. Only the runtime's operations have a signature.
struct OpInfo {
  std::string_view name;
  bool collects = false;
  bool fails = false;
  OperandType result = OperandType::kVoid;
  std::vector<OperandType> parameters;
};

/// Every opcode, in the order of Op.
std::span<const OpInfo> AllOps();
inline const OpInfo& Describe(Op op) {
  return AllOps()[Index(op)];
}
Op OperationNamed(std::string_view name);
constexpr bool IsRuntimeOp(Op op) {
  return op > Op::kUnreachable;
}
constexpr bool IsTerminator(Op op) {
  return op >= Op::kJump && op <= Op::kUnreachable;
}

/// The type that holds a C value.
Type TypeOf(CType type);
/// Void for kWord and kCode, which stand for no single type.
Type TypeOf(OperandType type);

/// Calls `visit` with each block that an instruction can lead to.
template <typename Visitor>
void ForEachSuccessor(const Instruction& instruction, Visitor visit) {
  if (instruction.op == Op::kJump || instruction.op == Op::kBranch) visit(instruction.target);
  if (instruction.otherwise != kNoBlock) visit(Index(instruction.otherwise));
}

}  // namespace august::ir
