// Gives fields, parameters and written results their types, and applies the rules of each kind of header.

#include "compiler/check/declarations/signatures.h"

#include <algorithm>
#include <unordered_map>

#include "compiler/check/declarations/steps.h"
#include "compiler/check/types/type_names.h"

namespace august::check {
namespace {

Mode ModeOf(syntax::Mode mode) {
  if (mode == syntax::Mode::kManaged) return Mode::kManaged;
  return mode == syntax::Mode::kOwn ? Mode::kOwn : Mode::kBorrow;
}

bool IsPlain(const syntax::Parameter& parameter) {
  return !parameter.is_resolve && !parameter.is_mutable && parameter.mode == syntax::Mode::kManaged;
}

void AppendParameter(Context& context, const TypeScope& scope, Function& function, const syntax::Parameter& tree,
                     std::string_view label) {
  for (const Parameter& earlier : function.parameters) {
    if (earlier.label != label) continue;
    context.Error(tree.name.span, "NAME", "two parameters have the label `{}`", label)
        .Related(earlier.span, "the first is here");
    break;
  }

  AddParameter(context.program, function,
               {.label = std::string(label),
                .span = tree.name.span,
                .type = ResolveType(context, scope, tree.type),
                .mode = ModeOf(tree.mode),
                .is_resolve = tree.is_resolve});
}

void ResolveErrors(Context& context, const TypeScope& scope, Function& function,
                   const ThinList<syntax::Type>& written) {
  if (written.empty()) return;
  function.written_errors.emplace();
  for (const syntax::Type& tree : written) {
    function.written_errors->push_back({ResolveErrorType(context, scope, tree), tree.span});
  }
}

void ResolveFunction(Context& context, FunctionId id) {
  Function& function = context.program[id];
  const syntax::Function& tree = *context[id].function;
  const TypeScope scope = context.ScopeOf(id);
  ResolveParameters(context, scope, function, tree.parameters);
  ResolveErrors(context, scope, function, tree.errors);

  function.returns_own = tree.returns_own;

  if (tree.result) {
    function.result = ResolveResultType(context, scope, *tree.result);
  } else if (!tree.body) {
    function.result = kVoidType;
  }
}

class TypeResolver {
 public:
  TypeResolver(Context& context, DeclId id)
      : context_(context),
        program_(context.program),
        id_(id),
        decl_(program_[id]),
        tree_(*context[id].tree),
        scope_(context.ScopeOf(id)) {}

  void Run() {
    context_[id_].fields.reserve(tree_.parameters.size() + tree_.fields.size());
    if (decl_.constructor) ResolveHeader(program_[decl_.constructor]);

    for (const syntax::Field& field : tree_.fields) {
      // A body field has no place for `own`, and a collection that owns its elements can be nothing else.
      const TypeId type = ResolveType(context_, scope_, field.type);
      const Mode mode = program_[program_.types.WithoutOptional(type)].owns_elements ? Mode::kOwn : Mode::kManaged;
      AddField(field.name, {.doc = field.doc, .type = type, .mode = mode, .is_mutable = field.is_mutable});
    }

    for (FunctionId method : decl_.methods) {
      Claim(context_[method].function->name);
      decl_.members.emplace(program_[method].name, MethodRef{method, decl_.type});
    }
  }

 private:
  void ResolveHeader(Function& constructor) {
    for (const syntax::Parameter& tree : tree_.parameters) {
      const bool drops_underscore = !tree.field && IsPrivate(tree.name.text) && tree.name.text.size() > 1;
      AppendParameter(context_, scope_, constructor, tree, tree.name.text.substr(drops_underscore ? 1 : 0));
      const Parameter& parameter = constructor.parameters.back();

      CheckHeaderParameter(tree, parameter.type);
      AddField(tree.field ? tree.field : tree.name, {.type = parameter.type,
                                                     .mode = parameter.mode,
                                                     .is_mutable = tree.is_mutable,
                                                     .is_resolve = tree.is_resolve});
    }

    ResolveErrors(context_, scope_, constructor, tree_.errors);
    constructor.result = decl_.type;
  }

  void CheckHeaderParameter(const syntax::Parameter& tree, TypeId type) {
    if (decl_.kind == DeclKind::kRecord && !IsPlain(tree)) {
      context_.Error(tree.span, "RECORD", "a record's field cannot be `mutable`, `own`, `borrow` or `resolve`");
    } else if (decl_.kind == DeclKind::kRecord && !program_.IsData(type)) {
      context_.Error(tree.type.span, "RECORD", "a record holds only data, which `{}` is not", context_.Describe(type))
          .Help(program_[type].has_parameters ? "bound the type parameter with `implements Data`"
                                              : "data is scalars, text, records, choices and collections of those");
    } else if (decl_.kind == DeclKind::kInterceptor && !tree.is_resolve) {
      context_.Error(tree.span, "INTERCEPTOR", "an interceptor's header has only `resolve` parameters")
          .Help("the target's arguments arrive through `around`");
    } else if (decl_.is_error_shorthand && !IsPlain(tree)) {
      context_.Error(tree.span, "TYPE", "an `error` has only plain read-only fields")
          .Help("for more, declare a class that implements `Error`");
    }
  }

  void AddField(const syntax::Name& name, Field field) {
    Claim(name);
    field.name = name.text;
    field.span = name.span;
    field.owner = id_;
    field.index = static_cast<uint32_t>(decl_.fields.size());

    decl_.fields.push_back(program_.fields.Add(std::move(field)));
    context_[id_].fields.emplace(name.text, decl_.fields.back());
  }

  void Claim(const syntax::Name& name) {
    const auto [first, is_new] = claimed_.emplace(name.text, name.span);

    if (is_new) return;
    context_.Error(name.span, "NAME", "`{}` has two members named `{}`", decl_.name, name.text)
        .Related(first->second, "the other is here");
  }

  Context& context_;
  Program& program_;
  DeclId id_;
  TypeDecl& decl_;
  const syntax::TypeDecl& tree_;
  TypeScope scope_;
  std::unordered_map<std::string_view, Span> claimed_;
};

}  // namespace

void AddParameter(Program& program, Function& function, Parameter parameter) {
  parameter.local =
      program.locals.Add({parameter.label, parameter.span, parameter.type, LocalKind::kParameter, parameter.mode});
  function.parameters.push_back(std::move(parameter));
}

void ResolveParameters(Context& context, const TypeScope& scope, Function& function,
                       const std::vector<syntax::Parameter>& written) {
  for (const syntax::Parameter& tree : written) {
    if (function.self && tree.name.text == "self") {
      context.Error(tree.name.span, "NAME", "`self` is the receiver, and cannot name a parameter");
    }
    if (tree.is_mutable) {
      context.Error(tree.span, "MUTABILITY", "only a field can be `mutable`")
          .Help("to change what the caller passes, write `borrow`");
    }
    if (tree.field) context.Error(tree.field.span, "PARSE", "only a parameter in a type's header has a field to name");

    AppendParameter(context, scope, function, tree, tree.name.text);
  }
}

uint32_t FindParameter(const Function& function, std::string_view label) {
  for (uint32_t index = 0; index < function.parameters.size(); ++index) {
    if (function.parameters[index].label == label) return index;
  }
  return kNoIndex;
}

std::vector<std::string> LabelsOf(const Function& function) {
  std::vector<std::string> labels;
  for (const Parameter& parameter : function.parameters) labels.push_back(parameter.label);
  return labels;
}

bool IsAround(const Program& program, const Function& function) {
  return function.name == "around" && function.owner && program[function.owner].kind == DeclKind::kInterceptor;
}

Substitution ViewFrom(const Program& program, const Function& method, const MethodRef& signature) {
  Substitution substitution = program.SubstitutionOf(signature.owner);
  const std::vector<TypeParameterId>& theirs = program[signature.function].type_parameters;
  for (size_t index = 0; index < theirs.size(); ++index) {
    const bool has_match = index < method.type_parameters.size();
    substitution.emplace_back(theirs[index],
                              has_match ? program.types.Parameter(method.type_parameters[index]) : kInvalidType);
  }
  return substitution;
}

void ResolveSignatures(Context& context) {
  for (DeclId id : context.program.decls.ids()) TypeResolver(context, id).Run();
  for (FunctionId id : context.program.functions.ids()) {
    if (context[id].function != nullptr) ResolveFunction(context, id);
  }
}

}  // namespace august::check
