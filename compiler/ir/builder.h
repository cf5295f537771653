// Writes execution IR. Lowering says what happens, in order, and where errors lead. It need not think
// about root cells, which calls can fail, which code tasks reach, or dead code: `Finish` does.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/ir/program.h"

namespace august::ir {

/// Collects the parts that functions share. Ids stay valid; references into `program()` do not.
class ProgramBuilder {
 public:
  Program& program() { return program_; }

  /// These four give the same answer for the same argument.
  uint32_t File(std::string_view path);
  Value Text(std::string_view bytes);
  ExternId AddExtern(const Extern& declaration);
  ClassId TupleClass(const std::vector<Type>& cells);

  ClassId AddClass(Class declaration);
  /// The class of a native handle that the C function `release` frees.
  ClassId AddResource(std::string name, std::string release);
  SlotId AddSlot(std::string name, std::vector<Type> parameters, Type result);
  void AddMethod(ClassId owner, SlotId slot, FunctionId function);
  void SetDrop(ClassId owner, FunctionId function);
  /// Declares a function, which can be called at once and given a body later.
  FunctionId AddFunction(std::string name, const std::vector<Type>& parameters, Type result, Location location);
  /// Where a function that lowering makes once for a whole program is remembered.
  std::optional<FunctionId>& Helper(const std::string& name) { return helpers_[name]; }

 private:
  Program program_;
  std::unordered_map<std::string, uint32_t> files_;
  std::unordered_map<std::string, uint32_t> texts_;
  std::unordered_multimap<std::string, ExternId> externs_;
  std::map<std::vector<Type>, ClassId> tuples_;
  std::map<std::string, std::optional<FunctionId>> helpers_;
};

/// Writes one function's body. Several may be at work at once.
///
/// Each result is a new temporary. A Value that names a local reads it when used, not when made, so
/// take a `Snapshot` if the local may be assigned in between. Whatever is emitted after a terminator
/// and before the next `Enter` is dead code, and a block left open is taken to be unreachable at its end.
class FunctionBuilder {
 public:
  FunctionBuilder(ProgramBuilder& program, FunctionId function);

  ProgramBuilder& program() { return program_; }

  Value Parameter(uint32_t index);
  /// A new local, zero on entry to the function (not on each pass of a loop).
  Value AddLocal(Type type);
  /// Shows a local or parameter to debuggers, in the current scope.
  void Name(Value local, std::string name, bool is_text);
  /// Bracket a source block, so that debuggers tell its variables from others of the same name.
  void OpenScope();
  void CloseScope();

  /// The place of the instructions that follow.
  void SetLocation(Location location) { location_ = location; }
  Location location() const { return location_; }
  /// Where the instructions that follow go when they fail: a block that begins with Op::kCatch, or
  /// kNoBlock to pass the error to the caller.
  void SetHandler(BlockId handler) { handler_ = handler; }
  BlockId handler() const { return handler_; }

  BlockId AddBlock();
  /// Continues at the end of `block`. The block being left may be entered again later.
  void Enter(BlockId block) { block_ = block; }
  BlockId block() const { return block_; }
  /// Whether the current block still lacks its terminator.
  bool IsOpen();

  /// Arithmetic, comparisons and the runtime's operations. `word` is the type of a Word result.
  Value Emit(Op op, std::vector<Value> operands = {}, Type word = Type::kVoid);
  void Assign(Value local, Value value);
  Value Snapshot(Value value);
  /// A value of any type as a Ref. Void gives null, and a Ref is returned as it is.
  Value Box(Value value);
  Value Unbox(Value boxed, Type type);

  /// Allocates an object and stores `fields` in its first fields; the rest are zero.
  Value New(ClassId type, const std::vector<Value>& fields = {});
  Value IsInstance(Value object, ClassId type);
  Value GetField(Value object, uint32_t field, Type type);
  void SetField(Value object, uint32_t field, Value value);

  Value Call(FunctionId function, std::vector<Value> arguments);
  /// The receiver is the first argument.
  Value CallMethod(SlotId slot, std::vector<Value> arguments);
  /// For a plain extern, pass a string as kPointer with `Emit(Op::kLendText, {text})`. C code cannot
  /// start a collection, so the loan holds. For a descriptor's functions see native_call.h.
  Value CallC(ExternId function, std::vector<Value> arguments);
  Value Scratch(uint32_t size);
  Value RawScratch(uint32_t size);

  /// Queues a call of `function` in the innermost scope and gives the task, whose result is boxed.
  /// The arguments marked in `owned` (which may be shorter) are dropped if the task never begins.
  Value Start(FunctionId function, const std::vector<Value>& arguments, const std::vector<bool>& owned);
  Value StartMethod(SlotId slot, const std::vector<Value>& arguments, const std::vector<bool>& owned);
  Value StartWorker(FunctionId function, const std::vector<Value>& arguments);

  // Terminators.
  void Jump(BlockId target);
  void Branch(Value condition, BlockId if_true, BlockId if_false);
  void Return(Value value = {});
  void Unreachable();
  /// Go to the current handler. `Rethrow` passes on what Op::kCatch gave, after cleanup.
  void Throw(Value error);
  void Rethrow(Value error);

 private:
  Function& function() { return program_.program().functions[Index(function_)]; }
  Instruction& Append(Op op, uint32_t target, std::vector<Value> operands);
  Value AppendWithResult(Op op, uint32_t target, std::vector<Value> operands, Type result);
  Value Queue(Op start, Op call, uint32_t callee, const std::vector<Value>& arguments, const std::vector<bool>& owned);

  ProgramBuilder& program_;
  FunctionId function_;
  BlockId block_{};
  BlockId handler_ = kNoBlock;
  Location location_;
  uint32_t scope_ = 0;
};

}  // namespace august::ir
