// Writes the body of one function of the IR. Its methods are spread over files by language construct.

#pragma once

#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

#include "compiler/lower/control.h"
#include "compiler/lower/conversions.h"
#include "compiler/lower/instances.h"
#include "compiler/lower/regions.h"

namespace august::lower {

class Body {
 public:
  Body(Instances& instances, ir::FunctionId function)
      : instances_(instances), program_(instances.program()), code_(instances.builder(), function), regions_(code_) {}

  /// One for each kind of Subject.
  void Write(const Instance& instance);
  void Write(const Decoder& decoder);
  void Write(check::BindingId binding);

 private:
  /// A value on its way into an owned slot, and the cell that owns it until then.
  struct Held {
    Value value;
    Value cell;
  };

  /// A call whose receiver and arguments have been evaluated.
  struct Prepared {
    Instance callee;
    bool is_dynamic = false;
    /// The receiver, if there is one, and then the parameters in order.
    std::vector<Held> inputs;
    std::vector<bool> is_owned;
  };

  struct Loop {
    size_t depth;
    ir::BlockId next;
    ir::BlockId done;
  };

  /// The parts of a `for` loop that depend on what it walks.
  struct Walk {
    std::function<Value()> has_item;
    std::function<Value()> item;
    /// Steps on. It may also leave the loop, by the block that it is given.
    std::function<void(ir::BlockId done)> advance;
  };

  /// A type argument, which may be void.
  TypeId Substituted(TypeId type) const { return program_.types.Substitute(type, substitution_); }
  /// The type of an expression or a local. Generic code has null where a type parameter stands for void.
  TypeId Concrete(TypeId type) const { return type == check::kVoidType ? type : check::AsValue(Substituted(type)); }
  TypeId TypeOf(check::ExprId id) const { return Concrete(program_[id].type); }
  ir::Type Representation(TypeId concrete) const { return instances_.Representation(concrete); }
  Value Convert(Value value, TypeId from, TypeId to) { return lower::Convert(instances_, code_, value, from, to); }
  Value Text(std::string_view text) { return instances_.builder().Text(text); }

  // functions.cpp
  void BindParameters(const check::Function& function, const Signature& signature);
  void BeginConstruction(const check::Function& constructor);
  void BeginLayer(const check::Function& target, const Signature& signature);
  Prepared Arrived();
  Value Next(check::ExprId id, bool is_taken);
  void Return(Value value);

  // statements.cpp
  void Statements(check::BlockId block);
  void Block(check::BlockId block);
  void Statement(const check::Stmt& statement);
  void Declare(check::LocalId local, Value value);
  void Assign(const check::Stmt& statement);
  void StoreField(const check::Stmt& statement);
  void While(const check::Stmt& statement);
  void Arms(const ThinList<check::Arm>& arms, Value subject, TypeId type,
            const std::function<void(const check::Arm&)>& body, const Emitter& unmatched);
  Value Test(const check::Arm& arm, Value subject, TypeId type, Value& fitted);
  void Try(const check::Stmt& statement);
  void TryAndCatch(const check::Stmt& statement);
  void Scope(const check::Stmt& statement);
  void Lock(const check::Stmt& statement);

  // loops.cpp
  /// Runs `body`, which lies within `extent` in the source, once for each item.
  void Iterate(check::ExprId collection, check::LocalId item, Span extent, const Emitter& body);
  Walk PlanWalk(check::ExprId collection, TypeId item_type, Span extent);
  Walk PlanCount(const check::Call& call, bool is_descending);
  Walk PlanPieces(const check::Call& call, Op next);
  Walk WalkList(Value list, ir::Type element, bool may_shrink = false);
  Walk WalkUpTo(Value length, const std::function<Value(Value index)>& item_at);
  bool MayRewrite(Span extent, TypeId list) const;

  // expressions.cpp
  /// An owned result lasts to the end of the block, unless it `is_taken` by the caller at once.
  Value Evaluate(check::ExprId id, bool is_taken = false);
  Value Compute(check::ExprId id, bool is_taken);
  Held Hold(check::ExprId id);
  Value Move(const Held& held);
  /// Evaluates a value for an owned slot that is filled before anything else can fail.
  Value Take(check::ExprId id);
  /// Evaluates what may be evaluated many times in one block, and drops its temporaries.
  Value EvaluateAlone(check::ExprId id);
  std::vector<Value> EvaluateAll(std::span<const check::ExprId> ids);
  Value Field(Value object, TypeId type, check::FieldId field);
  Value Binary(const check::Expr& expr);
  Value Logical(const check::Expr& expr);
  Value Interpolate(const check::Expr& expr);
  Value NewCollection(TypeId type);
  /// A new collection for a literal or comprehension. One that owns its elements is owned as the result of a call is.
  Value BeginCollection(check::ExprId id);
  Value CollectionLiteral(check::ExprId id);
  Value Comprehension(check::ExprId id);
  Value Match(const check::Expr& expr);

  // calls.cpp
  Value Call(check::ExprId id, bool is_taken);
  void KeepResult(check::ExprId call, Value result);
  Prepared Prepare(const check::Call& call);
  std::vector<Value> MoveInputs(const Prepared& prepared);
  Value Construct(TypeId type, const std::vector<Value>& arguments);
  Value Start(const check::Expr& expr);
  void LendInputs(const check::Call& call, Value task);
  void Lend(check::ExprId input, Value task);
  Value Wait(const check::Expr& expr);
  Value Collect(Value tasks, TypeId type, bool is_void);

  // externs.cpp
  Value CallExtern(const check::Function& function, const std::vector<Value>& arguments);

  // builtins.cpp
  Value Builtin(check::ExprId id, bool is_taken);
  Value LibraryMethod(const check::Expr& expr);
  Value ChangeOwningCollection(check::ExprId id, bool is_taken);
  Value Assertion(const check::Expr& expr, const std::vector<Value>& operands);

  // injection.cpp
  void BeginBindings(const check::Function& root);
  Value Resolve(check::BindingId binding);
  Value Inject(const check::Argument& argument);

  // json_decoding.cpp
  /// `written` is the type as the source has it, which may mention type parameters.
  Value DecodeCall(Value json, TypeId written);
  Value Decode(Value json, TypeId type);
  Value DecodeMember(Value json, Value name, TypeId type);
  Value DecodePlain(Value json, TypeId type);
  Value DecodeCollection(Value json, TypeId type);
  Value DecodeTuple(Value json, TypeId type);
  Value DecodeRecord(Value json, TypeId type);
  Value DecodeChoice(Value json, TypeId type);
  void FailDecodingUnless(Value condition);
  void OnError(const Emitter& attempt, const std::function<void(Value error)>& recover);

  Instances& instances_;
  const check::Program& program_;
  ir::FunctionBuilder code_;
  Regions regions_;
  check::Substitution substitution_;
  Instance instance_;
  /// Whose statements are being lowered. In a layer that is the interceptor's `around`.
  const check::Function* source_ = nullptr;
  std::unordered_map<uint32_t, Value> locals_;
  /// The cells that hold the owned results of calls.
  std::map<check::ExprId, Value> results_;
  std::vector<Loop> loops_;
  /// The scoped bindings of the innermost `scope` of root code.
  Value scoped_ = Value::Null();
  /// In a layer: the receiver and arguments as they arrived, and a new object from `next` that nobody else owns.
  std::vector<Value> arrived_;
  Value from_next_;
};

}  // namespace august::lower
