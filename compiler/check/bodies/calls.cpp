// Calls of what the source declares: finding the callee, matching labels, and inferring type arguments.

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/unify.h"
#include "compiler/check/declarations/signatures.h"
#include "compiler/check/declarations/type_names.h"
#include "support/text.h"

namespace august::check {
namespace {

constexpr std::pair<std::string_view, TypeKind> kCollections[] = {
    {"List", TypeKind::kList}, {"Set", TypeKind::kSet}, {"Map", TypeKind::kMap}, {"Tuple", TypeKind::kTuple}};

/// A bare name is its own label.
syntax::Name LabelOf(const syntax::Expr& argument) {
  return !argument.label && argument.kind == syntax::ExprKind::kName ? argument.name : argument.label;
}

/// Built-ins have no place in the source.
void PointAt(const Function& callee, Diagnostic& finding) {
  if (callee.span != Span()) finding.Related(callee.span, fmt::format("`{}` is declared here", callee.name));
}

}  // namespace

ExprId BodyChecker::InferCall(const syntax::Expr& tree) {
  const syntax::Expr& callee = tree.operands[0];
  if (callee.kind == syntax::ExprKind::kName) return InferNamedCall(tree);
  if (callee.kind == syntax::ExprKind::kMember) return InferMethodCall(tree);
  context_.Error(callee.span, "CALL", "only a function, a method or a type can be called");
  return Abandon(tree);
}

ExprId BodyChecker::InferNamedCall(const syntax::Expr& tree) {
  const syntax::Name& name = tree.operands[0].name;
  if (const Symbol* symbol = context_.Lookup(function_.module, name.text)) {
    if (symbol->function) return FinishCall(tree, {.function = symbol->function});
    if (symbol->decl) return InferConstruction(tree, symbol->decl);
    if (!symbol->is_poisoned()) context_.Error(name.span, "CALL", "the composition `{}` cannot be called", name.text);
    return Abandon(tree);
  }
  if (const BuiltinInfo* info = FindBuiltin(TypeKind::kVoid, name.text)) return InferBuiltinCall(tree, *info, {});
  if (name.text == "next") return InferNext(tree);
  for (const auto& [spelling, kind] : kCollections) {
    if (name.text == spelling) return InferCollectionCall(tree, kind);
  }

  if (IsBuiltinTypeName(name.text)) {
    if (!RefuseWebType(context_, name)) context_.Error(name.span, "CALL", "`{}` has no constructor", name.text);
  } else if (insider_ && program_[insider_].members.contains(name.text)) {
    context_.Error(name.span, "NAME", "unknown function `{}`", name.text)
        .Help(fmt::format("call the method as `self.{}(...)`", name.text));
  } else if (FindLocal(name.text)) {
    context_.Error(name.span, "NAME", "`{}` is a local, not a function", name.text)
        .Help("to run a function value, call the method of its interface");
  } else {
    context_.ReportUnknown(function_.module, name, "NAME", "function", [&] {
      std::vector<std::string> names = context_.NamesIn(function_.module, [](const Symbol&) { return true; });
      for (const BuiltinInfo& info : AllBuiltins()) {
        if (info.receiver == TypeKind::kVoid) names.emplace_back(info.name);
      }
      return names;
    });
  }
  return Abandon(tree);
}

ExprId BodyChecker::InferMethodCall(const syntax::Expr& tree) {
  const syntax::Name& name = tree.operands[0].name;
  const ExprId receiver = Present(tree.operands[0].operands[0]);
  const TypeId type = TypeOf(receiver);
  if (const BuiltinInfo* info = FindBuiltin(program_[type].kind, name.text)) {
    return InferBuiltinCall(tree, *info, receiver);
  }
  if (const std::optional<MethodRef> method = program_.FindMethod(type, name.text)) {
    const bool is_own = insider_ && program_[type].decl == insider_;
    if (!is_own) CheckAccess(name, program_[method->owner].decl);
    return FinishCall(
        tree, {.kind = CallKind::kMethod, .function = method->function, .owner = method->owner, .receiver = receiver});
  }
  if (context_.FindField(type, name.text)) {
    context_.Error(name.span, "CALL", "`{}` is a field of `{}`, not a method", name.text, context_.Describe(type));
  } else {
    ReportNoMember(type, name, "TYPE");
  }
  return Abandon(tree);
}

ExprId BodyChecker::InferConstruction(const syntax::Expr& tree, DeclId id) {
  const TypeDecl& decl = program_[id];
  if (decl.kind == DeclKind::kClass || decl.kind == DeclKind::kRecord) {
    return FinishCall(tree, {.kind = CallKind::kConstruct, .function = decl.constructor});
  }
  const Span span = tree.operands[0].span;
  if (decl.kind == DeclKind::kChoice) {
    context_.Error(span, "CHOICE", "the choice `{}` has no constructor", decl.name)
        .Help("construct one of its records");
  } else if (decl.kind == DeclKind::kInterceptor) {
    context_.Error(span, "INTERCEPTOR", "the interceptor `{}` cannot be constructed", decl.name)
        .Help(fmt::format("tag a function with `[{}]`", decl.name));
  } else if (decl.kind == DeclKind::kResource) {
    context_.Error(span, "CALL", "the resource `{}` has no constructor", decl.name).Help("native functions make it");
  } else {
    context_.Error(span, "CALL", "the interface `{}` has no constructor", decl.name)
        .Help("construct a class that implements it");
  }
  return Abandon(tree);
}

ExprId BodyChecker::FinishCall(const syntax::Expr& tree, Call call) {
  const Function& callee = program_[call.function];
  const bool constructs = call.kind == CallKind::kConstruct;
  const Span name_span = tree.operands[0].name.span;
  const syntax::Function* source = context_[call.function].function;
  if (callee.kind == FunctionKind::kExtern && unsafe_depth_ == 0) {
    context_.Error(name_span, "FFI", "`{}` is native code, so it can only be called inside `unsafe`", callee.name);
  } else if (source != nullptr && !source->body && !source->is_extern &&
             !(callee.owner && program_[callee.owner].kind == DeclKind::kInterface)) {
    PointAt(callee, context_.Error(name_span, "CALL", "`{}` has no body, so it cannot be called", callee.name));
  }

  const std::vector<TypeParameterId>& generics =
      constructs ? program_[callee.owner].type_parameters : callee.type_parameters;
  std::optional<std::vector<TypeId>> arguments = WrittenTypeArguments(tree, callee.name, generics.size());
  Substitution view = program_.SubstitutionOf(call.owner);
  const size_t first_generic = view.size();
  for (size_t index = 0; index < generics.size(); ++index) {
    view.emplace_back(generics[index], arguments ? (*arguments)[index] : context_.hole);
  }

  const std::vector<uint32_t> written = MatchLabels(tree, callee, "CALL");
  Unifier unifier(context_, generics);
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId pattern = written[index] == kNoIndex ? kInvalidType : callee.parameters[written[index]].type;
    const ExprId value = RefuseVoid(Infer(tree.operands[index + 1], types_.Substitute(pattern, view)));
    if (!arguments) unifier.Match(pattern, TypeOf(value));
    if (written[index] != kNoIndex) call.arguments.push_back({.parameter = written[index], .value = value});
  }
  if (!arguments) arguments = unifier.Solve(callee.name, name_span, "GENERIC");
  for (size_t index = 0; index < generics.size(); ++index) view[first_generic + index].second = (*arguments)[index];
  CheckBounds(context_, generics, view, name_span);

  AddOmitted(callee, written, view, name_span, call);
  for (Argument& argument : call.arguments) {
    argument.type =
        WithinSizeLimit(context_, types_.Substitute(callee.parameters[argument.parameter].type, view), tree.span);
    if (!argument.value) continue;
    argument.value = Coerce(argument.value, argument.type);
    if (constructs && program_[callee.owner].kind == DeclKind::kRecord) {
      argument.value = Frozen(argument.value, FrozenUse::kRecord);
    }
  }
  const TypeId result = types_.Substitute(ResultOf(call.function), view);
  if (constructs) {
    call.owner = result;
  } else {
    call.type_arguments = std::move(*arguments);
  }
  return AddCall(std::move(call), result, tree.span);
}

std::optional<std::vector<TypeId>> BodyChecker::WrittenTypeArguments(const syntax::Expr& tree, std::string_view callee,
                                                                     size_t count) {
  if (tree.types.empty() && count > 0) return std::nullopt;
  std::vector<TypeId> arguments;
  for (const syntax::Type& written : tree.types) arguments.push_back(ResolveType(context_, type_scope_, written));
  if (arguments.size() == count) return arguments;
  context_.Error(tree.types[0].span, "GENERIC", "`{}` takes {}, but has {}", callee, Count(count, "type argument"),
                 arguments.size());
  return std::vector<TypeId>(count, kInvalidType);
}

std::vector<uint32_t> BodyChecker::MatchLabels(const syntax::Expr& tree, const Function& callee, const char* code) {
  std::vector<uint32_t> indices;
  std::vector<bool> is_given(callee.parameters.size());
  for (const syntax::Expr& argument : Trees(tree.operands).subspan(1)) {
    const syntax::Name label = LabelOf(argument);
    const uint32_t index = label ? FindParameter(callee, label.text) : kNoIndex;
    if (index != kNoIndex && !is_given[index] && !callee.parameters[index].is_resolve) {
      is_given[index] = true;
      indices.push_back(index);
      continue;
    }
    const size_t position = indices.size();
    indices.push_back(kNoIndex);
    if (index != kNoIndex) {
      context_.Error(label.span, code, "`{}` is {}", label.text,
                     is_given[index] ? "given twice" : "a `resolve` parameter, which callers do not pass");
      continue;
    }
    Diagnostic& finding = label
                              ? context_.Error(label.span, code, "`{}` has no parameter `{}`", callee.name, label.text)
                              : context_.Error(argument.span, code, "this argument needs a label");
    if (!argument.label && position < callee.parameters.size()) {
      finding.Help(fmt::format("label it, as in `{}=...`", callee.parameters[position].label));
    }
    if (argument.label) context_.Suggest(finding, label.text, [&] { return LabelsOf(callee); });
    if (label) PointAt(callee, finding);
  }
  return indices;
}

void BodyChecker::AddOmitted(const Function& callee, const std::vector<uint32_t>& written, const Substitution& view,
                             Span span, Call& call) {
  std::vector<bool> is_given(callee.parameters.size());
  for (const Argument& argument : call.arguments) is_given[argument.parameter] = true;
  context_.Spend(callee.parameters.size() - call.arguments.size(), span);
  std::vector<std::string> absent;
  for (uint32_t index = 0; index < callee.parameters.size(); ++index) {
    const Parameter& parameter = callee.parameters[index];
    if (is_given[index]) continue;
    if (parameter.is_resolve) {
      call.arguments.push_back({.parameter = index, .origin = Argument::Origin::kInjected});
    } else if (parameter.default_value || (call.function && program_[parameter.type].kind == TypeKind::kOptional)) {
      const ExprId value = parameter.default_value ? Copy(parameter.default_value, view)
                                                   : Add({.kind = ExprKind::kNull, .type = kNullType, .span = span});
      call.arguments.push_back({.parameter = index, .value = value, .origin = Argument::Origin::kDefault});
    } else {
      absent.push_back(fmt::format("`{}`", parameter.label));
    }
  }
  // An argument with a wrong label was most likely meant for what is absent.
  if (absent.empty() || std::count(written.begin(), written.end(), kNoIndex) > 0) return;
  PointAt(callee, context_.Error(span, "CALL", "this call of `{}` lacks {}", callee.name, Join(absent, ", ")));
}

ExprId BodyChecker::Copy(ExprId literal, const Substitution& view) {
  if (!context_.Spend(1, program_[literal].span)) return Invalid(program_[literal].span);
  Expr copy = program_[literal];
  copy.type = types_.Substitute(copy.type, view);
  for (ExprId& operand : copy.operands) operand = Copy(operand, view);
  return Add(std::move(copy));
}

ExprId BodyChecker::InferNext(const syntax::Expr& tree) {
  if (function_.name != "around" || !function_.owner || program_[function_.owner].kind != DeclKind::kInterceptor) {
    context_.Error(tree.operands[0].span, "NEXT", "`next` can only be called in an interceptor's `around`");
    return Abandon(tree);
  }
  WrittenTypeArguments(tree, "next", 0);
  Call call = {.kind = CallKind::kNext, .function = id_, .owner = program_[function_.owner].type};
  const std::vector<uint32_t> written = MatchLabels(tree, function_, "NEXT");
  for (size_t index = 0; index < written.size(); ++index) {
    const TypeId type = written[index] == kNoIndex ? kInvalidType : function_.parameters[written[index]].type;
    const ExprId value = Check(tree.operands[index + 1], type);
    if (written[index] != kNoIndex)
      call.arguments.push_back({.parameter = written[index], .type = type, .value = value});
  }
  return AddCall(std::move(call), ResultOf(id_), tree.span);
}

ExprId BodyChecker::InferWith(const syntax::Expr& tree) {
  const ExprId original = Present(tree.operands[0]);
  const TypeId type = TypeOf(original);
  if (!program_.Is(type, DeclKind::kRecord)) {
    if (type != kInvalidType) {
      context_.Error(tree.operands[0].span, "RECORD", "`with` copies a record, which `{}` is not",
                     context_.Describe(type));
    }
    return Abandon(tree);
  }
  const TypeDecl& record = *program_.DeclOf(type);
  Call call = {.kind = CallKind::kConstruct, .function = record.constructor, .owner = type};
  const Function& constructor = program_[record.constructor];
  const std::vector<uint32_t> written = MatchLabels(tree, constructor, "RECORD");
  std::vector<bool> is_replaced(constructor.parameters.size());
  for (size_t index = 0; index < written.size(); ++index) {
    const syntax::Expr& argument = tree.operands[index + 1];
    if (written[index] == kNoIndex) {
      Infer(argument, kInvalidType);
      continue;
    }
    const FieldId field = record.fields[written[index]];
    CheckAccess({program_[field].name, LabelOf(argument).span}, program_[field].owner);
    const TypeId slot = program_.FieldType(type, field);
    call.arguments.push_back({written[index], slot, Frozen(Check(argument, slot), FrozenUse::kRecord)});
    is_replaced[written[index]] = true;
  }
  context_.Spend(is_replaced.size(), tree.span);
  const LocalId local = Temporary(type, tree.span);
  for (uint32_t index = 0; index < is_replaced.size(); ++index) {
    if (is_replaced[index]) continue;
    const ExprId kept = ReadField(Read(local, tree.span), record.fields[index], tree.span);
    call.arguments.push_back({index, TypeOf(kept), kept});
  }
  const Arm arm = {.span = tree.span, .local = local, .value = AddCall(std::move(call), type, tree.span)};
  return Add({.kind = ExprKind::kMatch, .type = type, .span = tree.span, .operands = {original}, .arms = {arm}});
}

ExprId BodyChecker::Abandon(const syntax::Expr& tree) {
  for (const syntax::Expr& argument : Trees(tree.operands).subspan(1)) Infer(argument, kInvalidType);
  return Invalid(tree.span);
}

ExprId BodyChecker::AddCall(Call call, TypeId result, Span span) {
  if (program_[result].has_invalid) return Invalid(span);
  return Add({.kind = ExprKind::kCall,
              .type = WithinSizeLimit(context_, result, span),
              .span = span,
              .call = program_.calls.Add(std::move(call))});
}

}  // namespace august::check
