// Calls of the built-in functions and methods.

#include <set>

#include "compiler/check/bodies/body.h"
#include "compiler/check/declarations/type_names.h"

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

}  // namespace

TypeId BodyChecker::TypeOfShape(Shape shape, ExprId receiver) const {
  switch (shape) {
    case Shape::kVoid:
      return kVoidType;
    case Shape::kInt:
      return kIntType;
    case Shape::kCInt:
      return kCIntType;
    case Shape::kFloat:
      return kFloatType;
    case Shape::kBool:
      return kBoolType;
    case Shape::kString:
      return kStringType;
    case Shape::kBytes:
      return kBytesType;
    case Shape::kJson:
      return kJsonType;
    case Shape::kOptionalJson:
      return types_.Optional(kJsonType);
    case Shape::kStringList:
      return types_.List(kStringType);
    case Shape::kJsonList:
      return types_.List(kJsonType);
    case Shape::kFirst:
    case Shape::kSecond:
      return program_[TypeOf(receiver)].arguments[shape == Shape::kFirst ? 0 : 1];
    case Shape::kOptionalFirst:
    case Shape::kOptionalSecond:
      return types_.Optional(program_[TypeOf(receiver)].arguments[shape == Shape::kOptionalFirst ? 0 : 1]);
    case Shape::kOpen:
      return context_.hole;
  }
  Panic("unknown shape");
}

void BodyChecker::CheckPlace(const BuiltinInfo& info, Span span) {
  if (info.place == Place::kTest && function_.kind != FunctionKind::kTest) {
    context_.Error(span, "TEST", "`{}` can only be used in a test", info.name);
  }
  const bool is_standard = program_.packages[program_[function_.module].package].is_standard;
  if (info.place != Place::kRoot || function_.is_root() || is_standard) return;
  Diagnostic& finding = context_.Error(span, "EFFECT", "`{}` can only be used in `main.aug` and tests", info.name);
  const std::string_view capability = info.id == Builtin::kPrint       ? "Console"
                                      : info.id == Builtin::kReadFile  ? "FileReader"
                                      : info.id == Builtin::kWriteFile ? "FileWriter"
                                                                       : "Arguments";
  finding.Help(info.id == Builtin::kExit
                   ? "return or throw, and let `main.aug` exit"
                   : fmt::format("take a `resolve {}` parameter, from `august.io`, and use that", capability));
}

ExprId BodyChecker::InferBuiltinCall(const syntax::Expr& tree, const BuiltinInfo& info, ExprId receiver) {
  const Span name_span = tree.operands[0].name.span;
  CheckPlace(info, name_span);
  if (info.id == Builtin::kSourceLocation) return SourceLocation(tree);
  if (info.id == Builtin::kListJoin && program_[TypeOf(receiver)].arguments[0] != kStringType) {
    context_.Error(name_span, "TYPE", "`join` is for `List<string>`, not `{}`", context_.Describe(TypeOf(receiver)));
  }
  Call call = {.kind = CallKind::kBuiltin, .builtin = info.id, .receiver = receiver};
  const bool is_generic = info.id == Builtin::kShared || info.id == Builtin::kJsonDecode;
  call.type_arguments = WrittenTypeArguments(tree, info.name, is_generic ? 1 : 0).value_or(std::vector<TypeId>());

  Function callee = {.name = std::string(info.name)};
  for (const BuiltinInfo::Input& input : info.parameters()) {
    const bool is_given = input.shape == Shape::kOpen && !call.type_arguments.empty();
    callee.parameters.push_back({.label = std::string(input.label),
                                 .type = is_given ? call.type_arguments[0] : TypeOfShape(input.shape, receiver)});
  }
  const bool is_positional = info.id == Builtin::kAssert && tree.operands.size() == 2 && !tree.operands[1].label;
  const std::vector<uint32_t> written = is_positional ? std::vector<uint32_t>{0} : MatchLabels(tree, callee, "CALL");
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId type = written[index] == kNoIndex ? kInvalidType : callee.parameters[written[index]].type;
    const syntax::Expr& argument = tree.operands[index + 1];
    const ExprId value = type == context_.hole ? RefuseVoid(Infer(argument)) : Check(argument, type);
    if (written[index] != kNoIndex) call.arguments.push_back({written[index], TypeOf(value), value});
  }
  AddOmitted(callee, written, {}, name_span, call);
  if (call.arguments.size() < callee.parameters.size()) return Invalid(tree.span);
  return FinishOpenBuiltin(tree, std::move(call));
}

ExprId BodyChecker::FinishOpenBuiltin(const syntax::Expr& tree, Call call) {
  std::vector<Argument>& arguments = call.arguments;
  if (call.builtin == Builtin::kAssertEqual && !MakeComparable(arguments[0].value, arguments[1].value, tree.span)) {
    return Invalid(tree.span);
  }
  for (Argument& argument : arguments) {
    argument.value = Settle(argument.value);
    argument.type = TypeOf(argument.value);
  }
  TypeId result = TypeOfShape(InfoOf(call.builtin).result, call.receiver);
  switch (call.builtin) {
    case Builtin::kInt:
      return Add({.kind = ExprKind::kConvert, .type = kIntType, .span = tree.span, .operands = {arguments[0].value}});
    case Builtin::kTupleGet:
      return TupleCell(call.receiver, arguments[0].value, tree.span);
    case Builtin::kShared:
      call.type_arguments.clear();
      result = types_.Make(TypeKind::kShared, {arguments[0].type});
      break;
    case Builtin::kJson:
      if (!program_.IsData(arguments[0].type)) {
        context_.Error(program_[arguments[0].value].span, "JSON", "`Json` holds only data, which `{}` is not",
                       context_.Describe(arguments[0].type));
      }
      arguments[0].value = Frozen(arguments[0].value, FrozenUse::kJson);
      break;
    case Builtin::kJsonDecode:
      if (call.type_arguments.empty()) {
        context_.Error(tree.operands[0].name.span, "JSON", "`decode` needs the type to make, as in `decode<Point>()`");
        return Invalid(tree.span);
      }
      result = call.type_arguments[0];
      if (const TypeId part = FindUndecodable(program_, result)) {
        context_.Error(tree.types[0].span, "JSON", "JSON cannot be decoded to `{}`", context_.Describe(part))
            .Help("it decodes to scalars, text, `Json`, records, and collections of those; a Map's keys are text");
      }
      break;
    default:
      break;
  }
  return AddCall(std::move(call), result, tree.span);
}

ExprId BodyChecker::SourceLocation(const syntax::Expr& tree) {
  if (tree.operands.size() > 1 || !tree.types.empty()) {
    context_.Error(tree.span, "LOCATION", "`sourceLocation` takes no arguments");
    return Abandon(tree);
  }
  const Module& module = program_[function_.module];
  const Package& package = program_.packages[module.package];
  const std::string prefix = package.name.empty() ? "" : fmt::format("{}@{}/", package.name, package.version);
  const Position position = context_.sources.PositionOf(tree.span);
  const auto number = [&](uint32_t value) {
    return Add({.kind = ExprKind::kInt, .type = kIntType, .span = tree.span, .integer = value});
  };
  return Add({.kind = ExprKind::kTuple,
              .type = types_.Make(TypeKind::kTuple, {kStringType, kIntType, kIntType}),
              .span = tree.span,
              .operands = {String(prefix + module.path, tree.span), number(position.line), number(position.column)}});
}

}  // namespace august::check
