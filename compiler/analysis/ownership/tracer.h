// Alias analysis: works out which objects each expression of a body may refer to.
//
//   a = [1]            a: {the literal on this line}
//   b = a              b: the same, so a change through `a` is seen through `b`
//   c = Box(items=a)   c: {this call}, whose field `items` links to the literal
//
// The tracer has no rules of its own. It tells a subclass what is done with each reference, and the rules on mutation,
// loans, freezing and captures are such subclasses. origins.h has the graph of objects that it builds.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/analysis/flow/fact_map.h"
#include "compiler/analysis/flow/flow_walker.h"
#include "compiler/analysis/ownership/freshness.h"
#include "compiler/analysis/ownership/origins.h"

namespace august::analysis {

/// Why something cannot be changed through a reference.
enum class ReadOnly : uint8_t { kNo, kParameter, kField, kPattern, kElement, kResult, kFrozen };

/// What is known of a reference. The default describes an inert value.
struct Reference {
  bool Join(const Reference& other);

  OriginSet objects;
  ReadOnly read_only = ReadOnly::kNo;
  Span read_only_span = {};
  /// The `borrow` blocks through whose name it was obtained.
  std::set<const Stmt*> shares = {};
  /// If it is on loan: the name in the `borrow` or `lock` block, or the parameter.
  std::optional<Span> lent_at = {};
  /// When the block that lends it began; 0 for a parameter.
  Time lent_since = 0;
  /// It is part of data that was frozen by copying, and so may itself still change.
  bool is_unfrozen_original = false;
  /// It is an element that its collection owns, and that may be changed wherever the collection may.
  bool is_owned_element = false;
  /// The last `mutable` field on the way to it whose type is a type parameter.
  FieldId generic_field = {};
};

struct Aliases {
  struct Frozen {
    Span span;
    bool is_on_every_path = true;
    /// What was frozen is a copy. This name is read-only all the same, but others may not be.
    bool is_copied = false;
  };

  bool Join(const Aliases& other);

  FactMap<LocalId, Reference> variables;
  /// What may be frozen.
  FactMap<OriginId, Frozen> frozen;
};

class Tracer : public FlowWalker<Aliases> {
 public:
  Tracer(const Program& program, const Function& function, const Freshness& freshness)
      : FlowWalker(program), function_(function), freshness_(freshness), origins_(program) {}

 protected:
  /// A receiver or argument. `value` is absent if it is injected.
  struct Input {
    ExprId value;
    Reference reference;
    /// A mutated receiver counts as kBorrow.
    Mode mode = Mode::kManaged;
    /// As Quote gives it.
    std::string name;
    Span span;
  };

  /// A variable or field is read: as a whole, or only to get at one of its fields.
  virtual void OnRead(const Expr& /*path*/, bool /*is_whole*/) {}
  virtual void OnMutate(ExprId /*target*/) {}
  /// The value goes to an owned slot.
  virtual void OnMove(ExprId /*value*/) {}
  /// The value goes into a field, or into a collection if `field` is absent.
  virtual void OnStore(ExprId /*value*/, const OriginSet& /*container*/, FieldId /*field*/) {}
  /// The value is returned or thrown.
  virtual void OnEscape(ExprId /*value*/) {}
  virtual void OnAssign(const Stmt& /*assignment*/) {}
  virtual void OnBorrow(const Stmt& /*borrow*/) {}
  /// The value is about to be frozen, by a statement or else by `proof`, a kFrozen.
  virtual void OnFreeze(ExprId /*value*/, const Expr* /*proof*/) {}
  /// These objects become frozen, whether here or by a callee.
  virtual void OnFrozen(const OriginSet& /*objects*/) {}
  /// The value must be copied to be frozen.
  virtual void OnCopy(ExprId /*value*/) {}
  /// Its locals are about to end.
  virtual void OnBlockEnd(const Block& /*block*/) {}
  virtual void OnCall(const Expr& /*call*/, const std::vector<Input>& /*inputs*/) {}

  void BeginWalk() override;
  void Bind(LocalId local, ExprId subject) override;
  void BindItem(LocalId local, ExprId collection) override;
  void CrossBackEdge(Aliases& aliases) override;
  void VisitBlock(const Block& block) override;
  void VisitStmt(const Stmt& stmt) override;
  void VisitExpr(const Expr& expr) override;

  /// For an expression that has been walked.
  const Reference& Of(const Expr& expr) const;
  const Reference& Of(ExprId id) const { return Of(program()[id]); }
  const Reference& Of(LocalId local);
  /// Whether it is frozen on every path, or inert.
  bool IsFrozen(const Reference& reference);

  /// Whether the path starts at a name that is owned or on loan, and so permits a change.
  bool HasPermission(ExprId path) const;

  const Function& function() const { return function_; }
  const Origins& origins() const { return origins_; }
  /// The enclosing `borrow` blocks, outermost first.
  const std::vector<const Stmt*>& loans() const { return loans_; }
  Time DeclaredAt(LocalId local) { return declared_at_[local]; }

 private:
  OriginId Allocate(const void* place, TypeId type, bool is_foreign = false);
  Reference Request(BindingId binding, const void* place);
  void Declare(LocalId local, Reference reference);
  void Connect(const OriginSet& container, Link link, const OriginSet& contents);
  void Store(ExprId value, const OriginSet& container, FieldId field);
  void Freeze(ExprId value, const Expr* proof, Span span);
  void MarkFrozen(ExprId value, Span span);
  bool CanFreezeInPlace(const Reference& reference, const OriginSet& objects) const;
  /// Notes that code or a field which this body does not watch may get to change the objects, or add to them.
  void LoseTrack(const OriginSet& objects);
  void Repeat(const Stmt& loop);
  void Lend(const Stmt& stmt);
  void Lock(const Stmt& stmt);
  void SetLocal(const Stmt& stmt);

  Reference Evaluate(const Expr& expr);
  Reference Name(const Expr& path, Reference reference) const;
  Reference FieldOf(const Expr& expr);
  Reference ElementOf(ExprId collection, TypeId type, Span span);
  Reference Collection(const Expr& expr);
  Reference Awaited(const Expr& wait);
  std::vector<Input> InputsOf(const Expr& expr);
  void UseInputs(const Expr& expr, const std::vector<Input>& inputs);
  Reference Result(const Expr& expr);

  const Function& function_;
  const Freshness& freshness_;
  Origins origins_;
  std::unordered_map<const Expr*, Reference> references_;
  std::map<LocalId, Time> declared_at_;
  OriginSet untracked_;
  /// The result of each task, by the task's origin.
  std::map<OriginId, Reference> task_results_;
  std::vector<const Stmt*> loans_;
  std::map<const Stmt*, Time> began_;
  std::vector<Time> loop_starts_;
  /// The variables assigned in each enclosing `for` and `while`.
  std::vector<std::set<LocalId>> assigned_;
  const Stmt* scope_ = nullptr;
  /// The object whose field is about to be read.
  const Expr* partial_ = nullptr;
};

}  // namespace august::analysis
