// Checks one body, and builds its statements and expressions.
//
// Types flow up from the leaves. A hint flows down, to say what a literal collection or a function value should be;
// it may be absent, or have holes. `[]` without a hint has a hole in its own type, until Coerce fills it from the slot
// that it goes into, or Settle reports it.

#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/check/bodies/narrowing.h"
#include "compiler/check/context.h"

namespace august::check {

class BodyChecker {
 public:
  /// The function's parameters and `self` are in scope.
  BodyChecker(Context& context, FunctionId function);

  /// Gives the function its body.
  void CheckFunction(const syntax::Block& tree);
  void CheckConstructor(const syntax::TypeDecl& tree);
  void CheckMain(std::span<const syntax::Stmt> statements);
  /// `subject` is the suite's class, or absent. `row` is null for a case without rows.
  void CheckTest(const syntax::TestSuite& suite, TypeId subject, const syntax::TestGroup& group,
                 const syntax::TestCase& test, const syntax::Expr* row);
  ExprId CheckDefault(const syntax::Expr& tree, TypeId type) { return Check(tree, type, "DEFAULT"); }
  /// Gives a forward the body that calls its target.
  void CheckForward(FunctionId target);

  /// Checks a body as if it could return anything, and gives the widest type that it does. Absent if none is known.
  TypeId TryForResult(const syntax::Block& tree);
  /// The functions without a written result that the body called or named.
  const std::vector<FunctionId>& consulted() const { return consulted_; }

 private:
  using Trees = std::span<const syntax::Expr>;

  /// A bool, and what is known where it is true and where it is false.
  struct Condition {
    ExprId value;
    Facts if_true;
    Facts if_false;
  };

  struct Loop {
    Facts at_break = Facts::Unreachable();
    Facts at_continue = Facts::Unreachable();
    /// Inside an `always` block of this loop, which no jump may leave.
    int always_depth = 0;
  };

  /// An assignment to an optional local.
  struct Assignment {
    LocalId local;
    bool may_be_null = false;
  };

  /// The names declared while it lives end with it.
  class Scope {
   public:
    explicit Scope(BodyChecker& checker) : checker_(checker), start_(checker.declared_.size()) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    BodyChecker& checker_;
    size_t start_;
  };

  // body.cpp: names, and whole bodies.
  LocalId FindLocal(std::string_view name) const;
  void Bring(std::string_view name, LocalId local);
  /// A visible local of that name is reported under `code`, or with none is hidden.
  LocalId Declare(const syntax::Name& name, TypeId type, LocalKind kind, const char* code);
  LocalId Temporary(TypeId type, Span span);
  /// A local, a field of `self` or a capture; absent if the name is none of them.
  ExprId FindValue(const syntax::Name& name);
  ExprId InferName(const syntax::Expr& tree, TypeId hint);
  ExprId Read(LocalId local, Span span);
  ExprId ReadField(ExprId object, FieldId field, Span span);
  /// A field that this body may use; absent after reporting otherwise.
  FieldId FindField(TypeId object, const syntax::Name& name, const char* code);
  void CheckAccess(const syntax::Name& name, DeclId owner);
  void ReportNoMember(TypeId object, const syntax::Name& name, const char* code);
  TypeId ResultOf(FunctionId callee);
  void DeclareRow(const syntax::TestCase& test, const syntax::Expr& row, Block& block);

  // conversions.cpp
  TypeId TypeOf(ExprId id) const { return program_[id].type; }
  ExprId Add(Expr node) { return program_.expressions.Add(std::move(node)); }
  ExprId Wrap(ExprKind kind, TypeId type, ExprId operand);
  ExprId Invalid(Span span) { return Add({.type = kInvalidType, .span = span}); }
  /// An expression of exactly that type.
  ExprId Check(const syntax::Expr& tree, TypeId type, const char* code = "TYPE");
  /// An expression of any type that is fully known and not void.
  ExprId Value(const syntax::Expr& tree, TypeId hint = {});
  /// The same, but not optional either.
  ExprId Present(const syntax::Expr& tree);
  ExprId Coerce(ExprId value, TypeId type, const char* code = "TYPE");
  ExprId FillHoles(ExprId value, TypeId type);
  ExprId Settle(ExprId value);
  ExprId RefuseVoid(ExprId value);
  ExprId RefuseOptional(ExprId value);
  /// Undoes the narrowing of a local, for a construct that tests for null.
  ExprId AsDeclared(ExprId value) const;
  ExprId Frozen(ExprId value, FrozenUse use);
  std::string AdviceFor(ExprId value, TypeId wanted) const;

  // expressions.cpp
  /// The type may have holes, or be void.
  ExprId Infer(const syntax::Expr& tree, TypeId hint = {});
  ExprId InferMember(const syntax::Expr& tree);
  ExprId InferTemplate(const syntax::Expr& tree);
  ExprId InferNegate(const syntax::Expr& tree);
  ExprId InferArithmetic(const syntax::Expr& tree);
  ExprId InferEquality(const syntax::Expr& tree);
  /// Brings two operands to the one type in which they are compared. False after reporting that there is none.
  bool MakeComparable(ExprId& left, ExprId& right, Span span);
  ExprId InferOtherwise(const syntax::Expr& tree, TypeId hint);
  ExprId InferStart(const syntax::Expr& tree);
  ExprId InferWait(const syntax::Expr& tree);
  Condition CheckCondition(const syntax::Expr& tree);
  ExprId String(std::string text, Span span);

  // collections.cpp
  ExprId InferCollection(TypeKind kind, Trees elements, TypeId hint, Span span);
  /// Checks every `stride`th element from `first`, and gives the type that they share.
  TypeId InferElements(Trees trees, size_t first, size_t stride, TypeId hint, std::vector<ExprId>& elements);
  ExprId InferComprehension(const syntax::Expr& tree, TypeId hint);
  ExprId InferCollectionCall(const syntax::Expr& tree, TypeKind kind);
  ExprId InferIndex(const syntax::Expr& tree);
  ExprId TupleCell(ExprId tuple, ExprId index, Span span);
  ExprId Cell(ExprId tuple, size_t index, Span span);
  TypeId ItemType(ExprId collection);

  // calls.cpp
  ExprId InferCall(const syntax::Expr& tree);
  ExprId InferNamedCall(const syntax::Expr& tree);
  ExprId InferMethodCall(const syntax::Expr& tree);
  ExprId InferConstruction(const syntax::Expr& tree, DeclId decl);
  ExprId InferNext(const syntax::Expr& tree);
  ExprId InferWith(const syntax::Expr& tree);
  /// Completes a call whose kind, function, and any receiver and owner are set.
  ExprId FinishCall(const syntax::Expr& tree, Call call);
  /// For each written argument, its parameter, or kNoIndex after reporting a mistake.
  std::vector<uint32_t> MatchLabels(const syntax::Expr& tree, const Function& callee, const char* code);
  void AddOmitted(const Function& callee, const std::vector<uint32_t>& written, const Substitution& view, Span span,
                  Call& call);
  std::optional<std::vector<TypeId>> WrittenTypeArguments(const syntax::Expr& tree, std::string_view callee,
                                                          size_t count);
  /// Looks for further mistakes in the arguments of a call that cannot be made.
  ExprId Abandon(const syntax::Expr& tree);
  ExprId AddCall(Call call, TypeId result, Span span);
  ExprId Copy(ExprId literal, const Substitution& view);

  // builtin_calls.cpp
  ExprId InferBuiltinCall(const syntax::Expr& tree, const BuiltinInfo& info, ExprId receiver);
  void CheckPlace(const BuiltinInfo& info, Span span);
  ExprId FinishOpenBuiltin(const syntax::Expr& tree, Call call);
  TypeId TypeOfShape(Shape shape, ExprId receiver) const;
  ExprId SourceLocation(const syntax::Expr& tree);

  // closures.cpp
  /// `tree` is a lambda, or names the function `named`.
  ExprId InferClosure(const syntax::Expr& tree, FunctionId named, TypeId hint);
  std::optional<MethodRef> CallbackMethod(TypeId interface, Span span);
  bool FitsCallback(Function& method, const MethodRef& signature, Span span);
  bool AdoptParameters(FunctionId named, Function& method, Span span);
  ExprId CallWithOwnParameters(FunctionId target, Span span);
  void SetBodyToReturn(ExprId value);
  ExprId Capture(const syntax::Name& name);
  ExprId ConstructClosure(TypeDecl& decl, const std::vector<ExprId>& captures, Span span);

  // statements.cpp
  BlockId CheckBlock(const syntax::Block& tree);
  /// Appends to a block, in the current scope.
  void CheckStatements(std::span<const syntax::Stmt> trees, Block& block);
  void CheckStatement(const syntax::Stmt& tree, Block& block);
  void Emit(Block& block, Stmt statement);
  void EmitDeclare(Block& block, LocalId local, ExprId value);
  /// Without a type, the variable takes the value's.
  void DeclareVariable(const syntax::Name& name, TypeId type, bool is_own, ExprId value, Block& block);
  void CheckAssign(const syntax::Stmt& tree, Block& block);
  void AssignField(const syntax::Stmt& tree, ExprId object, FieldId field, Block& block);
  void CheckResolve(const syntax::Stmt& tree, Block& block);
  void CheckWait(const syntax::Stmt& tree, Block& block);
  Stmt CheckFreeze(const syntax::Stmt& tree);
  Stmt CheckReturn(const syntax::Stmt& tree);
  /// Says where the result came from that a returned value does not fit.
  void ExplainResult(Diagnostic& finding);
  Stmt CheckThrow(const syntax::Stmt& tree);
  Stmt CheckBorrow(const syntax::Stmt& tree);
  Stmt CheckLock(const syntax::Stmt& tree);

  // control.cpp
  Stmt CheckIf(const syntax::Stmt& tree);
  Stmt CheckLoop(const syntax::Stmt& tree);
  /// One trip through a loop. Leaves the facts for the next trip, and returns those for when no trip is left.
  Facts CheckTrip(const syntax::Stmt& tree, Stmt& loop);
  Stmt CheckJump(const syntax::Stmt& tree);
  Stmt CheckTry(const syntax::Stmt& tree);
  Arm CheckCatch(const syntax::Arm& tree);
  /// Forgets the locals that may have been set to null since `assignments_` had that size.
  void WidenSince(size_t start, Facts& facts) const;

  // patterns.cpp
  /// Declares the local that receives the whole value, and appends to `block` what takes it apart.
  LocalId BindPattern(const syntax::Pattern& pattern, TypeId type, Block& block);
  void BindPart(const syntax::Pattern& pattern, ExprId value, Block& block);
  void BindElements(const syntax::Pattern& pattern, LocalId whole, Block& block);
  /// Checks the subject, and each arm's body or value.
  ExprId CheckArms(const syntax::Expr& subject, const std::vector<syntax::Arm>& trees, TypeId hint,
                   std::vector<Arm>& arms);
  Arm CheckArmTest(const syntax::Arm& tree, ExprId subject);
  ExprId InferMatch(const syntax::Expr& tree, TypeId hint);
  /// Gives a match expression the type that its arms share.
  ExprId JoinArms(Expr match, TypeId hint, const char* code);

  Context& context_;
  Program& program_;
  TypeTable& types_;
  FunctionId id_;
  Function& function_;
  TypeScope type_scope_;
  /// The type whose private members the body may use.
  DeclId insider_;

  std::unordered_map<std::string_view, LocalId> locals_;
  /// Each name in scope, with the local that it hides.
  std::vector<std::pair<std::string_view, LocalId>> declared_;
  Facts facts_;
  std::vector<Assignment> assignments_;
  std::vector<Loop> loops_;
  /// For each loop, the names that an earlier attempt showed may be null when it comes round again.
  std::map<const syntax::Stmt*, std::set<std::string>> widened_in_loop_;
  int unsafe_depth_ = 0;
  /// In the initialiser of a field: its index. Only the fields before it exist.
  uint32_t initializing_ = kNoIndex;

  /// In TryForResult: the widest type returned so far.
  bool is_inferring_ = false;
  TypeId returned_;
  std::vector<FunctionId> consulted_;

  // In a test.
  bool is_in_setup_ = false;
  bool is_in_case_ = false;
  std::string_view subject_name_;
  TypeId subject_type_;

  // In a lambda: the body around it, and that body's expression for each captured field.
  BodyChecker* outer_ = nullptr;
  std::vector<ExprId> captures_;
};

}  // namespace august::check
