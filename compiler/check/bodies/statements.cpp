// Blocks, and the statements that neither branch nor loop.

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/unify.h"
#include "compiler/check/declarations/type_names.h"
#include "compiler/check/declarations/wiring.h"
#include "support/text.h"

namespace august::check {
namespace {

bool IsExit(const Program& program, ExprId value) {
  const CallId call = program[value].call;
  return call && program[call].kind == CallKind::kBuiltin && program[call].builtin == Builtin::kExit;
}

}  // namespace

BlockId BodyChecker::CheckBlock(const syntax::Block& tree) {
  const Scope scope(*this);
  Block block = {.span = tree.span};
  CheckStatements(tree.statements, block);
  return program_.blocks.Add(std::move(block));
}

void BodyChecker::CheckStatements(std::span<const syntax::Stmt> trees, Block& block) {
  // Code that nothing reaches is checked as if something did.
  bool completes = true;
  for (const syntax::Stmt& tree : trees) {
    if (!context_.Spend(1, tree.span)) break;
    facts_.is_reachable = true;
    CheckStatement(tree, block);
    completes &= facts_.is_reachable;
  }
  facts_.is_reachable = completes;
}

void BodyChecker::CheckStatement(const syntax::Stmt& tree, Block& block) {
  using Kind = syntax::StmtKind;
  Stmt statement;
  switch (tree.kind) {
    case Kind::kPass:
      return;
    case Kind::kDeclare: {
      const TypeId type = ResolveType(context_, type_scope_, tree.types[0]);
      return DeclareVariable(tree.names[0], type, tree.is_own, Infer(tree.values[0], type), block);
    }
    case Kind::kAssign:
      return CheckAssign(tree, block);
    case Kind::kDestructure:
      return BindPart(tree.patterns[0], Value(tree.values[0]), block);
    case Kind::kResolve:
      return CheckResolve(tree, block);
    case Kind::kWait:
      return CheckWait(tree, block);
    case Kind::kEvaluate:
      statement = {.kind = StmtKind::kEvaluate, .value = Settle(Infer(tree.values[0]))};
      facts_.is_reachable = !IsExit(program_, statement.value);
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
      statement.value = CheckArms(tree.values[0], tree.arms, {}, statement.arms);
      break;
    case Kind::kTry:
      statement = CheckTry(tree);
      break;
    case Kind::kUnsafe:
      ++unsafe_depth_;
      statement = {.kind = StmtKind::kUnsafe, .body = CheckBlock(tree.blocks[0])};
      --unsafe_depth_;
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
  Emit(block, std::move(statement));
}

void BodyChecker::Emit(Block& block, Stmt statement) {
  block.statements.push_back(program_.statements.Add(std::move(statement)));
}

void BodyChecker::EmitDeclare(Block& block, LocalId local, ExprId value) {
  Emit(block, {.kind = StmtKind::kDeclare, .span = program_[local].span, .local = local, .value = value});
}

void BodyChecker::DeclareVariable(const syntax::Name& name, TypeId type, bool is_own, ExprId value, Block& block) {
  if (const CallId call = program_[value].call; call && program_[call].function) {
    is_own |= program_[program_[call].function].returns_own;
  }
  value = type ? Coerce(value, type) : Settle(RefuseVoid(value));
  const LocalId local = Declare(name, type ? type : TypeOf(value), LocalKind::kVariable, "TYPE");
  if (is_own) program_[local].mode = Mode::kOwn;
  EmitDeclare(block, local, value);
}

void BodyChecker::CheckAssign(const syntax::Stmt& tree, Block& block) {
  const syntax::Expr& target = tree.values[0];
  if (target.kind == syntax::ExprKind::kMember) {
    const ExprId object = Present(target.operands[0]);
    return AssignField(tree, object, FindField(TypeOf(object), target.name, "TYPE"), block);
  }
  const LocalId local = FindLocal(target.name.text);
  if (!local) {
    const FieldId field =
        function_.self ? context_.FindField(program_[function_.self].type, target.name.text) : FieldId();
    if (field) return AssignField(tree, Read(function_.self, target.span), field, block);
    const TypeId type = target.name.text == subject_name_ ? subject_type_ : TypeId();
    return DeclareVariable(target.name, type, false, Infer(tree.values[1], type), block);
  }
  if (local == function_.self) context_.Error(target.span, "MUTABILITY", "`self` cannot be assigned");
  const TypeId type = program_[local].type;
  ExprId value = Infer(tree.values[1], type);
  if (program_[type].kind == TypeKind::kOptional) {
    const bool may_be_null = TypeOf(value) == kNullType || program_[TypeOf(value)].kind == TypeKind::kOptional;
    assignments_.push_back({local, may_be_null});
    may_be_null ? facts_.Widen(local) : facts_.Narrow(local);
  }
  const size_t findings = context_.findings.size();
  value = Coerce(value, type);
  if (context_.findings.size() > findings) {
    Diagnostic& finding = context_.findings.back();
    finding.Related(program_[local].span, fmt::format("`{}` gets its type here", target.name.text));
    if (type == kNullType) finding.Help(fmt::format("declare it, as in `optional int {} = null`", target.name.text));
  }
  Emit(block, {.kind = StmtKind::kAssign, .span = tree.span, .local = local, .value = value});
}

void BodyChecker::AssignField(const syntax::Stmt& tree, ExprId object, FieldId field, Block& block) {
  const ExprId value = Check(tree.values[1], field ? program_.FieldType(TypeOf(object), field) : kInvalidType);
  if (field && program_[field].owner == function_.owner && program_[function_.owner].kind == DeclKind::kRecord) {
    context_.Error(tree.values[0].span, "RECORD", "a record's `initialize` may check its fields, but not assign them");
  }
  Emit(block, {.kind = StmtKind::kAssignField, .span = tree.span, .field = field, .object = object, .value = value});
}

void BodyChecker::CheckResolve(const syntax::Stmt& tree, Block& block) {
  BindingId binding;
  if (function_.is_root() && !is_in_case_) {
    binding = FindBinding(context_, function_, tree.types[0]);
  } else {
    context_.Error(tree.span, "DI", "`resolve` fetches a binding only in `main.aug` or a test's setup")
        .Help(is_in_case_ ? "move it above the group's cases" : "take a `resolve` parameter instead");
  }
  const ExprId value =
      binding ? Add({.kind = ExprKind::kResolve, .type = program_[binding].key, .span = tree.span, .binding = binding})
              : Invalid(tree.span);
  DeclareVariable(tree.names[0], {}, false, value, block);
}

void BodyChecker::CheckWait(const syntax::Stmt& tree, Block& block) {
  const ExprId value = Value(tree.values[0]);
  if (tree.names.size() == 1) return DeclareVariable(tree.names[0], {}, false, value, block);
  const size_t count = tree.values[0].operands.size();
  if (tree.names.size() != count) {
    context_.Error(tree.names[0].span, "CONCURRENCY", "there are {} for {}", Count(tree.names.size(), "name"),
                   Count(count, "result"));
  }
  const bool fits = tree.names.size() == count && TypeOf(value) != kInvalidType;
  const LocalId whole = Temporary(TypeOf(value), tree.span);
  EmitDeclare(block, whole, value);
  for (size_t index = 0; index < tree.names.size(); ++index) {
    const Span span = tree.names[index].span;
    DeclareVariable(tree.names[index], {}, false, fits ? Cell(Read(whole, span), index, span) : Invalid(span), block);
  }
}

Stmt BodyChecker::CheckFreeze(const syntax::Stmt& tree) {
  const ExprId value = Value(tree.values[0]);
  if (!program_.IsData(TypeOf(value))) {
    context_
        .Error(tree.values[0].span, "FREEZE", "`{}` is not data, so it cannot be frozen",
               context_.Describe(TypeOf(value)))
        .Help("data is scalars, text, records, choices and collections of those");
  }
  return {.kind = StmtKind::kFreeze,
          .local = Declare(tree.names[0], TypeOf(value), LocalKind::kVariable, "TYPE"),
          .value = value};
}

Stmt BodyChecker::CheckReturn(const syntax::Stmt& tree) {
  Stmt statement = {.kind = StmtKind::kReturn};
  const TypeId result = function_.kind == FunctionKind::kConstructor ? kVoidType : function_.result;
  if (is_in_setup_) context_.Error(tree.span, "TEST", "a test's setup cannot `return`");
  if (tree.values.empty()) {
    if (result != kVoidType && result != kInvalidType) {
      context_.Error(tree.span, "TYPE", "`{}` must return `{}`", function_.name, context_.Describe(result));
    }
  } else if (is_inferring_) {
    // What does not fit is reported when the body is checked against its result.
    const TypeId type = TypeOf(Infer(tree.values[0]));
    const TypeId widest = returned_ ? Widest(context_, returned_, type) : type;
    if (widest && widest != kInvalidType) returned_ = widest;
  } else if (function_.kind == FunctionKind::kConstructor) {
    context_.Error(tree.values[0].span, "TYPE", "`initialize` cannot return a value");
  } else if (result == kInvalidType && !context_[id_].function->result) {
    // As in the trial, so that whatever hid the result is reported.
    statement.value = Infer(tree.values[0]);
  } else {
    const size_t findings = context_.findings.size();
    const ExprId value = Infer(tree.values[0], result);
    const bool is_sound = context_.findings.size() == findings;
    statement.value = Coerce(value, result);
    if (is_sound && context_.findings.size() > findings) ExplainResult(context_.findings.back());
  }
  facts_.is_reachable = false;
  return statement;
}

void BodyChecker::ExplainResult(Diagnostic& finding) {
  if (function_.is_root()) {
    finding.Help("here `return` takes no value; `exit(status=...)` sets the status");
  } else if (const FunctionSource& source = context_[id_]; source.model.function) {
    finding.Related(program_[source.model.function].span, "the result is that of this method");
  } else if (source.function->result) {
    finding.Related(source.function->result->span, "the result is declared here");
  } else {
    finding.Help("the result was inferred from another `return`; write `returns` and a type that both fit");
  }
}

Stmt BodyChecker::CheckThrow(const syntax::Stmt& tree) {
  const ExprId value = Value(tree.values[0]);
  const TypeId type = TypeOf(value);
  if (!context_.IsIncomplete(type) && !program_.IsAssignable(type, context_.error_type)) {
    context_.Error(tree.values[0].span, "TYPE", "`{}` does not implement `Error`, so it cannot be thrown",
                   context_.Describe(type));
  }
  facts_.is_reachable = false;
  return {.kind = StmtKind::kThrow, .value = value};
}

Stmt BodyChecker::CheckBorrow(const syntax::Stmt& tree) {
  const syntax::Name& name = tree.names[0];
  const ExprId value = AsDeclared(InferName({.kind = syntax::ExprKind::kName, .span = name.span, .name = name}, {}));
  return {.kind = StmtKind::kBorrow, .value = value, .body = CheckBlock(tree.blocks[0])};
}

Stmt BodyChecker::CheckLock(const syntax::Stmt& tree) {
  const ExprId value = Present(tree.values[0]);
  const Type& shared = program_[TypeOf(value)];
  if (shared.kind != TypeKind::kShared && !shared.has_invalid) {
    context_.Error(tree.values[0].span, "CONCURRENCY", "`lock` needs a `Shared`, not `{}`",
                   context_.Describe(TypeOf(value)));
  }
  const Scope scope(*this);
  const TypeId contents = shared.kind == TypeKind::kShared ? shared.arguments[0] : kInvalidType;
  const LocalId local = Declare(tree.names[0], contents, LocalKind::kLocked, "TYPE");
  return {.kind = StmtKind::kLock, .local = local, .value = value, .body = CheckBlock(tree.blocks[0])};
}

}  // namespace august::check
