#include "compiler/check/bodies/expressions.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/calls.h"
#include "compiler/check/bodies/closures.h"
#include "compiler/check/bodies/collections.h"
#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/members.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/bodies/operators.h"
#include "compiler/check/bodies/patterns.h"
#include "compiler/check/types/type_names.h"

namespace august::check {
namespace {

using Kind = syntax::ExprKind;

ExprId InferMember(Body& body, const syntax::Expr& tree) {
  const syntax::Expr& holder = tree.operands[0];
  // Even an unfinished `self` may be asked for a field.
  const bool is_self =
      body.function.self && holder.kind == Kind::kName && body.names.FindLocal(holder.name.text) == body.function.self;
  const ExprId object = is_self ? body.names.Read(body.function.self, holder.span) : Present(body, holder);

  const FieldId field = FindField(body, body.TypeOf(object), tree.name, "TYPE");
  return field ? body.names.ReadField(object, field, tree.span) : Invalid(body.context, tree.span);
}

ExprId InferTemplate(Body& body, const syntax::Expr& tree) {
  Expr node = {.kind = ExprKind::kInterpolate, .type = kStringType, .span = tree.span};
  for (const syntax::Expr& piece : tree.operands) {
    node.operands.push_back(Value(body, piece));

    const TypeId type = body.types.WithoutOptional(body.TypeOf(node.operands.back()));
    if (IsValue(type) || type == kNullType || type == kInvalidType) continue;
    body.context.Error(piece.span, "INTERPOLATION", "`{}` cannot be put into text", body.context.Describe(type))
        .Help("only numbers, `bool`, `string` and null can");
  }

  return Add(body.context, std::move(node));
}

ExprId InferStart(Body& body, const syntax::Expr& tree) {
  const ExprId operand = Infer(body, tree.operands[0]);
  if (body.TypeOf(operand) == kInvalidType) return Invalid(body.context, tree.span);

  const bool is_worker = tree.kind == Kind::kStartWorker;
  const CallId call = body.program[operand].call;
  if (!call || (body.program[call].kind != CallKind::kFunction && body.program[call].kind != CallKind::kMethod)) {
    body.context.Error(tree.operands[0].span, is_worker ? "WORKER" : "CONCURRENCY",
                       "only a call of a declared function{} can be started", is_worker ? "" : " or method");
    return Invalid(body.context, tree.span);
  }

  return Add(body.context, {.kind = is_worker ? ExprKind::kStartWorker : ExprKind::kStart,
                            .type = WithinSizeLimit(
                                body.context, body.types.Make(TypeKind::kTask, {body.TypeOf(operand)}), tree.span),
                            .span = tree.span,
                            .operands = {operand}});
}

ExprId InferWait(Body& body, const syntax::Expr& tree) {
  Expr node = {.kind = ExprKind::kWait, .span = tree.span};

  std::vector<TypeId> results;
  for (const syntax::Expr& operand : tree.operands) {
    node.operands.push_back(Present(body, operand));
    const TypeId type = body.TypeOf(node.operands.back());
    const bool is_list = body.program[type].kind == TypeKind::kList;
    const Type& task = body.program[is_list ? body.program[type].arguments[0] : type];
    if (task.kind == TypeKind::kTask) {
      const TypeId result = task.arguments[0];
      results.push_back(is_list && result != kVoidType ? body.types.List(result) : result);
    } else if (type != kInvalidType) {
      body.context.Error(operand.span, "CONCURRENCY", "`wait for` needs a task or a list of tasks, not `{}`",
                         body.context.Describe(type));
    }
  }

  if (results.size() < tree.operands.size()) return Invalid(body.context, tree.span);
  if (results.size() == 1 || std::count(results.begin(), results.end(), kVoidType) == std::ssize(results)) {
    node.type = results[0];
  } else {
    std::replace(results.begin(), results.end(), kVoidType, kNullType);
    node.type = WithinSizeLimit(body.context, body.types.Make(TypeKind::kTuple, std::move(results)), tree.span);
  }
  return Add(body.context, std::move(node));
}

}  // namespace

ExprId Infer(Body& body, const syntax::Expr& tree, TypeId hint) {
  if (!body.context.Spend(1, tree.span)) return Invalid(body.context, tree.span);
  if (hint == body.context.hole) hint = {};

  switch (tree.kind) {
    case Kind::kNull:
      return Add(body.context, {.kind = ExprKind::kNull, .type = kNullType, .span = tree.span});
    case Kind::kBool:
      return Add(body.context,
                 {.kind = ExprKind::kBool, .type = kBoolType, .span = tree.span, .integer = tree.integer});
    case Kind::kInt:
      return Add(body.context, {.kind = ExprKind::kInt, .type = kIntType, .span = tree.span, .integer = tree.integer});
    case Kind::kFloat:
      return Add(body.context,
                 {.kind = ExprKind::kFloat, .type = kFloatType, .span = tree.span, .integer = tree.integer});
    case Kind::kString:
      return String(body.context, tree.text(), tree.span);
    case Kind::kTemplate:
      return InferTemplate(body, tree);
    case Kind::kName:
      return InferName(body, tree, hint);
    case Kind::kMember:
      return InferMember(body, tree);
    case Kind::kCall:
      return InferCall(body, tree);
    case Kind::kIndex:
      return InferIndex(body, tree);
    case Kind::kWith:
      return InferWith(body, tree);
    case Kind::kNegate:
      return InferNegate(body, tree);
    case Kind::kNot:
      return CheckCondition(body, tree).value;
    case Kind::kBinary:
      return InferBinary(body, tree, hint);
    case Kind::kStart:
    case Kind::kStartWorker:
      return InferStart(body, tree);
    case Kind::kWait:
      return InferWait(body, tree);
    case Kind::kList:
      return InferCollection(body, TypeKind::kList, tree.operands, hint, tree.span);
    case Kind::kTuple:
      return InferCollection(body, TypeKind::kTuple, tree.operands, hint, tree.span);
    case Kind::kSet:
      return InferCollection(body, TypeKind::kSet, tree.operands, hint, tree.span);
    case Kind::kMap:
      return InferCollection(body, TypeKind::kMap, tree.operands, hint, tree.span);
    case Kind::kComprehension:
      return InferComprehension(body, tree, hint);
    case Kind::kMatch:
      return InferMatch(body, tree, hint);
    case Kind::kLambda:
      return InferClosure(body, tree, {}, hint);
  }
  Panic("unknown kind of expression");
}

ExprId Check(Body& body, const syntax::Expr& tree, TypeId type, const char* code) {
  return Coerce(body.context, Infer(body, tree, type), type, code);
}

ExprId Value(Body& body, const syntax::Expr& tree, TypeId hint) {
  return Settle(body.context, RefuseVoid(body.context, Infer(body, tree, hint)));
}

ExprId Present(Body& body, const syntax::Expr& tree) {
  return RefuseOptional(body.context, Value(body, tree));
}

ExprId InferName(Body& body, const syntax::Expr& tree, TypeId hint) {
  const syntax::Name& name = tree.name;
  if (body.context.index != nullptr) body.context.NoteUse(name.span, body.names.DeclarationOf(name.text));
  if (body.context.IsProbe(name.text)) {
    auto& candidates = body.context.index->candidates.emplace();
    for (const std::string& each : body.names.All()) candidates.push_back({each, body.names.DeclarationOf(each)});
  }

  if (const ExprId value = body.names.FindValue(name)) return value;

  const Symbol* symbol = body.context.Lookup(body.function.module, name);
  if (symbol != nullptr && symbol->function) return InferClosure(body, tree, symbol->function, hint);
  if (symbol != nullptr && symbol->is_poisoned()) return Invalid(body.context, tree.span);

  if (name.text == "next") {
    body.context.Error(name.span, "NEXT", "`next` can only be called");
  } else if (symbol != nullptr || IsBuiltinName(body.context, name.text)) {
    if (!RefuseWebType(body.context, name)) body.context.Error(name.span, "NAME", "`{}` is not a value", name.text);
  } else if (!body.insider || !body.context.IsIncomplete(body.program[body.insider].type)) {
    body.context.ReportUnknown(body.function.module, name, "NAME", "name", [&] { return body.names.All(); });
  }

  return Invalid(body.context, tree.span);
}

}  // namespace august::check
