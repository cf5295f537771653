// Gives every declaration its node and its name, and sees that each file holds only what its kind may.

#include <unordered_set>

#include "compiler/check/modules/steps.h"
#include "compiler/check/types/type_names.h"
#include "compiler/std/embedded.h"

namespace august::check {
namespace {

using SyntaxKind = syntax::TypeDecl::Kind;

DeclKind KindOf(SyntaxKind kind) {
  switch (kind) {
    case SyntaxKind::kClass:
    case SyntaxKind::kError:
      return DeclKind::kClass;
    case SyntaxKind::kRecord:
      return DeclKind::kRecord;
    case SyntaxKind::kInterface:
    case SyntaxKind::kCapability:
      return DeclKind::kInterface;
    case SyntaxKind::kInterceptor:
      return DeclKind::kInterceptor;
    case SyntaxKind::kChoice:
      return DeclKind::kChoice;
    case SyntaxKind::kResource:
      return DeclKind::kResource;
  }
  Panic("unknown kind of declaration");
}

Variance VarianceOf(const syntax::TypeParameter& parameter) {
  if (parameter.variance == syntax::TypeParameter::Variance::kInvariant) return Variance::kInvariant;
  return parameter.variance == syntax::TypeParameter::Variance::kIn ? Variance::kIn : Variance::kOut;
}

class Declarer {
 public:
  Declarer(Context& context, ModuleId module)
      : context_(context), program_(context.program), module_(module), unit_(context[module]) {}

  void Run() {
    syntax::File& tree = unit_.tree;

    CheckPlacement(tree);
    if (program_[module_].package == 0) CheckEscapes(tree);
    for (syntax::TypeDecl& type : tree.types) Bind(type.name, {.decl = DeclareType(type)});
    for (syntax::Function& function : tree.functions) {
      const FunctionId id = DeclareFunction(function, {});
      if (!program_.IsStandard(module_) || unit_.folder != standard::kMethodsFolder)
        Bind(function.name, {.function = id});
    }
    for (const syntax::Forward& forward : tree.forwards) {
      const FunctionId id = AddFunction(FunctionKind::kForward, forward.name, forward.doc, {});
      context_[id].forward = &forward;
      Bind(forward.name, {.function = id});
    }
    for (const syntax::Composition& composition : tree.compositions) {
      Bind(composition.name, {.composition = &composition});
    }
  }

 private:
  void CheckPlacement(const syntax::File& tree) {
    std::vector<Span> declarations;
    for (const auto& item : tree.types) declarations.push_back(item.name.span);
    for (const auto& item : tree.functions) declarations.push_back(item.name.span);
    for (const auto& item : tree.forwards) declarations.push_back(item.name.span);
    for (const auto& item : tree.compositions) declarations.push_back(item.name.span);
    for (const auto& item : tree.suites) declarations.push_back(item.span);

    std::vector<Span> code;
    if (!tree.statements.empty()) code.push_back(tree.statements[0].span);
    if (!tree.wiring.empty()) code.push_back(tree.wiring[0].span);

    if (unit_.role == Unit::Role::kExport) {
      std::vector<Span> others = declarations;
      others.insert(others.end(), code.begin(), code.end());
      for (const syntax::Import& import : tree.imports) others.push_back(import.span);
      Refuse(others, "EXPORT", "`export.aug` holds only export entries", "move this to another file");
      return;
    }

    for (const syntax::Export& entry : tree.exports) {
      Refuse({entry.span}, "EXPORT", "an export entry belongs in `export.aug`",
             "move it to this folder's `export.aug`");
    }
    if (unit_.role == Unit::Role::kMain) {
      Refuse(declarations, "MAIN", "`main.aug` holds no declarations or tests",
             "move this to another file, and import it");
    } else {
      Refuse(code, "MAIN", "statements and wiring belong in `main.aug`", "move this there, or into a function");
    }
  }

  /// Upstream drops the backslash of an unknown escape. A dependency may rely on that, but it is rarely what is meant.
  void CheckEscapes(const syntax::File& tree) {
    for (Span span : tree.unknown_escapes) {
      const std::string_view character = context_.sources.Text(span).substr(1);
      const std::string help =
          character == "u" || character == "x" ? "write the character itself, or `\\\\` for a backslash"
          : character == "{" || character == "}"
              ? fmt::format("write `{0}{0}` for a brace in a `$` string, or `\\\\{0}` to keep the backslash", character)
              : fmt::format("write `\\\\{0}` to keep the backslash, or `{0}` without it", character);
      context_.Error(span, "TEXT", "`\\{}` is not an escape", character).Help(help);
    }
  }

  void Refuse(const std::vector<Span>& spans, const char* code, const char* message, const char* help) {
    for (Span span : spans) context_.Report(span, code, message).Help(help);
  }

  void Bind(const syntax::Name& name, Symbol symbol) {
    symbol.module = module_;
    symbol.span = name.span;

    if (module_ != context_.prelude && IsBuiltinName(context_, name.text)) {
      context_.Error(name.span, "NAME", "`{}` is a built-in name", name.text).Help("choose another name");
      return;
    }

    const auto [entry, is_new] = unit_.declared.emplace(name.text, symbol);
    if (!is_new) {
      const auto [first, second] =
          std::minmax(entry->second.span, name.span, [](Span left, Span right) { return left.begin < right.begin; });
      context_.Error(second, "NAME", "`{}` is declared twice", name.text).Related(first, "first declared here");
    }
    unit_.visible.emplace(name.text, symbol);
  }

  /// Cuts a list that is over the limit, so that later steps may search it freely.
  void Limit(auto& items, const char* noun) {
    if (items.size() <= kParameterLimit) return;
    context_.Error(items[kParameterLimit].name.span, "TYPE", "a declaration may have at most {} {}", kParameterLimit,
                   noun);

    std::remove_reference_t<decltype(items)> kept;
    for (size_t index = 0; index < kParameterLimit; ++index) kept.push_back(std::move(items[index]));
    items = std::move(kept);
  }

  std::vector<TypeParameterId> DeclareTypeParameters(ThinList<syntax::TypeParameter>& written, DeclId owner,
                                                     bool may_vary) {
    Limit(written, "type parameters");
    std::vector<TypeParameterId> parameters;
    if (written.empty()) return parameters;

    std::unordered_set<std::string_view> taken;
    if (owner) {
      for (TypeParameterId outer : program_[owner].type_parameters) taken.insert(program_[outer].name);
    }

    for (const syntax::TypeParameter& parameter : written) {
      const syntax::Name& name = parameter.name;
      if (!taken.insert(name.text).second) {
        context_.Error(name.span, "GENERIC", "the type parameter `{}` is declared twice", name.text);
      } else if (IsBuiltinTypeName(name.text)) {
        context_.Error(name.span, "NAME", "`{}` is a built-in name", name.text).Help("choose another name");
      }

      const Variance variance = VarianceOf(parameter);
      if (variance != Variance::kInvariant && !may_vary) {
        context_.Error(name.span, "GENERIC", "only an interface's type parameter can be `in` or `out`");
      }

      parameters.push_back(program_.type_parameters.Add({std::string(name.text), name.span, variance}));
    }
    return parameters;
  }

  FunctionId AddFunction(FunctionKind kind, const syntax::Name& name, Span doc, DeclId owner) {
    Function function = {
        .kind = kind, .name = std::string(name.text), .span = name.span, .doc = doc, .module = module_, .owner = owner};
    if (owner) function.self = program_.locals.Add({"self", name.span, program_[owner].type, LocalKind::kSelf});
    context_.function_sources.emplace_back();
    return program_.functions.Add(std::move(function));
  }

  FunctionId DeclareFunction(syntax::Function& tree, DeclId owner) {
    Limit(tree.parameters, "parameters");
    const FunctionKind free_kind = tree.is_extern ? FunctionKind::kExtern : FunctionKind::kFunction;
    const FunctionId id = AddFunction(owner ? FunctionKind::kMethod : free_kind, tree.name, tree.doc, owner);
    program_[id].type_parameters = DeclareTypeParameters(tree.type_parameters, owner, false);
    context_[id].function = &tree;
    if (!owner && program_.IsStandard(module_)) DeclareLibraryFunction(id, tree);
    return id;
  }

  /// Only the standard library has primitives and the methods of built-in types: see compiler/std/primitives.py.
  void DeclareLibraryFunction(FunctionId id, const syntax::Function& tree) {
    if (unit_.folder == standard::kMethodsFolder) context_.library_methods.emplace(tree.name.text, id);
    if (tree.body) return;

    Function& primitive = program_[id];
    primitive.kind = FunctionKind::kExtern;
    primitive.operation = tree.tags[0].type.name.text;
    primitive.is_pure = true;
  }

  std::string IdentityOf(std::string_view name) const {
    if (module_ == context_.prelude) return std::string(name);
    const Module& module = program_[module_];
    const Package& package = program_.packages[module.package];
    if (package.is_standard) return fmt::format("august/{}:{}", module.path, name);
    if (package.name.empty()) return fmt::format("{}:{}", module.path, name);
    return fmt::format("package/{}@{}/{}:{}", package.name, package.version, module.path, name);
  }

  DeclId DeclareType(syntax::TypeDecl& tree) {
    Limit(tree.parameters, "parameters");
    const DeclId id = program_.decls.Add({.kind = KindOf(tree.kind),
                                          .is_capability = tree.kind == SyntaxKind::kCapability,
                                          .is_error_shorthand = tree.kind == SyntaxKind::kError,
                                          .name = std::string(tree.name.text),
                                          .identity = IdentityOf(tree.name.text),
                                          .span = tree.name.span,
                                          .doc = tree.doc,
                                          .module = module_});

    context_.decl_sources.push_back({.tree = &tree, .is_incomplete = unit_.tree.has_errors});
    TypeDecl& decl = program_[id];
    decl.type_parameters = DeclareTypeParameters(tree.type_parameters, {}, decl.kind == DeclKind::kInterface);

    std::vector<TypeId> arguments;
    for (TypeParameterId parameter : decl.type_parameters) arguments.push_back(program_.types.Parameter(parameter));
    decl.type = program_.types.Named(id, std::move(arguments));

    if (decl.kind == DeclKind::kClass || decl.kind == DeclKind::kRecord || decl.kind == DeclKind::kInterceptor) {
      decl.constructor = AddFunction(FunctionKind::kConstructor, tree.name, {}, id);
    }

    for (syntax::Function& method : tree.methods) decl.methods.push_back(DeclareFunction(method, id));
    return id;
  }

  Context& context_;
  Program& program_;
  ModuleId module_;
  Unit& unit_;
};

}  // namespace

void DeclareNames(Context& context) {
  Program& program = context.program;
  context.hole = program.types.Parameter(program.type_parameters.Add({.name = "?"}));

  // The prelude comes first, since no other file may reuse its names.
  Declarer(context, context.prelude).Run();
  for (const TypeDecl& decl : program.decls) program.builtin_types[decl.name] = decl.type;
  context.error_type = program.BuiltinType("Error");

  for (ModuleId module : program.modules.ids()) {
    if (module != context.prelude) Declarer(context, module).Run();
  }
}

}  // namespace august::check
