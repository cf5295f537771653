#include "compiler/check/bodies/closures.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/declarations/signatures.h"
#include "compiler/check/types/unify.h"

namespace august::check {
namespace {

bool IsPlain(const Parameter& parameter) {
  return parameter.mode == Mode::kManaged && !parameter.is_resolve;
}

/// A method or constructor of a closure, which may neither fail nor have an effect.
FunctionId AddMember(Program& program, DeclId owner, FunctionKind kind, std::string name) {
  const TypeDecl& decl = program[owner];
  Function function = {.kind = kind, .name = std::move(name), .span = decl.span, .module = decl.module, .owner = owner};
  function.self = program.locals.Add({"self", decl.span, decl.type, LocalKind::kSelf});
  if (kind == FunctionKind::kMethod) {
    function.written_errors.emplace();
    function.written_uses.emplace();
    function.written_changes.emplace();
  }
  return program.functions.Add(std::move(function));
}

DeclId AddClosure(Context& context, const TypeScope& scope, Span span) {
  Program& program = context.program;
  const Position position = context.sources.PositionOf(span);

  const DeclId id = program.decls.Add(
      {.is_closure = true,
       .name = "function",
       .identity = fmt::format("{}:function@{}:{}", program[scope.module].path, position.line, position.column),
       .span = span,
       .module = scope.module,
       .type_parameters = scope.parameters});

  std::vector<TypeId> arguments;
  for (TypeParameterId parameter : scope.parameters) arguments.push_back(program.types.Parameter(parameter));
  program[id].type = program.types.Named(id, std::move(arguments));
  return id;
}

/// Fills the holes of an expected interface from the function value's own parameters and result.
TypeId InferInterface(Context& context, TypeId hint, const Function& method, TypeId result, Span span) {
  const Program& program = context.program;
  const TypeDecl& interface = *program.DeclOf(hint);
  const MethodRef signature = *program.FindMethod(interface.type, method.name);
  const Substitution view = program.SubstitutionOf(signature.owner);

  std::vector<TypeId> arguments = program[hint].arguments;
  for (size_t index = 0; index < arguments.size(); ++index) {
    if (!HasHole(context, arguments[index])) continue;
    Unifier unifier(context, {interface.type_parameters[index]});
    for (const Parameter& parameter : program[signature.function].parameters) {
      const uint32_t own = FindParameter(method, parameter.label);
      unifier.Match(program.types.Substitute(parameter.type, view),
                    own == kNoIndex ? kInvalidType : method.parameters[own].type);
    }
    unifier.Match(program.types.Substitute(program[signature.function].result, view), result);
    arguments[index] = unifier.Solve(interface.name, span, "CALLBACK")[0];
  }
  return program.types.Named(program[hint].decl, std::move(arguments));
}

/// The one method that a function value would implement; absent after reporting that the interface is unfit.
std::optional<MethodRef> CallbackMethod(Context& context, TypeId interface, Span span) {
  Program& program = context.program;
  if (context.IsIncomplete(interface)) return std::nullopt;
  if (!program.Is(interface, DeclKind::kInterface)) {
    context.Error(span, "CALLBACK", "a function can be a value only where an interface is expected")
        .Help(
            "to call it, add its arguments in brackets; to keep it, declare a variable of an interface with one "
            "method");
    return std::nullopt;
  }

  const TypeDecl& decl = *program.DeclOf(interface);
  std::vector<FunctionId> abstract;
  for (const auto& [name, member] : decl.members) {
    if (!context[member.function].function->body) abstract.push_back(member.function);
  }

  std::string_view reason;
  if (abstract.size() != 1) {
    reason = "it must have exactly one method without a body";
  } else if (const Function& method = program[abstract[0]];
             decl.is_capability || method.written_errors || method.written_uses || method.written_changes) {
    reason = "its method must have no errors or effects";
  } else if (!method.type_parameters.empty() || method.returns_own ||
             !std::all_of(method.parameters.begin(), method.parameters.end(), IsPlain)) {
    reason = "its method must have no type parameters, `own`, `borrow` or `resolve`";
  } else {
    return program.FindMethod(interface, method.name);
  }

  context.Error(span, "CALLBACK", "a function cannot stand for `{}`: {}", decl.name, reason)
      .Related(decl.span, "declared here");
  return std::nullopt;
}

/// Puts the parameters in the signature's order, since only their labels need match.
bool FitsCallback(Context& context, Function& method, const MethodRef& signature, Span span) {
  Program& program = context.program;
  const Function& wanted = program[signature.function];
  const Substitution view = program.SubstitutionOf(signature.owner);
  const auto refuse = [&](const std::string& reason) {
    context
        .Error(span, "CALLBACK", "this function cannot stand for `{}`: {}", program.Describe(signature.function),
               reason)
        .Related(wanted.span, "declared here");
    return false;
  };

  std::vector<Parameter> ordered;
  for (const Parameter& parameter : wanted.parameters) {
    const uint32_t index = FindParameter(method, parameter.label);
    if (index == kNoIndex) return refuse(fmt::format("it has no parameter `{}`", parameter.label));
    const Parameter& own = ordered.emplace_back(method.parameters[index]);
    const TypeId type = context.program.types.Substitute(parameter.type, view);
    if (program[type].has_invalid || own.type == kInvalidType) return false;
    if (own.type != type || !IsPlain(own)) {
      return refuse(fmt::format("`{}` should be a plain `{}`", own.label, context.Describe(type)));
    }
    if (!program.IsData(type)) return refuse(fmt::format("`{}` is not data", context.Describe(type)));
  }

  if (ordered.size() != method.parameters.size()) return refuse("it has too many parameters");
  if (!program.IsData(method.result)) return refuse(fmt::format("`{}` is not data", context.Describe(method.result)));
  method.parameters = std::move(ordered);
  return true;
}

/// Gives the method the parameters of the function that it stands for.
bool AdoptParameters(Context& context, FunctionId named, Function& method, Span span) {
  const Function& target = context.program[named];
  const syntax::Function* source = context[named].function;
  if (!target.type_parameters.empty() || (source != nullptr && !source->body) || target.returns_own ||
      !std::all_of(target.parameters.begin(), target.parameters.end(), IsPlain)) {
    context.Error(span, "CALLBACK", "`{}` cannot be a value", target.name)
        .Help("it must have a body, and no type parameters, `own`, `borrow` or `resolve`")
        .Related(target.span, "declared here");
    return false;
  }

  for (const Parameter& parameter : target.parameters) {
    AddParameter(context.program, method, {.label = parameter.label, .span = span, .type = parameter.type});
  }
  return true;
}

ExprId ConstructClosure(Body& body, TypeDecl& decl, const std::vector<ExprId>& captures, Span span) {
  decl.constructor = AddMember(body.program, body.program[decl.type].decl, FunctionKind::kConstructor, decl.name);
  Function& constructor = body.program[decl.constructor];
  constructor.result = decl.type;

  Call call = {.kind = CallKind::kConstruct, .function = decl.constructor, .owner = decl.type};
  Block block = {.span = span};
  for (FieldId id : decl.fields) {
    const Field& field = body.program[id];
    AddParameter(body.program, constructor, {.label = field.name, .span = field.span, .type = field.type});
    const ExprId value = body.names.Read(constructor.parameters.back().local, field.span);
    Emit(body.context, block, {.kind = StmtKind::kInitField, .span = field.span, .field = id, .value = value});
    call.arguments.push_back({field.index, field.type, captures[field.index]});
  }

  constructor.body = body.program.blocks.Add(std::move(block));
  return AddCall(body.context, std::move(call), decl.type, span);
}

}  // namespace

ExprId InferClosure(Body& body, const syntax::Expr& tree, FunctionId named, TypeId hint) {
  TypeId interface = hint ? body.types.WithoutOptional(hint) : kVoidType;
  std::optional<MethodRef> signature = CallbackMethod(body.context, interface, tree.span);
  if (!signature) return Invalid(body.context, tree.span);
  body.context.Spend(body.program.DeclOf(interface)->members.size() + body.program.DeclOf(interface)->supertypes.size(),
                     tree.span);

  const DeclId id = AddClosure(body.context, body.type_scope, tree.span);
  const FunctionId method_id =
      AddMember(body.program, id, FunctionKind::kMethod, body.program[signature->function].name);
  Function& method = body.program[method_id];
  if (named && !AdoptParameters(body.context, named, method, tree.span)) return Invalid(body.context, tree.span);
  if (!named) ResolveParameters(body.context, body.type_scope, method, tree.rare().parameters);
  for (const syntax::Parameter& parameter : tree.rare().parameters) {
    if (parameter.default_value)
      body.context.Error(parameter.span, "CALLBACK", "a function value's parameter has no default");
  }

  // The function's own code is a body of its own, which captures what it uses of this one.
  Body inner(body.context, method_id, &body);
  const auto result_of = [&] {
    return body.types.Substitute(body.program[signature->function].result,
                                 body.program.SubstitutionOf(signature->owner));
  };
  const ExprId value =
      named ? CallWithOwnParameters(inner, named, tree.span) : Infer(inner, tree.operands[0], result_of());

  if (HasHole(body.context, interface)) {
    interface = InferInterface(body.context, interface, method, body.TypeOf(value), tree.span);
    signature = body.program.FindMethod(interface, method.name);
  }

  method.result = result_of();
  if (!FitsCallback(body.context, method, *signature, tree.span) || body.program[interface].has_invalid)
    return Invalid(body.context, tree.span);
  SetBodyToReturn(inner, Coerce(body.context, value, method.result, "CALLBACK"));

  // Complete the class as if it had been declared.
  TypeDecl& decl = body.program[id];
  decl.supertypes = body.program.SupertypesOf(interface);
  decl.supertypes.insert(decl.supertypes.begin(), interface);
  decl.methods = {method_id};
  for (const auto& [name, member] : body.program.DeclOf(interface)->members) {
    decl.members[name] = *body.program.FindMethod(interface, name);
  }
  decl.members[method.name] = {method_id, decl.type};
  for (TypeId supertype : decl.supertypes) {
    for (FunctionId inherited : body.program.DeclOf(supertype)->methods) {
      const MethodRef& implementation = decl.members[body.program[inherited].name];
      if (implementation.function != inherited) decl.conformances.push_back({implementation, {inherited, supertype}});
    }
  }

  return Wrap(body.context, ExprKind::kConvert, interface,
              ConstructClosure(body, decl, inner.names.captures(), tree.span));
}

ExprId CallWithOwnParameters(Body& body, FunctionId target, Span span) {
  Call call = {.function = target};
  for (uint32_t index = 0; index < body.function.parameters.size(); ++index) {
    const Parameter& parameter = body.function.parameters[index];
    call.arguments.push_back({index, parameter.type, body.names.Read(parameter.local, span)});
  }
  return AddCall(body.context, std::move(call), ResultOf(body, target), span);
}

void SetBodyToReturn(Body& body, ExprId value) {
  Block block = {.span = body.program[value].span};
  Emit(body.context, block, {.kind = StmtKind::kReturn, .span = block.span, .value = value});
  body.function.body = body.program.blocks.Add(std::move(block));
}

}  // namespace august::check
