// Function values. Each becomes a class that implements the expected interface:
//
//   limit = 3                          Closure(int limit) implements Test:
//   keep(test=(int n) => n < limit)        accepts(int n): return n < self.limit

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/unify.h"
#include "compiler/check/declarations/signatures.h"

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

}  // namespace

ExprId BodyChecker::InferClosure(const syntax::Expr& tree, FunctionId named, TypeId hint) {
  TypeId interface = hint ? types_.WithoutOptional(hint) : kVoidType;
  std::optional<MethodRef> signature = CallbackMethod(interface, tree.span);
  if (!signature) return Invalid(tree.span);
  context_.Spend(program_.DeclOf(interface)->members.size() + program_.DeclOf(interface)->supertypes.size(), tree.span);
  const DeclId id = AddClosure(context_, type_scope_, tree.span);
  const FunctionId method_id = AddMember(program_, id, FunctionKind::kMethod, program_[signature->function].name);
  Function& method = program_[method_id];
  if (named && !AdoptParameters(named, method, tree.span)) return Invalid(tree.span);
  if (!named) ResolveParameters(context_, type_scope_, method, tree.parameters);
  for (const syntax::Parameter& parameter : tree.parameters) {
    if (parameter.default_value)
      context_.Error(parameter.span, "CALLBACK", "a function value's parameter has no default");
  }

  BodyChecker inner(context_, method_id);
  inner.outer_ = this;
  inner.insider_ = insider_;
  inner.unsafe_depth_ = unsafe_depth_;
  const auto result_of = [&] {
    return types_.Substitute(program_[signature->function].result, program_.SubstitutionOf(signature->owner));
  };
  const ExprId value =
      named ? inner.CallWithOwnParameters(named, tree.span) : inner.Infer(tree.operands[0], result_of());
  if (HasHole(context_, interface)) {
    interface = InferInterface(context_, interface, method, TypeOf(value), tree.span);
    signature = program_.FindMethod(interface, method.name);
  }
  method.result = result_of();
  if (!FitsCallback(method, *signature, tree.span) || program_[interface].has_invalid) return Invalid(tree.span);
  inner.SetBodyToReturn(Coerce(value, method.result, "CALLBACK"));

  TypeDecl& decl = program_[id];
  decl.supertypes = program_.SupertypesOf(interface);
  decl.supertypes.insert(decl.supertypes.begin(), interface);
  decl.methods = {method_id};
  for (const auto& [name, member] : program_.DeclOf(interface)->members) {
    decl.members[name] = *program_.FindMethod(interface, name);
  }
  decl.members[method.name] = {method_id, decl.type};
  for (TypeId supertype : decl.supertypes) {
    for (FunctionId inherited : program_.DeclOf(supertype)->methods) {
      const MethodRef& implementation = decl.members[program_[inherited].name];
      if (implementation.function != inherited) decl.conformances.push_back({implementation, {inherited, supertype}});
    }
  }
  return Wrap(ExprKind::kConvert, interface, ConstructClosure(decl, inner.captures_, tree.span));
}

std::optional<MethodRef> BodyChecker::CallbackMethod(TypeId interface, Span span) {
  if (context_.IsIncomplete(interface)) return std::nullopt;
  if (!program_.Is(interface, DeclKind::kInterface)) {
    context_.Error(span, "CALLBACK", "a function can be a value only where an interface is expected")
        .Help(
            "to call it, add its arguments in brackets; to keep it, declare a variable of an interface with one "
            "method");
    return std::nullopt;
  }
  const TypeDecl& decl = *program_.DeclOf(interface);
  std::vector<FunctionId> abstract;
  for (const auto& [name, member] : decl.members) {
    if (!context_[member.function].function->body) abstract.push_back(member.function);
  }
  std::string_view reason;
  if (abstract.size() != 1) {
    reason = "it must have exactly one method without a body";
  } else if (const Function& method = program_[abstract[0]];
             decl.is_capability || method.written_errors || method.written_uses || method.written_changes) {
    reason = "its method must have no errors or effects";
  } else if (!method.type_parameters.empty() || method.returns_own ||
             !std::all_of(method.parameters.begin(), method.parameters.end(), IsPlain)) {
    reason = "its method must have no type parameters, `own`, `borrow` or `resolve`";
  } else {
    return program_.FindMethod(interface, method.name);
  }
  context_.Error(span, "CALLBACK", "a function cannot stand for `{}`: {}", decl.name, reason)
      .Related(decl.span, "declared here");
  return std::nullopt;
}

/// Puts the parameters in the signature's order, since only their labels need match.
bool BodyChecker::FitsCallback(Function& method, const MethodRef& signature, Span span) {
  const Function& wanted = program_[signature.function];
  const Substitution view = program_.SubstitutionOf(signature.owner);
  const auto refuse = [&](const std::string& reason) {
    context_
        .Error(span, "CALLBACK", "this function cannot stand for `{}`: {}", program_.Describe(signature.function),
               reason)
        .Related(wanted.span, "declared here");
    return false;
  };
  std::vector<Parameter> ordered;
  for (const Parameter& parameter : wanted.parameters) {
    const uint32_t index = FindParameter(method, parameter.label);
    if (index == kNoIndex) return refuse(fmt::format("it has no parameter `{}`", parameter.label));
    const Parameter& own = ordered.emplace_back(method.parameters[index]);
    const TypeId type = types_.Substitute(parameter.type, view);
    if (program_[type].has_invalid || own.type == kInvalidType) return false;
    if (own.type != type || !IsPlain(own)) {
      return refuse(fmt::format("`{}` should be a plain `{}`", own.label, context_.Describe(type)));
    }
    if (!program_.IsData(type)) return refuse(fmt::format("`{}` is not data", context_.Describe(type)));
  }
  if (ordered.size() != method.parameters.size()) return refuse("it has too many parameters");
  if (!program_.IsData(method.result)) return refuse(fmt::format("`{}` is not data", context_.Describe(method.result)));
  method.parameters = std::move(ordered);
  return true;
}

bool BodyChecker::AdoptParameters(FunctionId named, Function& method, Span span) {
  const Function& target = program_[named];
  const syntax::Function* source = context_[named].function;
  if (!target.type_parameters.empty() || (source != nullptr && !source->body) || target.returns_own ||
      !std::all_of(target.parameters.begin(), target.parameters.end(), IsPlain)) {
    context_.Error(span, "CALLBACK", "`{}` cannot be a value", target.name)
        .Help("it must have a body, and no type parameters, `own`, `borrow` or `resolve`")
        .Related(target.span, "declared here");
    return false;
  }
  for (const Parameter& parameter : target.parameters) {
    AddParameter(program_, method, {.label = parameter.label, .span = span, .type = parameter.type});
  }
  return true;
}

ExprId BodyChecker::CallWithOwnParameters(FunctionId target, Span span) {
  Call call = {.function = target};
  for (uint32_t index = 0; index < function_.parameters.size(); ++index) {
    const Parameter& parameter = function_.parameters[index];
    call.arguments.push_back({index, parameter.type, Read(parameter.local, span)});
  }
  return AddCall(std::move(call), ResultOf(target), span);
}

void BodyChecker::SetBodyToReturn(ExprId value) {
  Block block = {.span = program_[value].span};
  Emit(block, {.kind = StmtKind::kReturn, .span = block.span, .value = value});
  function_.body = program_.blocks.Add(std::move(block));
}

ExprId BodyChecker::Capture(const syntax::Name& name) {
  TypeDecl& closure = program_[function_.owner];
  auto field = std::find_if(closure.fields.begin(), closure.fields.end(),
                            [&](FieldId each) { return program_[each].name == name.text; });
  if (field == closure.fields.end()) {
    const ExprId value = outer_->FindValue(name);
    if (!value) return {};
    if (closure.fields.size() == kParameterLimit) {
      context_.Error(closure.span, "CALLBACK", "a function value may capture at most {} names", kParameterLimit);
      return Invalid(name.span);
    }
    const bool is_mutable = program_[value].field && program_[program_[value].field].is_mutable;
    if (!program_.IsData(TypeOf(value)) || is_mutable) {
      context_.Error(name.span, "CALLBACK", "`{}` can change, so a function value cannot capture it", name.text)
          .Help("copy what it needs into a local that holds a number, text, a record or frozen data");
    }
    captures_.push_back(Frozen(value, FrozenUse::kCapture));
    field = closure.fields.insert(field, program_.fields.Add({.name = std::string(name.text),
                                                              .span = name.span,
                                                              .owner = function_.owner,
                                                              .index = static_cast<uint32_t>(closure.fields.size()),
                                                              .type = TypeOf(value)}));
  }
  return ReadField(Read(function_.self, name.span), *field, name.span);
}

ExprId BodyChecker::ConstructClosure(TypeDecl& decl, const std::vector<ExprId>& captures, Span span) {
  decl.constructor = AddMember(program_, program_[decl.type].decl, FunctionKind::kConstructor, decl.name);
  Function& constructor = program_[decl.constructor];
  constructor.result = decl.type;
  Call call = {.kind = CallKind::kConstruct, .function = decl.constructor, .owner = decl.type};
  Block block = {.span = span};
  for (FieldId id : decl.fields) {
    const Field& field = program_[id];
    AddParameter(program_, constructor, {.label = field.name, .span = field.span, .type = field.type});
    const ExprId value = Read(constructor.parameters.back().local, field.span);
    Emit(block, {.kind = StmtKind::kInitField, .span = field.span, .field = id, .value = value});
    call.arguments.push_back({field.index, field.type, captures[field.index]});
  }
  constructor.body = program_.blocks.Add(std::move(block));
  return AddCall(std::move(call), decl.type, span);
}

}  // namespace august::check
