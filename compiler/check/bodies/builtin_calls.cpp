#include "compiler/check/bodies/builtin_calls.h"

#include <set>
#include <utility>

#include "compiler/check/bodies/arguments.h"
#include "compiler/check/bodies/collections.h"
#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/types/type_names.h"

namespace august::check {
namespace {

/// The first part of a type that JSON has no form for; absent if there is none. Each record is looked into once.
TypeId FindUndecodable(const Program& program, TypeId root) {
  std::set<DeclId> seen;
  std::vector<TypeId> pending = {root};
  while (!pending.empty()) {
    const TypeId id = pending.back();
    pending.pop_back();
    const Type& type = program[id];
    if (type.kind == TypeKind::kBytes || type.kind == TypeKind::kData || program.Is(id, DeclKind::kChoice)) return id;
    if (type.kind == TypeKind::kMap && type.arguments[0] != kStringType) return id;
    pending.insert(pending.end(), type.arguments.begin(), type.arguments.end());
    if (!type.decl || !seen.insert(type.decl).second) continue;
    for (FieldId field : program[type.decl].fields) pending.push_back(program[field].type);
  }
  return program.IsData(root) ? TypeId() : root;
}

TypeId TypeOfShape(Context& context, Shape shape) {
  switch (shape) {
    case Shape::kVoid:
      return kVoidType;
    case Shape::kInt:
      return kIntType;
    case Shape::kCInt:
      return kCIntType;
    case Shape::kBool:
      return kBoolType;
    case Shape::kString:
      return kStringType;
    case Shape::kJson:
      return kJsonType;
    case Shape::kStringList:
      return context.program.types.List(kStringType);
    case Shape::kOpen:
      return context.hole;
  }
  Panic("unknown shape");
}

void CheckPlace(Body& body, const BuiltinInfo& info, Span span) {
  if (info.place == Place::kTest && body.function.kind != FunctionKind::kTest) {
    body.context.Error(span, "TEST", "`{}` can only be used in a test", info.name);
  }
  if (info.place != Place::kRoot || body.function.is_root() || body.program.IsStandard(body.function.module)) return;

  Diagnostic& finding = body.context.Error(span, "EFFECT", "`{}` can only be used in `main.aug` and tests", info.name);
  const std::string_view capability = info.id == Builtin::kPrint       ? "Console"
                                      : info.id == Builtin::kReadFile  ? "FileReader"
                                      : info.id == Builtin::kWriteFile ? "FileWriter"
                                                                       : "Arguments";
  finding.Help(info.id == Builtin::kExit
                   ? "return or throw, and let `main.aug` exit"
                   : fmt::format("take a `resolve {}` parameter, from `august.io`, and use that", capability));
}

ExprId FinishOpenBuiltin(Body& body, const syntax::Expr& tree, Call call) {
  std::vector<Argument>& arguments = call.arguments;
  if (call.builtin == Builtin::kAssertEqual &&
      !MakeComparable(body.context, arguments[0].value, arguments[1].value, tree.span)) {
    return Invalid(body.context, tree.span);
  }

  for (Argument& argument : arguments) {
    argument.value = Settle(body.context, argument.value);
    argument.type = body.TypeOf(argument.value);
  }

  TypeId result = TypeOfShape(body.context, InfoOf(call.builtin).result);
  switch (call.builtin) {
    case Builtin::kInt:
      return Add(body.context,
                 {.kind = ExprKind::kConvert, .type = kIntType, .span = tree.span, .operands = {arguments[0].value}});
    case Builtin::kTupleGet:
      return TupleCell(body.context, call.receiver, arguments[0].value, tree.span);
    case Builtin::kShared:
      call.type_arguments.clear();
      result = body.types.Make(TypeKind::kShared, {arguments[0].type});
      break;
    case Builtin::kJson:
      if (!body.program.IsData(arguments[0].type)) {
        body.context.Error(body.program[arguments[0].value].span, "JSON", "`Json` holds only data, which `{}` is not",
                           body.context.Describe(arguments[0].type));
      }
      arguments[0].value = Frozen(body.context, arguments[0].value, FrozenUse::kJson);
      break;
    case Builtin::kJsonDecode:
      if (call.type_arguments.empty()) {
        body.context.Error(tree.operands[0].name.span, "JSON",
                           "`decode` needs the type to make, as in `decode<Point>()`");
        return Invalid(body.context, tree.span);
      }
      result = call.type_arguments[0];
      if (const TypeId part = FindUndecodable(body.program, result)) {
        body.context
            .Error(tree.rare().types[0].span, "JSON", "JSON cannot be decoded to `{}`", body.context.Describe(part))
            .Help("it decodes to scalars, text, `Json`, records, and collections of those; a Map's keys are text");
      }
      break;
    default:
      break;
  }
  return AddCall(body.context, std::move(call), result, tree.span);
}

ExprId SourceLocation(Body& body, const syntax::Expr& tree) {
  if (tree.operands.size() > 1 || !tree.rare().types.empty()) {
    body.context.Error(tree.span, "LOCATION", "`sourceLocation` takes no arguments");
    return Abandon(body, tree);
  }

  const Module& module = body.program[body.function.module];
  const Package& package = body.program.packages[module.package];
  const std::string prefix = package.name.empty() ? "" : fmt::format("{}@{}/", package.name, package.version);
  const Position position = body.context.sources.PositionOf(tree.span);
  const auto number = [&](uint32_t value) {
    return Add(body.context, {.kind = ExprKind::kInt, .type = kIntType, .span = tree.span, .integer = value});
  };
  return Add(body.context, {.kind = ExprKind::kTuple,
                            .type = body.types.Make(TypeKind::kTuple, {kStringType, kIntType, kIntType}),
                            .span = tree.span,
                            .operands = {String(body.context, prefix + module.path, tree.span), number(position.line),
                                         number(position.column)}});
}

}  // namespace

ExprId InferBuiltinCall(Body& body, const syntax::Expr& tree, const BuiltinInfo& info, ExprId receiver) {
  const Span name_span = tree.operands[0].name.span;
  CheckPlace(body, info, name_span);
  if (info.id == Builtin::kSourceLocation) return SourceLocation(body, tree);

  Call call = {.kind = CallKind::kBuiltin, .builtin = info.id, .receiver = receiver};
  const bool is_generic = info.id == Builtin::kShared || info.id == Builtin::kJsonDecode;
  call.type_arguments = WrittenTypeArguments(body, tree, info.name, is_generic ? 1 : 0).value_or(std::vector<TypeId>());

  Function callee = {.name = std::string(info.name)};
  for (const BuiltinInfo::Input& input : info.parameters()) {
    const bool is_given = input.shape == Shape::kOpen && !call.type_arguments.empty();
    callee.parameters.push_back({.label = std::string(input.label),
                                 .type = is_given ? call.type_arguments[0] : TypeOfShape(body.context, input.shape)});
  }

  const bool is_positional = info.id == Builtin::kAssert && tree.operands.size() == 2 && !tree.operands[1].label;
  const std::vector<uint32_t> written =
      is_positional ? std::vector<uint32_t>{0} : MatchLabels(body.context, tree, callee, "CALL");
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId type = written[index] == kNoIndex ? kInvalidType : callee.parameters[written[index]].type;
    const syntax::Expr& argument = tree.operands[index + 1];
    const ExprId value =
        type == body.context.hole ? RefuseVoid(body.context, Infer(body, argument)) : Check(body, argument, type);
    if (written[index] != kNoIndex) call.arguments.push_back({written[index], body.TypeOf(value), value});
  }

  AddOmitted(body.context, callee, written, {}, name_span, call);
  if (call.arguments.size() < callee.parameters.size()) return Invalid(body.context, tree.span);
  return FinishOpenBuiltin(body, tree, std::move(call));
}

}  // namespace august::check
