#include "compiler/analysis/flow/queries.h"

namespace august::analysis {

const Expr& Unwrapped(const Program& program, ExprId id) {
  const Expr* expr = &program[id];
  while (expr->kind == ExprKind::kConvert || expr->kind == ExprKind::kNarrow || expr->kind == ExprKind::kFrozen) {
    expr = &program[expr->operands[0]];
  }
  return *expr;
}

LocalId RootOf(const Program& program, ExprId id) {
  const Expr& expr = Unwrapped(program, id);
  if (expr.kind == ExprKind::kField || expr.kind == ExprKind::kTupleCell) return RootOf(program, expr.operands[0]);
  if (expr.kind == ExprKind::kCall && ReadsElement(program[expr.call])) {
    return RootOf(program, program[expr.call].receiver);
  }
  return expr.kind == ExprKind::kLocal ? expr.local : LocalId{};
}

bool ReadsElement(const Call& call) {
  return call.kind == CallKind::kBuiltin && call.builtin == Builtin::kElementMethod;
}

bool MutatesReceiver(const Program& program, const Call& call) {
  if (call.kind == CallKind::kBuiltin)
    return call.function && program[call.function].parameters[0].mode == Mode::kBorrow;
  return call.kind == CallKind::kMethod && Contains(program[call.function].changes, program[call.function].self);
}

std::string_view LabelOf(const Program& program, const Call& call, const Argument& argument) {
  if (!call.function) return check::InfoOf(call.builtin).inputs[argument.parameter].label;
  return program[call.function].parameters[argument.parameter].label;
}

bool RemovesOwnedElements(const Program& program, const Call& call) {
  if (!program.ChangesOwningCollection(call)) return false;
  const std::string& name = program[call.function].name;
  return name != "append" && name != "insert" && name != "reverse";
}

bool MakesOwningCollection(const Program& program, const Expr& expr) {
  return (IsCollectionLiteral(expr) || expr.kind == ExprKind::kComprehension) && program[expr.type].owns_elements;
}

bool IsMovedIntoCollection(const Program& program, const Expr& collection, size_t operand) {
  return MakesOwningCollection(program, collection) && (collection.kind == ExprKind::kList || operand % 2 == 1);
}

bool IsCollectionLiteral(const Expr& expr) {
  return expr.kind >= ExprKind::kList && expr.kind <= ExprKind::kMap;
}

bool IsStart(const Expr& expr) {
  return expr.kind == ExprKind::kStart || expr.kind == ExprKind::kStartWorker;
}

bool IsPlainValue(const Program& program, TypeId type) {
  return type == check::kNullType || type == check::kVoidType || check::IsValue(program.types.WithoutOptional(type));
}

bool IsResource(const Program& program, TypeId type) {
  return program.Is(program.types.WithoutOptional(type), DeclKind::kResource);
}

bool MustBeOwned(const Program& program, TypeId type) {
  return IsResource(program, type) || program[program.types.WithoutOptional(type)].owns_elements;
}

TypeKind KindOf(const Program& program, TypeId type) {
  return program[program.types.WithoutOptional(type)].kind;
}

bool Mentions(const Program& program, TypeId id, TypeKind kind) {
  const Type& type = program[id];
  return type.kind == kind || std::any_of(type.arguments.begin(), type.arguments.end(),
                                          [&](TypeId argument) { return Mentions(program, argument, kind); });
}

bool MayDivideByZero(const Program& program, const Expr& expr) {
  if (expr.kind != ExprKind::kBinary) return false;
  if (expr.op != check::Operator::kDivide && expr.op != check::Operator::kRemainder) return false;
  const Expr* divisor = &Unwrapped(program, expr.operands[1]);

  if (divisor->kind == ExprKind::kNegate) divisor = &Unwrapped(program, divisor->operands[0]);
  if (divisor->kind == ExprKind::kInt) return divisor->integer == 0;

  return divisor->kind != ExprKind::kFloat || divisor->real() == 0;
}

bool MayRaise(const Program& program, const Expr& expr) {
  if (expr.kind == ExprKind::kWait || expr.kind == ExprKind::kStartWorker) return true;
  if (expr.kind != ExprKind::kCall) return MayDivideByZero(program, expr);
  const Call& call = program[expr.call];
  if (!call.function) return !check::InfoOf(call.builtin).error.empty();
  return call.kind == CallKind::kNext || !program[call.function].errors.empty();
}

Diagnostic& WarnUnportable(Diagnostics& diagnostics, Span span, const char* code, std::string_view what) {
  return diagnostics.Warning(span, code,
                             "warning: " + std::string(what) + "; the original August compiler refuses this");
}

std::string CalleeName(const Program& program, const Call& call) {
  if (!call.function) return std::string(check::InfoOf(call.builtin).name);
  return call.kind == CallKind::kNext ? "next" : program.Describe(call.function);
}

std::string Quote(const Program& program, const Expr& expr) {
  if (expr.kind == ExprKind::kCall && !ReadsElement(program[expr.call])) {
    return "the result of `" + CalleeName(program, program[expr.call]) + "`";
  }
  if (expr.kind == ExprKind::kField) return "`" + program[expr.field].name + "`";
  const bool is_named = expr.kind == ExprKind::kLocal && !program[expr.local].name.empty();
  return is_named ? "`" + program[expr.local].name + "`" : "this value";
}

std::string Describe(const Program& program, const Effect& effect) {
  return (effect.capability ? program.Describe(effect.capability) : "C") + "." + program[effect.function].name;
}

FunctionId NamedFunction(const Program& program, const Expr& expr) {
  if (expr.kind != ExprKind::kCall || program[expr.call].kind != CallKind::kConstruct) return {};
  const TypeDecl& closure = *program.DeclOf(program[expr.call].owner);
  if (!closure.is_closure) return {};

  // A name becomes a closure that calls it, and that call has no place in the source but the name.
  const Block& body = program[program[closure.methods[0]].body];
  const Expr& result = Unwrapped(program, program[body.statements[0]].value);
  return result.kind == ExprKind::kCall && result.span == closure.span ? program[result.call].function : FunctionId();
}

bool IsClosure(const Program& program, const Function& function) {
  return function.owner && program[function.owner].is_closure;
}

Substitution SubstitutionFor(const Program& program, const Conformance& conformance, const check::MethodRef& side) {
  Substitution substitution = program.SubstitutionOf(side.owner);
  const auto& own = program[side.function].type_parameters;
  const auto& declared = program[conformance.signature.function].type_parameters;
  for (size_t index = 0; index < own.size(); ++index) {
    substitution.emplace_back(own[index], program.types.Parameter(declared[index]));
  }
  return substitution;
}

}  // namespace august::analysis
