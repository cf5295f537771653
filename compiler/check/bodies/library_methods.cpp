#include "compiler/check/bodies/library_methods.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/arguments.h"
#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/nodes.h"

namespace august::check {
namespace {

TypeId SelfOf(const Program& program, FunctionId method) {
  return program[method].parameters[0].type;
}

/// A generic method is for every collection of its kind, and any other for just the type that it names.
bool Fits(const Program& program, FunctionId method, TypeId receiver) {
  const Type& self = program[SelfOf(program, method)];
  return self.kind == program[receiver].kind && (self.has_parameters || self.arguments == program[receiver].arguments);
}

bool Mentions(const Program& program, TypeId type, TypeParameterId parameter) {
  return program[type].parameter == parameter ||
         std::ranges::any_of(program[type].arguments, [&](TypeId part) { return Mentions(program, part, parameter); });
}

/// Whether its result is a new collection of its receiver's elements, or of a map's values.
bool CopiesElements(const Program& program, const Function& method) {
  return program[method.result].is_collection() && Mentions(program, method.result, method.type_parameters.back());
}

/// A method's type parameters are its receiver's, in the same order.
Call BeginCall(const Program& program, FunctionId method, ExprId receiver) {
  const Function& function = program[method];
  const bool gives_element = program[program.types.WithoutOptional(function.result)].kind == TypeKind::kParameter;

  Call call = {.kind = CallKind::kBuiltin,
               .function = method,
               .builtin = gives_element ? Builtin::kElementMethod : Builtin::kMethod,
               .receiver = receiver};
  if (!function.type_parameters.empty()) call.type_arguments = program[program[receiver].type].arguments;
  // What is taken out of an owning collection is no longer an element of it.
  if (program.ReturnsOwn(call)) call.builtin = Builtin::kMethod;
  return call;
}

}  // namespace

FunctionId FindLibraryMethod(const Context& context, ModuleId caller, TypeId receiver, std::string_view name) {
  const Program& program = context.program;
  if (IsPrivate(name) && !program.IsStandard(caller)) return {};

  FunctionId nearest;
  for (auto [entry, end] = context.library_methods.equal_range(name); entry != end; ++entry) {
    if (Fits(program, entry->second, receiver)) return entry->second;
    if (program[SelfOf(program, entry->second)].kind == program[receiver].kind) nearest = entry->second;
  }
  return nearest;
}

std::vector<std::string> ListLibraryMethods(const Context& context, TypeId receiver) {
  std::vector<std::string> names;
  for (const auto& [name, method] : context.library_methods) {
    if (!IsPrivate(name) && Fits(context.program, method, receiver)) names.emplace_back(name);
  }
  return names;
}

ExprId InferLibraryCall(Body& body, const syntax::Expr& tree, FunctionId method, ExprId receiver) {
  Context& context = body.context;
  const Function& callee = body.program[method];
  const Span name_span = tree.operands[0].name.span;
  if (!Fits(body.program, method, body.TypeOf(receiver))) {
    if (!body.program[body.TypeOf(receiver)].has_invalid) {
      context.Error(name_span, "TYPE", "`{}` is for `{}`, not `{}`", callee.name,
                    context.Describe(SelfOf(body.program, method)), context.Describe(body.TypeOf(receiver)));
    }
    return Abandon(body, tree);
  }

  if (body.program[body.TypeOf(receiver)].owns_elements && CopiesElements(body.program, callee)) {
    context
        .Error(name_span, "OWN", "`{}` would give a second owner to the elements of `{}`", callee.name,
               context.Describe(body.TypeOf(receiver)))
        .Help("use them where they are, or take them out one by one");
    return Abandon(body, tree);
  }

  WrittenTypeArguments(body, tree, callee.name, 0);
  Call call = BeginCall(body.program, method, receiver);
  const Substitution view = body.program.SubstitutionOf(call);
  const auto type_of = [&](uint32_t index) { return body.types.Substitute(callee.parameters[index].type, view); };

  // The receiver counts as the first argument until the others are known.
  call.arguments.push_back({.parameter = 0});
  const std::vector<uint32_t> written = MatchLabels(context, tree, callee, "CALL", /*first=*/1);
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId type = written[index] == kNoIndex ? kInvalidType : type_of(written[index]);
    const ExprId value = Check(body, tree.operands[index + 1], type);
    if (written[index] != kNoIndex) call.arguments.push_back({written[index], type, value});
  }
  AddOmitted(context, callee, written, view, name_span, call);
  if (call.arguments.size() < callee.parameters.size()) return Invalid(context, tree.span);
  call.arguments.erase(call.arguments.begin());

  for (Argument& argument : call.arguments) {
    if (argument.origin != Argument::Origin::kDefault) continue;
    argument.type = type_of(argument.parameter);
    argument.value = Coerce(context, argument.value, argument.type);
  }
  return AddCall(context, std::move(call), body.types.Substitute(callee.result, view), tree.span);
}

ExprId InferLibraryIndex(Body& body, const syntax::Expr& tree, ExprId receiver) {
  const FunctionId method = FindLibraryMethod(body.context, body.function.module, body.TypeOf(receiver), "get");
  const Function& get = body.program[method];
  Call call = BeginCall(body.program, method, receiver);
  const Substitution view = body.program.SubstitutionOf(call);

  const TypeId key = body.types.Substitute(get.parameters[1].type, view);
  call.arguments.push_back({.parameter = 1, .type = key, .value = Check(body, tree.operands[1], key)});
  return AddCall(body.context, std::move(call), body.types.Substitute(get.result, view), tree.span);
}

}  // namespace august::check
