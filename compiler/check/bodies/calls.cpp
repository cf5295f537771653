#include "compiler/check/bodies/calls.h"

#include <utility>

#include "compiler/check/bodies/arguments.h"
#include "compiler/check/bodies/builtin_calls.h"
#include "compiler/check/bodies/collections.h"
#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/library_methods.h"
#include "compiler/check/bodies/members.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/declarations/signatures.h"
#include "compiler/check/types/type_names.h"
#include "compiler/check/types/unify.h"

namespace august::check {
namespace {

constexpr std::pair<std::string_view, TypeKind> kCollections[] = {
    {"List", TypeKind::kList}, {"Set", TypeKind::kSet}, {"Map", TypeKind::kMap}, {"Tuple", TypeKind::kTuple}};

/// Completes a call whose kind, function, and any receiver and owner are set.
ExprId FinishCall(Body& body, const syntax::Expr& tree, Call call) {
  const Function& callee = body.program[call.function];
  const bool constructs = call.kind == CallKind::kConstruct;
  const Span name_span = tree.operands[0].name.span;

  const syntax::Function* source = body.context[call.function].function;
  if (source != nullptr && source->is_extern && body.unsafe_depth == 0) {
    body.context.Error(name_span, "FFI", "`{}` is native code, so it can only be called inside `unsafe`", callee.name);
  } else if (source != nullptr && !source->body && callee.kind != FunctionKind::kExtern &&
             !(callee.owner && body.program[callee.owner].kind == DeclKind::kInterface)) {
    PointAt(callee, body.context.Error(name_span, "CALL", "`{}` has no body, so it cannot be called", callee.name));
  }

  const std::vector<TypeParameterId>& generics =
      constructs ? body.program[callee.owner].type_parameters : callee.type_parameters;
  std::optional<std::vector<TypeId>> arguments = WrittenTypeArguments(body, tree, callee.name, generics.size());

  // Until they are inferred, the callee's type parameters stand for holes, so that they give no wrong hints.
  Substitution view = body.program.SubstitutionOf(call.owner);
  const size_t first_generic = view.size();
  for (size_t index = 0; index < generics.size(); ++index) {
    view.emplace_back(generics[index], arguments ? (*arguments)[index] : body.context.hole);
  }

  const std::vector<uint32_t> written = MatchLabels(body.context, tree, callee, "CALL");
  Unifier unifier(body.context, generics);
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId pattern = written[index] == kNoIndex ? kInvalidType : callee.parameters[written[index]].type;
    const ExprId value =
        RefuseVoid(body.context, Infer(body, tree.operands[index + 1], body.types.Substitute(pattern, view)));
    if (!arguments) unifier.Match(pattern, body.TypeOf(value));
    if (written[index] != kNoIndex) call.arguments.push_back({.parameter = written[index], .value = value});
  }

  if (!arguments) arguments = unifier.Solve(callee.name, name_span, "GENERIC");
  for (size_t index = 0; index < generics.size(); ++index) view[first_generic + index].second = (*arguments)[index];
  CheckBounds(body.context, generics, view, name_span);

  // Only now are the parameters' types known, so only now can the arguments be converted.
  AddOmitted(body.context, callee, written, view, name_span, call);
  for (Argument& argument : call.arguments) {
    argument.type = WithinSizeLimit(
        body.context, AsValue(body.types.Substitute(callee.parameters[argument.parameter].type, view)), tree.span);
    if (!argument.value) continue;
    argument.value = Coerce(body.context, argument.value, argument.type);
    if (constructs && body.program[callee.owner].kind == DeclKind::kRecord) {
      argument.value = Frozen(body.context, argument.value, FrozenUse::kRecord);
    }
  }

  const TypeId result = body.types.Substitute(ResultOf(body, call.function), view);
  if (constructs) {
    call.owner = result;
  } else {
    call.type_arguments = std::move(*arguments);
  }
  return AddCall(body.context, std::move(call), result, tree.span);
}

ExprId InferConstruction(Body& body, const syntax::Expr& tree, DeclId id) {
  const TypeDecl& decl = body.program[id];
  if (decl.kind == DeclKind::kClass || decl.kind == DeclKind::kRecord) {
    return FinishCall(body, tree, {.kind = CallKind::kConstruct, .function = decl.constructor});
  }

  const Span span = tree.operands[0].span;
  if (decl.kind == DeclKind::kChoice) {
    body.context.Error(span, "CHOICE", "the choice `{}` has no constructor", decl.name)
        .Help("construct one of its records");
  } else if (decl.kind == DeclKind::kInterceptor) {
    body.context.Error(span, "INTERCEPTOR", "the interceptor `{}` cannot be constructed", decl.name)
        .Help(fmt::format("tag a function with `[{}]`", decl.name));
  } else if (decl.kind == DeclKind::kResource) {
    body.context.Error(span, "CALL", "the resource `{}` has no constructor", decl.name)
        .Help("native functions make it");
  } else {
    body.context.Error(span, "CALL", "the interface `{}` has no constructor", decl.name)
        .Help("construct a class that implements it");
  }
  return Abandon(body, tree);
}

ExprId InferNext(Body& body, const syntax::Expr& tree) {
  if (!IsAround(body.program, body.function)) {
    body.context.Error(tree.operands[0].span, "NEXT", "`next` can only be called in an interceptor's `around`");
    return Abandon(body, tree);
  }

  WrittenTypeArguments(body, tree, "next", 0);

  Call call = {.kind = CallKind::kNext, .function = body.id, .owner = body.program[body.function.owner].type};
  const std::vector<uint32_t> written = MatchLabels(body.context, tree, body.function, "NEXT");
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId type = written[index] == kNoIndex ? kInvalidType : body.function.parameters[written[index]].type;
    const ExprId value = Check(body, tree.operands[index + 1], type);
    if (written[index] != kNoIndex)
      call.arguments.push_back({.parameter = written[index], .type = type, .value = value});
  }

  return AddCall(body.context, std::move(call), ResultOf(body, body.id), tree.span);
}

ExprId InferNamedCall(Body& body, const syntax::Expr& tree) {
  const syntax::Name& name = tree.operands[0].name;
  if (const Symbol* symbol = body.context.Lookup(body.function.module, name)) {
    if (symbol->function) return FinishCall(body, tree, {.function = symbol->function});
    if (symbol->decl) return InferConstruction(body, tree, symbol->decl);
    if (!symbol->is_poisoned())
      body.context.Error(name.span, "CALL", "the composition `{}` cannot be called", name.text);
    return Abandon(body, tree);
  }

  if (const BuiltinInfo* info = FindBuiltin(TypeKind::kVoid, name.text)) return InferBuiltinCall(body, tree, *info, {});
  if (name.text == "next") return InferNext(body, tree);
  for (const auto& [spelling, kind] : kCollections) {
    if (name.text == spelling) return InferCollectionCall(body, tree, kind);
  }

  if (IsBuiltinTypeName(name.text)) {
    if (!RefuseWebType(body.context, name)) body.context.Error(name.span, "CALL", "`{}` has no constructor", name.text);
  } else if (body.insider && body.program[body.insider].members.contains(name.text)) {
    body.context.Error(name.span, "NAME", "unknown function `{}`", name.text)
        .Help(fmt::format("call the method as `self.{}(...)`", name.text));
  } else if (body.names.FindLocal(name.text)) {
    body.context.Error(name.span, "NAME", "`{}` is a local, not a function", name.text)
        .Help("to run a function value, call the method of its interface");
  } else {
    body.context.ReportUnknown(body.function.module, name, "NAME", "function", [&] {
      std::vector<std::string> names = body.context.NamesIn(body.function.module, [](const Symbol&) { return true; });
      for (const BuiltinInfo& info : AllBuiltins()) {
        if (info.receiver == TypeKind::kVoid) names.emplace_back(info.name);
      }
      return names;
    });
  }
  return Abandon(body, tree);
}

ExprId InferMethodCall(Body& body, const syntax::Expr& tree) {
  const syntax::Name& name = tree.operands[0].name;
  const ExprId receiver = Present(body, tree.operands[0].operands[0]);
  const TypeId type = body.TypeOf(receiver);

  if (const BuiltinInfo* info = FindBuiltin(body.program[type].kind, name.text)) {
    return InferBuiltinCall(body, tree, *info, receiver);
  }
  if (const FunctionId method = FindLibraryMethod(body.context, body.function.module, type, name.text)) {
    body.context.NoteUse(name.span, body.program[method].span);
    return InferLibraryCall(body, tree, method, receiver);
  }

  if (const std::optional<MethodRef> method = body.program.FindMethod(type, name.text)) {
    body.context.NoteUse(name.span, body.program[method->function].span);
    const bool is_own = body.insider && body.program[type].decl == body.insider;
    if (!is_own) CheckAccess(body, name, body.program[method->owner].decl);
    if (IsDrop(body.program, *method)) {
      body.context.Error(name.span, "OWN", "`drop` runs when its object ends, so calling it here would run it twice")
          .Help(
              "`name.drop()` as a statement ends an `own` variable early; for anything else, move the work to a method "
              "of another name");
    }
    return FinishCall(
        body, tree,
        {.kind = CallKind::kMethod, .function = method->function, .owner = method->owner, .receiver = receiver});
  }

  if (body.context.FindField(type, name.text)) {
    body.context.Error(name.span, "CALL", "`{}` is a field of `{}`, not a method", name.text,
                       body.context.Describe(type));
  } else {
    ReportNoMember(body.context, type, name, "TYPE");
  }
  return Abandon(body, tree);
}

}  // namespace

bool IsDrop(const Program& program, const MethodRef& method) {
  const Function& function = program[method.function];
  return function.name == "drop" && function.parameters.empty() && function.result == kVoidType &&
         program[function.owner].kind != DeclKind::kInterceptor;
}

ExprId InferCall(Body& body, const syntax::Expr& tree) {
  const syntax::Expr& callee = tree.operands[0];
  if (callee.kind == syntax::ExprKind::kName) return InferNamedCall(body, tree);
  if (callee.kind == syntax::ExprKind::kMember) return InferMethodCall(body, tree);
  body.context.Error(callee.span, "CALL", "only a function, a method or a type can be called");
  return Abandon(body, tree);
}

ExprId InferWith(Body& body, const syntax::Expr& tree) {
  const ExprId original = Present(body, tree.operands[0]);
  const TypeId type = body.TypeOf(original);
  if (!body.program.Is(type, DeclKind::kRecord)) {
    if (type != kInvalidType) {
      body.context.Error(tree.operands[0].span, "RECORD", "`with` copies a record, which `{}` is not",
                         body.context.Describe(type));
    }
    return Abandon(body, tree);
  }

  const TypeDecl& record = *body.program.DeclOf(type);
  Call call = {.kind = CallKind::kConstruct, .function = record.constructor, .owner = type};
  const Function& constructor = body.program[record.constructor];
  const std::vector<uint32_t> written = MatchLabels(body.context, tree, constructor, "RECORD");

  std::vector<bool> is_replaced(constructor.parameters.size());
  for (size_t index = 0; index < written.size(); ++index) {
    const syntax::Expr& argument = tree.operands[index + 1];
    if (written[index] == kNoIndex) {
      Infer(body, argument, kInvalidType);
      continue;
    }
    const FieldId field = record.fields[written[index]];
    CheckAccess(body, {body.program[field].name, LabelOf(argument).span}, body.program[field].owner);
    const TypeId slot = body.program.FieldType(type, field);
    call.arguments.push_back(
        {written[index], slot, Frozen(body.context, Check(body, argument, slot), FrozenUse::kRecord)});
    is_replaced[written[index]] = true;
  }

  // The other fields are copied from the original, which a `match` with one arm names.
  body.context.Spend(is_replaced.size(), tree.span);
  const LocalId local = Temporary(body.context, type, tree.span);
  for (uint32_t index = 0; index < is_replaced.size(); ++index) {
    if (is_replaced[index]) continue;
    const ExprId kept = body.names.ReadField(body.names.Read(local, tree.span), record.fields[index], tree.span);
    call.arguments.push_back({index, body.TypeOf(kept), kept});
  }

  const Arm arm = {.span = tree.span, .local = local, .value = AddCall(body.context, std::move(call), type, tree.span)};
  return Add(body.context,
             {.kind = ExprKind::kMatch, .type = type, .span = tree.span, .operands = {original}, .arms = {arm}});
}

}  // namespace august::check
