#include "compiler/check/types/type_names.h"

#include <algorithm>

#include "compiler/check/model/namesakes.h"
#include "support/text.h"

namespace august::check {
namespace {

constexpr size_t kAnyArity = SIZE_MAX;

struct BuiltinType {
  std::string_view name;
  TypeKind kind;
  size_t arity = 0;
};

constexpr BuiltinType kBuiltinTypes[] = {
    {"int", TypeKind::kInt},      {"string", TypeKind::kString},    {"bool", TypeKind::kBool},
    {"float", TypeKind::kFloat},  {"c_int", TypeKind::kCInt},       {"void", TypeKind::kVoid},
    {"Bytes", TypeKind::kBytes},  {"Json", TypeKind::kJson},        {"Data", TypeKind::kData},
    {"List", TypeKind::kList, 1}, {"Set", TypeKind::kSet, 1},       {"Map", TypeKind::kMap, 2},
    {"Task", TypeKind::kTask, 1}, {"Shared", TypeKind::kShared, 1}, {"Tuple", TypeKind::kTuple, kAnyArity},
};

constexpr std::string_view kWebTypes[] = {"Html",           "HttpRequest", "HttpResponse", "HttpAction",
                                          "HttpTestClient", "Headers",     "ServerEvent"};

const BuiltinType* FindBuiltinType(std::string_view name) {
  for (const BuiltinType& type : kBuiltinTypes) {
    if (type.name == name) return &type;
  }
  return nullptr;
}

bool IsWebType(std::string_view name) {
  return std::count(std::begin(kWebTypes), std::end(kWebTypes), name) > 0;
}

bool IsKeyType(std::string_view name) {
  return name == "RsaPublicKey" || name == "RsaPrivateKey";
}

/// The rules that depend on what implements what.
void CheckArguments(Context& context, TypeId type, Span span) {
  if (!context.knows_supertypes) {
    context.unchecked_types.push_back({type, span});
    return;
  }

  const Program& program = context.program;
  if (const TypeDecl* decl = program.DeclOf(type)) {
    CheckBounds(context, decl->type_parameters, program.SubstitutionOf(type), span);
  } else if (!program.IsData(type)) {
    context.Error(span, "IMMUTABLE", "`{}` holds something other than data", context.Describe(type))
        .Help("only scalars, text, records, choices and collections of those can be immutable");
  }
}

class Resolver {
 public:
  Resolver(Context& context, const TypeScope& scope)
      : context_(context), types_(context.program.types), scope_(scope) {}

  TypeId Resolve(const syntax::Type& written) {
    TypeId type = WithinSizeLimit(context_, ResolveBare(written), written.span);
    if (type == kInvalidType) return type;

    if (written.is_immutable) {
      if (!types_[type].is_collection()) {
        context_.Error(written.span, "IMMUTABLE", "only a List, Set, Map or Tuple can be `immutable`");
        return kInvalidType;
      }
      type = types_.WithImmutable(type, true);
      CheckArguments(context_, type, written.span);
    }

    if (!written.is_optional) return type;
    if (type != kVoidType) return types_.Optional(type);
    context_.Error(written.span, "TYPE", "`void` cannot be optional");
    return kInvalidType;
  }

 private:
  TypeId ResolveBare(const syntax::Type& written) {
    const std::string_view name = written.name.text;
    if (const BuiltinType* builtin = FindBuiltinType(name)) {
      std::optional<std::vector<TypeId>> arguments = ResolveArguments(written, builtin->arity, builtin->kind);
      return arguments ? WithOwnership(written, types_.Make(builtin->kind, std::move(*arguments))) : kInvalidType;
    }

    for (TypeParameterId parameter : scope_.parameters) {
      if (context_.program[parameter].name != name) continue;
      context_.NoteUse(written.name.span, context_.program[parameter].span);
      return ResolveArguments(written, 0, TypeKind::kParameter) ? types_.Parameter(parameter) : kInvalidType;
    }

    const Symbol* symbol = context_.Lookup(scope_.module, written.name);
    if (symbol == nullptr) {
      ReportUnknown(written.name);
    } else if (symbol->decl) {
      return ResolveNamed(written, symbol->decl);
    } else if (!symbol->is_poisoned()) {
      context_.Error(written.name.span, "TYPE", "`{}` is not a type", name).Related(symbol->span, "declared here");
    }
    return kInvalidType;
  }

  /// A List or Map owns what it holds if it says so. It can hold a native resource in no other way.
  TypeId WithOwnership(const syntax::Type& written, TypeId id) {
    const Type& type = types_[id];
    if (type.kind != TypeKind::kList && type.kind != TypeKind::kMap) return id;

    const bool holds_resources =
        context_.program.Is(types_.WithoutOptional(type.arguments.back()), DeclKind::kResource);
    if (!written.arguments.back().is_own && !holds_resources) return id;
    if (!written.is_immutable) return types_.Owning(id);

    context_.Error(written.span, "IMMUTABLE", "a collection that owns its elements cannot be `immutable`");
    return kInvalidType;
  }

  TypeId ResolveNamed(const syntax::Type& written, DeclId decl) {
    const size_t arity = context_.program[decl].type_parameters.size();
    std::optional<std::vector<TypeId>> arguments = ResolveArguments(written, arity, TypeKind::kNamed);
    if (!arguments) return kInvalidType;

    const TypeId type = types_.Named(decl, std::move(*arguments));
    if (arity > 0) CheckArguments(context_, type, written.span);
    return type;
  }

  std::optional<std::vector<TypeId>> ResolveArguments(const syntax::Type& written, size_t arity, TypeKind kind) {
    const size_t count = written.arguments.size();
    if (arity == kAnyArity ? count == 0 : count != arity) {
      const std::string wanted = arity == kAnyArity ? "a type argument for each cell" : Count(arity, "type argument");
      context_.Error(written.span, "TYPE", "`{}` takes {}, but has {}", written.name.text, wanted, count);
      return std::nullopt;
    }

    std::vector<TypeId> arguments;
    for (const syntax::Type& argument : written.arguments) {
      const bool may_own =
          (kind == TypeKind::kList || kind == TypeKind::kMap) && &argument == &written.arguments.back();
      if (argument.is_own && !may_own) {
        context_.Error(argument.span, "OWN", "only the elements of a `List` and the values of a `Map` can be `own`");
      }

      TypeId type = Resolve(argument);
      if (type == kVoidType && kind != TypeKind::kTask) {
        const char* code = Type{kind}.is_collection() ? "COLLECTION" : "TYPE";
        context_.Error(argument.span, code, "`void` cannot be a type argument of `{}`", written.name.text);
        type = kInvalidType;
      }
      arguments.push_back(type);
    }

    if (std::count(arguments.begin(), arguments.end(), kInvalidType) > 0) return std::nullopt;
    return arguments;
  }

  void ReportUnknown(const syntax::Name& name) {
    if (RefuseWebType(context_, name)) return;
    if (IsKeyType(name.text)) {
      context_.Error(name.span, "TYPE", "august-pkg does not supply the reserved type `{}`", name.text);
      return;
    }

    context_.ReportUnknown(scope_.module, name, "TYPE", "type", [&] {
      std::vector<std::string> names =
          context_.NamesIn(scope_.module, [](const Symbol& symbol) { return static_cast<bool>(symbol.decl); });
      for (const BuiltinType& builtin : kBuiltinTypes) names.emplace_back(builtin.name);
      for (TypeParameterId parameter : scope_.parameters) names.push_back(context_.program[parameter].name);
      return names;
    });
  }

  Context& context_;
  TypeTable& types_;
  const TypeScope& scope_;
};

}  // namespace

bool IsBuiltinTypeName(std::string_view name) {
  return FindBuiltinType(name) != nullptr || IsWebType(name) || IsKeyType(name);
}

bool IsBuiltinName(const Context& context, std::string_view name) {
  return name == "next" || IsBuiltinTypeName(name) || FindBuiltin(TypeKind::kVoid, name) != nullptr ||
         context.program.builtin_types.contains(name);
}

bool RefuseWebType(Context& context, const syntax::Name& name) {
  if (!IsWebType(name.text)) return false;
  context.Error(name.span, name.text == "Html" ? "HTML" : "HTTP", "`{}` is not supported", name.text)
      .Help("august-pkg leaves out the language's HTTP endpoints and HTML");
  return true;
}

TypeId ResolveResultType(Context& context, const TypeScope& scope, const syntax::Type& written) {
  return Resolver(context, scope).Resolve(written);
}

TypeId ResolveType(Context& context, const TypeScope& scope, const syntax::Type& written) {
  const TypeId type = ResolveResultType(context, scope, written);
  if (type != kVoidType) return type;
  context.Error(written.span, "TYPE", "`void` has no values, so it can only be a result");
  return kInvalidType;
}

TypeId ResolveErrorType(Context& context, const TypeScope& scope, const syntax::Type& written) {
  const TypeId type = ResolveType(context, scope, written);
  if (context.IsIncomplete(type) || context.program.IsAssignable(type, context.error_type)) return type;
  context.Error(written.span, "TYPE", "`{}` does not implement `Error`", context.Describe(type));
  return kInvalidType;
}

void CheckBounds(Context& context, const std::vector<TypeParameterId>& parameters, const Substitution& substitution,
                 Span span) {
  Program& program = context.program;
  for (TypeParameterId id : parameters) {
    const TypeParameter& parameter = program[id];
    for (TypeId written : parameter.bounds) {
      const TypeId argument = program.types.Substitute(program.types.Parameter(id), substitution);
      const TypeId bound = program.types.Substitute(written, substitution);
      if (context.IsIncomplete(argument) || program.IsAssignable(argument, bound)) continue;
      context
          .Error(span, "GENERIC", "`{}` does not satisfy `{}`, as `{}` requires{}", context.Describe(argument),
                 context.Describe(bound), parameter.name, TellApart(program, argument, bound))
          .Related(parameter.span, "the bound is declared here");
    }
  }
}

void CheckWaitingTypes(Context& context) {
  context.knows_supertypes = true;
  for (const Written<TypeId>& type : context.unchecked_types) {
    if (context.program[type.value].size <= TypeTable::kSizeLimit) CheckArguments(context, type.value, type.span);
  }
  context.unchecked_types.clear();
}

TypeId WithinSizeLimit(Context& context, TypeId type, Span span) {
  if (context.program[type].size <= TypeTable::kSizeLimit) return type;
  context.Error(span, "TYPE", "this type has more than {} parts", TypeTable::kSizeLimit)
      .Help("give part of it a name, as a record");
  return kInvalidType;
}

}  // namespace august::check
