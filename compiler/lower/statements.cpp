// Statements, and the arms that expressions share with them.

#include <fmt/core.h>

#include "compiler/lower/body.h"

namespace august::lower {

using check::Mode;
using check::StmtKind;

void Body::Statements(check::BlockId block) {
  const bool is_covered = instances_.options().coverage && program_[source_->module].package == 0;
  for (check::StmtId id : program_[block].statements) {
    const check::Stmt& statement = program_[id];
    code_.SetLocation(instances_.Locate(statement.span));
    if (is_covered) {
      const std::string& path = instances_.sources()[statement.span.file].path;
      code_.Emit(Op::kCover, {Text(fmt::format("{}:{}\n", path, code_.location().line))});
    }
    Statement(statement);
  }
}

void Body::Block(check::BlockId block) {
  code_.OpenScope();
  regions_.OpenBlock();
  Statements(block);
  regions_.Close();
  code_.CloseScope();
}

void Body::Statement(const check::Stmt& statement) {
  switch (statement.kind) {
    case StmtKind::kEvaluate: {
      const check::Expr& expr = program_[statement.value];
      const Value value = Evaluate(statement.value, /*is_taken=*/true);
      if (expr.call && program_.ReturnsOwn(program_[expr.call]) && value.type == ir::Type::kRef)
        code_.Emit(Op::kDrop, {value});
      return;
    }
    case StmtKind::kDeclare:
    case StmtKind::kFreeze:
      return Declare(statement.local,
                     program_[statement.local].mode == Mode::kOwn ? Take(statement.value) : Evaluate(statement.value));
    case StmtKind::kAssign:
      return Assign(statement);
    case StmtKind::kAssignField:
    case StmtKind::kInitField:
      return StoreField(statement);
    case StmtKind::kReturn:
      if (!statement.value) return Return({});
      return Return(source_->returns_own ? Take(statement.value) : Evaluate(statement.value));
    case StmtKind::kThrow:
      return code_.Throw(Take(statement.value));
    case StmtKind::kBreak:
    case StmtKind::kContinue: {
      const ir::BlockId target = statement.kind == StmtKind::kBreak ? loops_.back().done : loops_.back().next;
      if (regions_.ShareExit(loops_.back().depth, target)) return;
      regions_.Leave(loops_.back().depth);
      return code_.Jump(target);
    }
    case StmtKind::kIf:
      return EmitIf(
          code_, Evaluate(statement.value), [&] { Block(statement.body); },
          statement.other ? [&] { Block(statement.other); } : Emitter());
    case StmtKind::kWhile:
      return While(statement);
    case StmtKind::kFor:
      return Iterate(statement.value, statement.local, program_[statement.body].span,
                     [&] { Statements(statement.body); });
    case StmtKind::kMatch:
      return Arms(
          statement.arms, Evaluate(statement.value), TypeOf(statement.value),
          [&](const check::Arm& arm) { Block(arm.body); }, [&] { code_.Unreachable(); });
    case StmtKind::kTry:
      return Try(statement);
    case StmtKind::kBlock:
    case StmtKind::kBorrow:
      return Block(statement.body);
    case StmtKind::kScope:
      return Scope(statement);
    case StmtKind::kLock:
      return Lock(statement);
    case StmtKind::kBeginCase:
      code_.Emit(Op::kTestBegin);
      return;
  }
}

void Body::Declare(check::LocalId id, Value value) {
  const check::Local& local = program_[id];
  const TypeId type = Concrete(local.type);
  const Value variable = locals_[id.index] = code_.AddLocal(Representation(type));
  if (!local.name.empty()) code_.Name(variable, local.name, type == check::kStringType);
  code_.Assign(variable, value);
  if (local.mode == Mode::kOwn && instances_.NeedsDrop(type)) regions_.Own(variable);
}

void Body::Assign(const check::Stmt& statement) {
  const check::Local& local = program_[statement.local];
  const Value variable = locals_.at(statement.local.index);
  if (local.mode != Mode::kOwn || !instances_.NeedsDrop(Concrete(local.type)))
    return code_.Assign(variable, Evaluate(statement.value));

  // The new value comes first: making it may use the old one, move it, or fail.
  const Value value = Take(statement.value);
  code_.Emit(Op::kDrop, {variable});
  code_.Assign(variable, value);
}

void Body::StoreField(const check::Stmt& statement) {
  const check::Field& field = program_[statement.field];
  const bool is_first = statement.kind == StmtKind::kInitField;
  const Held held = Hold(statement.value);
  const Value object = is_first ? locals_.at(source_->self.index) : Evaluate(statement.object);
  if (field.mode != Mode::kOwn) return code_.SetField(object, field.index, held.value);
  if (!is_first && instances_.NeedsDrop(TypeOf(statement.value))) {
    code_.Emit(Op::kDrop, {code_.GetField(object, field.index, ir::Type::kRef)});
  }
  code_.SetField(object, field.index, Move(held));
}

void Body::While(const check::Stmt& statement) {
  const Loop loop = {regions_.depth(), code_.AddBlock(), code_.AddBlock()};
  const ir::BlockId body = code_.AddBlock();
  code_.Jump(loop.next);
  code_.Enter(loop.next);
  code_.Emit(Op::kLoopCheck);
  code_.Branch(EvaluateAlone(statement.value), body, loop.done);
  code_.Enter(body);
  loops_.push_back(loop);
  Block(statement.body);
  loops_.pop_back();
  code_.Jump(loop.next);
  code_.Enter(loop.done);
}

void Body::Arms(const ThinList<check::Arm>& arms, Value subject, TypeId type,
                const std::function<void(const check::Arm&)>& body, const Emitter& unmatched) {
  const ir::BlockId done = code_.AddBlock();
  for (const check::Arm& arm : arms) {
    Value fitted = subject;
    EmitIf(code_, Test(arm, subject, type, fitted), [&] {
      code_.OpenScope();
      if (arm.local) {
        const TypeId wanted = Concrete(program_[arm.local].type);
        Declare(arm.local, arm.test == check::Arm::Test::kType ? fitted : Convert(subject, type, wanted));
      }
      body(arm);
      code_.CloseScope();
      code_.Jump(done);
    });
  }
  unmatched();
  code_.Enter(done);
}

Value Body::Test(const check::Arm& arm, Value subject, TypeId type, Value& fitted) {
  using Kind = check::Arm::Test;
  switch (arm.test) {
    case Kind::kAlways:
      break;
    case Kind::kNull:
      return IsNull(code_, subject);
    case Kind::kSome:
      return IsSome(code_, subject);
    case Kind::kType:
      if (Concrete(arm.type) == type) break;
      return EmitTypeTest(instances_, code_, code_.Box(subject), Concrete(arm.type), fitted);
    case Kind::kLiteral:
      return EmitEqual(instances_, code_, subject, Evaluate(arm.literal), type);
  }
  return Value::Bool(true);
}

void Body::Try(const check::Stmt& statement) {
  if (!statement.other) return TryAndCatch(statement);
  regions_.OpenGuarded();
  TryAndCatch(statement);
  const Regions::Always always = regions_.BeginAlways();
  regions_.OpenCleanup();
  Block(statement.other);
  regions_.Close();
  regions_.EndAlways(always);
}

void Body::TryAndCatch(const check::Stmt& statement) {
  if (statement.arms.empty()) return Block(statement.body);
  const ir::BlockId handler = code_.AddBlock();
  const ir::BlockId done = code_.AddBlock();
  regions_.OpenTry(handler);
  Block(statement.body);
  regions_.Close();
  code_.Jump(done);

  code_.Enter(handler);
  code_.SetLocation(instances_.Locate(statement.arms[0].span));
  const Value error = code_.Emit(Op::kCatch);
  const auto rethrow = [&] { code_.Rethrow(error); };
  EmitIf(code_, code_.Emit(Op::kIsCancellation, {error}), rethrow);
  Arms(statement.arms, error, program_.BuiltinType("Error"), [&](const check::Arm& arm) { Block(arm.body); }, rethrow);
  code_.Jump(done);
  code_.Enter(done);
}

void Body::Scope(const check::Stmt& statement) {
  const Value outer = scoped_;
  if (!source_->bindings.empty()) {
    scoped_ = code_.Emit(Op::kMapNew, {Value::Of(ir::Type::kInt), Value::Of(ir::Type::kRef)});
  }
  code_.OpenScope();
  regions_.OpenScope();
  Statements(statement.body);
  regions_.Close();
  code_.CloseScope();
  scoped_ = outer;
}

void Body::Lock(const check::Stmt& statement) {
  const Value shared = code_.Snapshot(Evaluate(statement.value));
  const Value contents = code_.Emit(Op::kSharedLock, {shared});
  code_.OpenScope();
  regions_.OpenLock(shared);
  Declare(statement.local, code_.Unbox(contents, Representation(Concrete(program_[statement.local].type))));
  Statements(statement.body);
  regions_.Close();
  code_.CloseScope();
}

}  // namespace august::lower
