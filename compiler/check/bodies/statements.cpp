// Blocks, and the statements that neither branch nor loop.

#include "compiler/check/bodies/statements.h"

#include <utility>

#include "compiler/check/bodies/calls.h"
#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/members.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/bodies/patterns.h"
#include "compiler/check/declarations/signatures.h"
#include "compiler/check/declarations/wiring.h"
#include "compiler/check/types/type_names.h"
#include "compiler/check/types/unify.h"
#include "support/text.h"

namespace august::check {
namespace {

bool IsExit(const Program& program, ExprId value) {
  const CallId call = program[value].call;
  return call && program[call].kind == CallKind::kBuiltin && program[call].builtin == Builtin::kExit;
}

}  // namespace

void StatementChecker::CheckFunction(const syntax::Block& tree) {
  function_.body = CheckBlock(tree);
  if (!names_.facts().is_reachable || function_.result == kVoidType || function_.result == kInvalidType) return;

  context_
      .Error(function_.span, IsAround(program_, function_) ? "INTERCEPTOR" : "TYPE",
             "`{}` can reach its end without returning `{}`", program_.Describe(body_.id),
             context_.Describe(function_.result))
      .Help("end every path with `return` or `throw`");
}

TypeId StatementChecker::TryForResult(const syntax::Block& tree) {
  is_inferring_ = true;
  CheckBlock(tree);
  return returned_;
}

void StatementChecker::CheckConstructor(const syntax::TypeDecl& tree) {
  Block block = {.span = function_.span};
  const size_t header_size = function_.parameters.size();

  for (FieldId id : program_[function_.owner].fields) {
    const Field& field = program_[id];
    names_.SetInitializing(field.index);
    const ExprId value = field.index < header_size
                             ? names_.Read(function_.parameters[field.index].local, field.span)
                             : Check(body_, tree.fields[field.index - header_size].value, field.type);
    Emit(context_, block, {.kind = StmtKind::kInitField, .span = field.span, .field = id, .value = value});
  }

  names_.SetInitializing(kNoIndex);
  if (tree.initialize) CheckStatements(tree.initialize->statements, block);
  function_.body = program_.blocks.Add(std::move(block));
}

void StatementChecker::CheckMain(std::span<const syntax::Stmt> statements) {
  Block block = {.span = function_.span};
  CheckStatements(statements, block);
  function_.body = program_.blocks.Add(std::move(block));
}

void StatementChecker::CheckTest(const syntax::TestSuite& suite, TypeId subject, const syntax::TestGroup& group,
                                 const syntax::TestCase& test, const syntax::Expr* row) {
  subject_name_ = suite.variable.text;
  subject_type_ = subject;

  Block block = {.span = test.body.span};
  is_in_setup_ = true;
  CheckStatements(group.setup, block);
  is_in_setup_ = false;
  is_in_case_ = true;

  Emit(context_, block, {.kind = StmtKind::kBeginCase, .span = test.span});

  if (row != nullptr) DeclareRow(test, *row, block);
  CheckStatements(test.body.statements, block);
  function_.body = program_.blocks.Add(std::move(block));
}

void StatementChecker::DeclareRow(const syntax::TestCase& test, const syntax::Expr& row, Block& block) {
  const bool fits = row.kind == syntax::ExprKind::kTuple && row.operands.size() == test.names.size();
  if (!fits) {
    context_.Error(row.span, "TEST", "each row must be a tuple of {}", Count(test.names.size(), "value"))
        .Help(test.names.size() == 1 ? "a tuple of one is written `(value,)`" : "");
  }

  std::vector<ExprId> values;
  for (size_t index = 0; index < test.names.size(); ++index) {
    values.push_back(fits ? Value(body_, row.operands[index]) : Invalid(context_, row.span));
  }

  // All values are checked before any name is declared, so one cannot see another.
  for (size_t index = 0; index < test.names.size(); ++index) {
    EmitDeclare(context_, block,
                names_.Declare(test.names[index], context_.TypeOf(values[index]), LocalKind::kPattern, "TEST"),
                values[index]);
  }
}

BlockId StatementChecker::CheckBlock(const syntax::Block& tree) {
  const Names::Scope scope(names_);
  Block block = {.span = tree.span};
  CheckStatements(tree.statements, block);
  return program_.blocks.Add(std::move(block));
}

void StatementChecker::CheckStatements(std::span<const syntax::Stmt> trees, Block& block) {
  // Code that nothing reaches is checked as if something did.
  bool completes = true;
  for (const syntax::Stmt& tree : trees) {
    if (!context_.Spend(1, tree.span)) break;
    names_.facts().is_reachable = true;
    CheckStatement(tree, block);
    completes &= names_.facts().is_reachable;
  }
  names_.facts().is_reachable = completes;
}

void StatementChecker::CheckStatement(const syntax::Stmt& tree, Block& block) {
  using Kind = syntax::StmtKind;
  Stmt statement;
  switch (tree.kind) {
    case Kind::kPass:
      return;
    case Kind::kDeclare: {
      const TypeId type = ResolveType(context_, body_.type_scope, tree.types[0]);
      return DeclareVariable(tree.names[0], type, tree.is_own, Infer(body_, tree.values[0], type), block);
    }
    case Kind::kAssign:
      return CheckAssign(tree, block);
    case Kind::kDestructure:
      return BindPart(body_, tree.patterns[0], Value(body_, tree.values[0]), block);
    case Kind::kResolve:
      return CheckResolve(tree, block);
    case Kind::kWait:
      return CheckWait(tree, block);
    case Kind::kEvaluate:
      if (CheckEarlyDrop(tree.values[0], block)) return;
      statement = {.kind = StmtKind::kEvaluate, .value = Settle(context_, Infer(body_, tree.values[0]))};
      names_.facts().is_reachable = !IsExit(program_, statement.value);
      break;
    case Kind::kFreeze:
      statement = CheckFreeze(tree);
      break;
    case Kind::kReturn:
      statement = CheckReturn(tree);
      break;
    case Kind::kThrow:
      statement = CheckThrow(tree);
      break;
    case Kind::kBreak:
    case Kind::kContinue:
      statement = CheckJump(tree);
      break;
    case Kind::kIf:
      statement = CheckIf(tree);
      break;
    case Kind::kWhile:
    case Kind::kFor:
      statement = CheckLoop(tree);
      break;
    case Kind::kMatch:
      statement.kind = StmtKind::kMatch;
      statement.value = CheckArms(
          body_, tree.values[0], tree.arms,
          [&](const syntax::Arm& written, Arm& arm) { arm.body = CheckBlock(written.body); }, statement.arms);
      break;
    case Kind::kTry:
      statement = CheckTry(tree);
      break;
    case Kind::kUnsafe:
      ++body_.unsafe_depth;
      statement = {.kind = StmtKind::kBlock, .body = CheckBlock(tree.blocks[0])};
      --body_.unsafe_depth;
      break;
    case Kind::kScope:
      statement = {.kind = StmtKind::kScope, .body = CheckBlock(tree.blocks[0])};
      break;
    case Kind::kBorrow:
      statement = CheckBorrow(tree);
      break;
    case Kind::kLock:
      statement = CheckLock(tree);
      break;
  }

  statement.span = tree.span;
  Emit(context_, block, std::move(statement));
}

void StatementChecker::DeclareVariable(const syntax::Name& name, TypeId type, bool is_own, ExprId value, Block& block) {
  if (const CallId call = program_[value].call) is_own |= program_.ReturnsOwn(program_[call]);

  value = type ? Coerce(context_, value, type) : Settle(context_, RefuseVoid(context_, value));

  const LocalId local = names_.Declare(name, type ? type : context_.TypeOf(value), LocalKind::kVariable, "TYPE");
  if (is_own) program_[local].mode = Mode::kOwn;
  EmitDeclare(context_, block, local, value);
}

bool StatementChecker::CheckEarlyDrop(const syntax::Expr& tree, Block& block) {
  if (tree.kind != syntax::ExprKind::kCall || tree.operands.size() != 1 || !tree.rare().types.empty()) return false;
  const syntax::Expr& callee = tree.operands[0];
  if (callee.kind != syntax::ExprKind::kMember || callee.name.text != "drop" ||
      callee.operands[0].kind != syntax::ExprKind::kName)
    return false;

  // Whatever is owned can be ended so, with or without a `drop` of its own.
  const LocalId local = names_.FindLocal(callee.operands[0].name.text);
  if (!local || program_[local].mode != Mode::kOwn) return false;
  const TypeId type = program_[local].type;
  const std::optional<MethodRef> method = program_.FindMethod(program_.types.WithoutOptional(type), "drop");
  if (method && !IsDrop(program_, *method)) return false;

  context_.NoteUse(callee.operands[0].span, program_[local].span);
  Block inner = {.span = tree.span};
  const LocalId last_owner = program_.locals.Add({.span = tree.span, .type = type, .mode = Mode::kOwn});
  EmitDeclare(context_, inner, last_owner, AsDeclared(context_, names_.Read(local, callee.operands[0].span)));
  Emit(context_, block, {.kind = StmtKind::kBlock, .span = tree.span, .body = program_.blocks.Add(std::move(inner))});
  return true;
}

void StatementChecker::CheckAssign(const syntax::Stmt& tree, Block& block) {
  const syntax::Expr& target = tree.values[0];
  if (target.kind == syntax::ExprKind::kMember) {
    const ExprId object = Present(body_, target.operands[0]);
    return AssignField(tree, object, FindField(body_, context_.TypeOf(object), target.name, "TYPE"), block);
  }

  if (context_.index != nullptr) context_.NoteUse(target.span, names_.DeclarationOf(target.name.text));
  const LocalId local = names_.FindLocal(target.name.text);
  if (!local) {
    const FieldId field =
        function_.self ? context_.FindField(program_[function_.self].type, target.name.text) : FieldId();
    if (field) return AssignField(tree, names_.Read(function_.self, target.span), field, block);
    const TypeId type = target.name.text == subject_name_ ? subject_type_ : TypeId();

    return DeclareVariable(target.name, type, false, Infer(body_, tree.values[1], type), block);
  }

  if (local == function_.self) context_.Error(target.span, "MUTABILITY", "`self` cannot be assigned");
  const TypeId type = program_[local].type;
  ExprId value = Infer(body_, tree.values[1], type);

  if (program_[type].kind == TypeKind::kOptional) {
    const bool may_be_null =
        context_.TypeOf(value) == kNullType || program_[context_.TypeOf(value)].kind == TypeKind::kOptional;
    assignments_.push_back({local, may_be_null});
    may_be_null ? names_.facts().Widen(local) : names_.facts().Narrow(local);
  }

  const size_t findings = context_.findings.size();
  value = Coerce(context_, value, type);
  if (context_.findings.size() > findings) {
    Diagnostic& finding = context_.findings.back();
    finding.Related(program_[local].span, fmt::format("`{}` gets its type here", target.name.text));
    if (type == kNullType) finding.Help(fmt::format("declare it, as in `optional int {} = null`", target.name.text));
  }

  Emit(context_, block, {.kind = StmtKind::kAssign, .span = tree.span, .local = local, .value = value});
}

void StatementChecker::AssignField(const syntax::Stmt& tree, ExprId object, FieldId field, Block& block) {
  const ExprId value =
      Check(body_, tree.values[1], field ? program_.FieldType(context_.TypeOf(object), field) : kInvalidType);

  if (field && program_[field].owner == function_.owner && program_[function_.owner].kind == DeclKind::kRecord) {
    context_.Error(tree.values[0].span, "RECORD", "a record's `initialize` may check its fields, but not assign them");
  }

  Emit(context_, block,
       {.kind = StmtKind::kAssignField, .span = tree.span, .field = field, .object = object, .value = value});
}

void StatementChecker::CheckResolve(const syntax::Stmt& tree, Block& block) {
  BindingId binding;
  if (function_.is_root() && !is_in_case_) {
    binding = FindBinding(context_, function_, tree.types[0]);
  } else {
    context_.Error(tree.span, "DI", "`resolve` fetches a binding only in `main.aug` or a test's setup")
        .Help(is_in_case_ ? "move it above the group's cases" : "take a `resolve` parameter instead");
  }

  const ExprId value =
      binding ? Add(context_,
                    {.kind = ExprKind::kResolve, .type = program_[binding].key, .span = tree.span, .binding = binding})
              : Invalid(context_, tree.span);
  DeclareVariable(tree.names[0], {}, false, value, block);
}

void StatementChecker::CheckWait(const syntax::Stmt& tree, Block& block) {
  const ExprId value = Value(body_, tree.values[0]);
  if (tree.names.size() == 1) return DeclareVariable(tree.names[0], {}, false, value, block);

  const size_t count = tree.values[0].operands.size();
  if (tree.names.size() != count) {
    context_.Error(tree.names[0].span, "CONCURRENCY", "there are {} for {}", Count(tree.names.size(), "name"),
                   Count(count, "result"));
  }

  const bool fits = tree.names.size() == count && context_.TypeOf(value) != kInvalidType;
  const LocalId whole = Temporary(context_, context_.TypeOf(value), tree.span);
  EmitDeclare(context_, block, whole, value);
  for (size_t index = 0; index < tree.names.size(); ++index) {
    const Span span = tree.names[index].span;
    DeclareVariable(tree.names[index], {}, false,
                    fits ? Cell(context_, names_.Read(whole, span), index, span) : Invalid(context_, span), block);
  }
}

Stmt StatementChecker::CheckFreeze(const syntax::Stmt& tree) {
  const ExprId value = Value(body_, tree.values[0]);
  if (!program_.IsData(context_.TypeOf(value))) {
    context_
        .Error(tree.values[0].span, "FREEZE", "`{}` is not data, so it cannot be frozen",
               context_.Describe(context_.TypeOf(value)))
        .Help("data is scalars, text, records, choices and collections of those");
  }

  return {.kind = StmtKind::kFreeze,
          .local = names_.Declare(tree.names[0], context_.TypeOf(value), LocalKind::kVariable, "TYPE"),
          .value = value};
}

Stmt StatementChecker::CheckReturn(const syntax::Stmt& tree) {
  Stmt statement = {.kind = StmtKind::kReturn};
  const TypeId result = function_.kind == FunctionKind::kConstructor ? kVoidType : function_.result;
  if (is_in_setup_) context_.Error(tree.span, "TEST", "a test's setup cannot `return`");

  if (tree.values.empty()) {
    if (result != kVoidType && result != kInvalidType) {
      context_.Error(tree.span, "TYPE", "`{}` must return `{}`", function_.name, context_.Describe(result));
    }
  } else if (is_inferring_) {
    // What does not fit is reported when the body is checked against its result.
    const TypeId type = context_.TypeOf(Infer(body_, tree.values[0]));
    const TypeId widest = returned_ ? Widest(context_, returned_, type) : type;
    if (widest && widest != kInvalidType) returned_ = widest;
  } else if (function_.kind == FunctionKind::kConstructor) {
    context_.Error(tree.values[0].span, "TYPE", "`initialize` cannot return a value");
  } else if (result == kInvalidType && !context_[body_.id].function->result) {
    // As in the trial, so that whatever hid the result is reported.
    statement.value = Infer(body_, tree.values[0]);
  } else {
    const size_t findings = context_.findings.size();
    const ExprId value = Infer(body_, tree.values[0], result);
    const bool is_sound = context_.findings.size() == findings;
    statement.value = Coerce(context_, value, result);
    if (is_sound && context_.findings.size() > findings) ExplainResult(context_.findings.back());
  }

  names_.facts().is_reachable = false;
  return statement;
}

void StatementChecker::ExplainResult(Diagnostic& finding) {
  if (function_.is_root()) {
    finding.Help("here `return` takes no value; `exit(status=...)` sets the status");
  } else if (const FunctionSource& source = context_[body_.id]; source.model.function) {
    finding.Related(program_[source.model.function].span, "the result is that of this method");
  } else if (source.function->result) {
    finding.Related(source.function->result->span, "the result is declared here");
  } else {
    finding.Help("the result was inferred from another `return`; write `returns` and a type that both fit");
  }
}

Stmt StatementChecker::CheckThrow(const syntax::Stmt& tree) {
  const ExprId value = Value(body_, tree.values[0]);
  const TypeId type = context_.TypeOf(value);
  if (!context_.IsIncomplete(type) && !program_.IsAssignable(type, context_.error_type)) {
    context_.Error(tree.values[0].span, "TYPE", "`{}` does not implement `Error`, so it cannot be thrown",
                   context_.Describe(type));
  }

  names_.facts().is_reachable = false;
  return {.kind = StmtKind::kThrow, .value = value};
}

Stmt StatementChecker::CheckBorrow(const syntax::Stmt& tree) {
  const syntax::Name& name = tree.names[0];
  const ExprId value =
      AsDeclared(context_, InferName(body_, {.kind = syntax::ExprKind::kName, .span = name.span, .name = name}, {}));
  return {.kind = StmtKind::kBorrow, .value = value, .body = CheckBlock(tree.blocks[0])};
}

Stmt StatementChecker::CheckLock(const syntax::Stmt& tree) {
  const ExprId value = Present(body_, tree.values[0]);
  const Type& shared = program_[context_.TypeOf(value)];
  if (shared.kind != TypeKind::kShared && !shared.has_invalid) {
    context_.Error(tree.values[0].span, "CONCURRENCY", "`lock` needs a `Shared`, not `{}`",
                   context_.Describe(context_.TypeOf(value)));
  }

  const Names::Scope scope(names_);
  const TypeId contents = shared.kind == TypeKind::kShared ? shared.arguments[0] : kInvalidType;
  const LocalId local = names_.Declare(tree.names[0], contents, LocalKind::kLocked, "TYPE");
  return {.kind = StmtKind::kLock, .local = local, .value = value, .body = CheckBlock(tree.blocks[0])};
}

}  // namespace august::check
