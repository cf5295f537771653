// Matches `extern C` declarations to their package's descriptor, and holds the rest to what plain C can take.

#include <algorithm>
#include <map>
#include <set>

#include "abi/descriptor.h"
#include "compiler/check/declarations/runtime_externs.h"
#include "compiler/check/declarations/steps.h"
#include "support/text.h"

namespace august::check {
namespace {

constexpr const char* kCode = "NATIVE_ABI";

/// As a descriptor names a declaration: `geo/types.Grid`.
std::string IdentityIn(const Module& module, std::string_view name) {
  return fmt::format("{}.{}", module.path.substr(0, module.path.rfind('.')), name);
}

std::string Listed(const std::set<std::string>& names) {
  return names.empty() ? "nothing" : fmt::format("`{}`", Join({names.begin(), names.end()}, "`, `"));
}

void CheckPlainExtern(Context& context, FunctionId id) {
  const Function& function = context.program[id];
  const syntax::Function& tree = *context[id].function;
  const auto refuse = [&](Span span, const std::string& what) {
    context.Error(span, "FFI", "a plain `extern C` function cannot {}", what)
        .Help("for more than numbers, `bool` and `string` inputs, describe it in the package's `native.abi.json`");
  };
  if (!function.type_parameters.empty()) return refuse(function.span, "be generic");
  if (function.written_errors) refuse(tree.errors[0].span, "throw");
  for (const Parameter& parameter : function.parameters) {
    if (!IsValue(parameter.type) && parameter.type != kInvalidType) {
      refuse(parameter.span, fmt::format("take `{}`", context.Describe(parameter.type)));
    } else if (parameter.mode != Mode::kManaged || parameter.is_resolve) {
      refuse(parameter.span, "have `own`, `borrow` or `resolve` parameters");
    }
  }
  const TypeId result = function.result;
  if (function.returns_own || !(IsValue(result) || result == kVoidType || result == kInvalidType)) {
    refuse(tree.result->span,
           fmt::format("return `{}{}`", function.returns_own ? "own " : "", context.Describe(result)));
  }
}

/// Compares one extern with its entry.
class Contract {
 public:
  Contract(Context& context, FunctionId id, const abi::Function& entry)
      : context_(context),
        program_(context.program),
        function_(program_[id]),
        tree_(*context[id].function),
        entry_(entry) {}

  void Check() {
    if (!function_.type_parameters.empty() || !tree_.tags.empty()) {
      context_.Error(function_.span, kCode, "`{}` is in the descriptor, so it can have no type parameters or tags",
                     function_.name);
      return;
    }
    if (function_.parameters.size() != entry_.params.size()) {
      Differ(function_.span, Count(function_.parameters.size(), "parameter"), std::to_string(entry_.params.size()));
    } else {
      for (size_t index = 0; index < entry_.params.size(); ++index) CheckParameter(index);
    }
    const bool is_resource = entry_.result.kind == abi::Kind::kResource;
    if (!Matches(function_.result, entry_.result) || function_.returns_own != is_resource) {
      Differ(tree_.result ? tree_.result->span : function_.span,
             fmt::format("the result `{}{}`", function_.returns_own ? "own " : "", context_.Describe(function_.result)),
             fmt::format("`{}{}`", is_resource ? "own " : "", Spell(entry_.result)));
    }
    CheckError();
    CheckClause("uses", tree_.uses, entry_.uses);
    CheckClause("changes", tree_.changes, entry_.changes);
  }

 private:
  void Differ(Span span, const std::string& declared, const std::string& described) {
    context_.Error(span, kCode, "`{}` has {}, where the descriptor has {}", function_.name, declared, described)
        .Help("the declaration and `native.abi.json` must agree");
  }

  /// Empty for a type that another package declares, or none does.
  std::string IdentityOf(TypeId type) const {
    const TypeDecl* decl = program_.DeclOf(type);
    if (decl == nullptr || program_[decl->module].package != program_[function_.module].package) return "";
    return IdentityIn(program_[decl->module], decl->name);
  }

  static std::string_view Spell(const abi::View& view) {
    return view.kind == abi::Kind::kResource ? abi::NameOf(view.resource) : abi::RowOf(view.kind).august_type;
  }

  bool Matches(TypeId type, const abi::View& view) const {
    if (type == kInvalidType) return true;
    if (view.kind != abi::Kind::kResource) return context_.Describe(type) == Spell(view);
    return program_.Is(type, DeclKind::kResource) && IdentityOf(type) == view.resource;
  }

  void CheckParameter(size_t index) {
    const Parameter& parameter = function_.parameters[index];
    const abi::View& view = entry_.params[index];
    const Mode mode = view.ownership == abi::Ownership::kConsume  ? Mode::kOwn
                      : view.ownership == abi::Ownership::kBorrow ? Mode::kBorrow
                                                                  : Mode::kManaged;
    if (parameter.label == view.name && Matches(parameter.type, view) && parameter.mode == mode &&
        !parameter.is_resolve && !tree_.parameters[index].default_value) {
      return;
    }
    const Span span = tree_.parameters[index].span;
    const std::string_view modifier = mode == Mode::kOwn ? "own " : mode == Mode::kBorrow ? "borrow " : "";
    Differ(span, fmt::format("`{}`", context_.sources.Text(span)),
           fmt::format("`{}{} {}`", modifier, Spell(view), view.name));
  }

  void CheckError() {
    std::set<std::string> declared;
    for (const Written<TypeId>& error : function_.written_errors.value_or(std::vector<Written<TypeId>>())) {
      if (error.value == kInvalidType) return;
      const std::string identity = IdentityOf(error.value);
      declared.insert(identity.empty() ? context_.Describe(error.value) : identity);
    }
    const std::set<std::string> described = entry_.error.empty() ? std::set<std::string>() : std::set{entry_.error};
    if (declared != described) {
      Differ(tree_.errors.empty() ? function_.span : tree_.errors[0].span, Listed(declared) + " in `unless`",
             Listed(described));
    } else if (!declared.empty()) {
      CheckErrorClass(program_[function_.written_errors->front().value].decl);
    }
  }

  void CheckErrorClass(DeclId id) {
    const TypeDecl& decl = program_[id];
    const syntax::TypeDecl& tree = *context_[id].tree;
    const auto is_field = [&](size_t index, TypeId type, std::string_view name) {
      const Field& field = program_[decl.fields[index]];
      return field.type == type && field.name == name && field.mode == Mode::kManaged && !field.is_resolve &&
             !field.is_mutable;
    };
    if (decl.kind == DeclKind::kClass && decl.type_parameters.empty() && tree.parameters.size() == 2 &&
        tree.fields.empty() && !tree.initialize && tree.tags.empty() && tree.errors.empty() &&
        is_field(0, kIntType, "code") && is_field(1, kStringType, "message")) {
      return;
    }
    context_
        .Error(decl.span, kCode, "native code throws `{}`, so it must have exactly `int code, string message`",
               decl.name)
        .Help("it can have methods, but no other fields, type parameters, tags or `initialize`");
  }

  void CheckClause(std::string_view word, const std::vector<syntax::DottedName>& paths,
                   const std::vector<std::string>& entries) {
    std::set<std::string> declared;
    for (const syntax::DottedName& path : paths) {
      std::vector<std::string> parts;
      for (const syntax::Name& part : path.parts) parts.emplace_back(part.text);
      declared.insert(Join(parts, "."));
    }
    const std::set<std::string> described(entries.begin(), entries.end());
    if (declared == described) return;
    Differ(paths.empty() ? function_.span : paths[0].span, fmt::format("{} in `{}`", Listed(declared), word),
           Listed(described));
  }

  Context& context_;
  const Program& program_;
  const Function& function_;
  const syntax::Function& tree_;
  const abi::Function& entry_;
};

class PackageChecker {
 public:
  PackageChecker(Context& context, uint32_t package)
      : context_(context), program_(context.program), package_(package) {}

  void Run(const abi::Descriptor& descriptor) {
    for (uint32_t index = 0; index < descriptor.resources.size(); ++index) {
      const abi::Resource& entry = descriptor.resources[index];
      const Symbol* symbol = Find(entry.module, entry.name);
      if (symbol != nullptr && symbol->decl && program_[symbol->decl].kind == DeclKind::kResource) {
        program_[symbol->decl].native = index;
      } else {
        ReportUndeclared(entry.module, "resource " + entry.name, symbol);
      }
    }
    for (uint32_t index = 0; index < descriptor.functions.size(); ++index) {
      const abi::Function& entry = descriptor.functions[index];
      const Symbol* symbol = Find(entry.module, entry.name);
      if (symbol != nullptr && symbol->function && program_[symbol->function].kind == FunctionKind::kExtern) {
        program_[symbol->function].native = index;
        Contract(context_, symbol->function, entry).Check();
      } else {
        ReportUndeclared(entry.module, entry.name + "(...)", symbol);
      }
    }
  }

  /// The start of a module's file, or failing that of the package's first.
  Span PlaceOf(const std::string& module) const {
    const auto& files = context_.files[package_];
    auto found = files.find(module + ".aug");
    if (found == files.end()) found = files.begin();
    return {.file = program_[found == files.end() ? context_.prelude : found->second].file};
  }

 private:
  const Symbol* Find(const std::string& module, const std::string& name) const {
    const auto file = context_.files[package_].find(module + ".aug");
    if (file == context_.files[package_].end()) return nullptr;
    const SymbolMap& declared = context_[file->second].declared;
    const auto found = declared.find(name);
    return found == declared.end() ? nullptr : &found->second;
  }

  void ReportUndeclared(const std::string& module, const std::string& declaration, const Symbol* other) {
    context_
        .Error(other != nullptr ? other->span : PlaceOf(module), kCode,
               "the descriptor lists `extern C {}`, which `{}.aug` does not declare", declaration, module)
        .Help("declare it there, or take it out of `native.abi.json`");
  }

  Context& context_;
  Program& program_;
  uint32_t package_;
};

}  // namespace

void CheckExterns(Context& context) {
  Program& program = context.program;
  std::map<std::string, const Package*> claimed;
  for (uint32_t index = 0; index < program.packages.size(); ++index) {
    const Package& package = program.packages[index];
    if (package.descriptor == nullptr) continue;
    PackageChecker checker(context, index);
    checker.Run(*package.descriptor);
    for (const std::string& symbol : package.descriptor->Symbols()) {
      const Package& first = *claimed.emplace(symbol, &package).first->second;
      if (&first == &package) continue;
      context
          .Error(checker.PlaceOf("export"), kCode, "both `{}@{}` and `{}@{}` claim the C symbol `{}`", first.name,
                 first.version, package.name, package.version, symbol)
          .Help("a program can link only one of them; `august-pkg why` shows what needs each");
      break;
    }
  }
  for (const TypeDecl& decl : program.decls) {
    if (decl.kind != DeclKind::kResource || decl.native != kNoIndex) continue;
    context.Error(decl.span, kCode, "no descriptor says how to release the resource `{}`", decl.name)
        .Help("list it under `resources` in the package's `native.abi.json`");
  }
  for (FunctionId id : program.functions.ids()) {
    if (program[id].kind != FunctionKind::kExtern || program.IsStandard(program[id].module)) continue;
    if (context[id].function->is_extern_value && program[id].native != kNoIndex) {
      context.Error(program[id].span, kCode, "`{}` is in the descriptor, so it cannot be `value`", program[id].name);
    } else if (context[id].function->is_extern_value) {
      CheckRuntimeExtern(context, id);
    } else if (program[id].native == kNoIndex) {
      CheckPlainExtern(context, id);
    }
  }
}

}  // namespace august::check
