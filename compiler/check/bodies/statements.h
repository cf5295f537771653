// Checks whole bodies, and the statements in them.

#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/check/bodies/body.h"

namespace august::check {

class StatementChecker {
 public:
  explicit StatementChecker(Body& body)
      : body_(body), context_(body.context), program_(body.program), function_(body.function), names_(body.names) {}

  /// Gives the function its body.
  void CheckFunction(const syntax::Block& tree);
  void CheckConstructor(const syntax::TypeDecl& tree);
  void CheckMain(std::span<const syntax::Stmt> statements);
  /// `subject` is the suite's class, or absent. `row` is null for a case without rows.
  void CheckTest(const syntax::TestSuite& suite, TypeId subject, const syntax::TestGroup& group,
                 const syntax::TestCase& test, const syntax::Expr* row);

  /// Checks a body as if it could return anything, and gives the widest type that it does. Absent if none is known.
  TypeId TryForResult(const syntax::Block& tree);

 private:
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

  // statements.cpp
  void DeclareRow(const syntax::TestCase& test, const syntax::Expr& row, Block& block);
  BlockId CheckBlock(const syntax::Block& tree);
  /// Appends to a block, in the current scope.
  void CheckStatements(std::span<const syntax::Stmt> trees, Block& block);
  void CheckStatement(const syntax::Stmt& tree, Block& block);
  /// Without a type, the variable takes the value's.
  void DeclareVariable(const syntax::Name& name, TypeId type, bool is_own, ExprId value, Block& block);
  /// Takes `name.drop()` if the variable is owned, and returns whether it was.
  bool CheckEarlyDrop(const syntax::Expr& tree, Block& block);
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

  Body& body_;
  Context& context_;
  Program& program_;
  Function& function_;
  Names& names_;

  std::vector<Assignment> assignments_;
  std::vector<Loop> loops_;
  /// For each loop, the names that an earlier attempt showed may be null when it comes round again.
  std::map<const syntax::Stmt*, std::set<std::string>> widened_in_loop_;

  /// In TryForResult: the widest type returned so far.
  bool is_inferring_ = false;
  TypeId returned_;

  // In a test.
  bool is_in_setup_ = false;
  bool is_in_case_ = false;
  std::string_view subject_name_;
  TypeId subject_type_;
};

}  // namespace august::check
