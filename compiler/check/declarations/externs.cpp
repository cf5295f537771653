// Matches `extern C` declarations to their package's descriptor, and holds the rest to what plain C can take.

#include <map>
#include <string>

#include "abi/descriptor.h"
#include "compiler/check/declarations/native_contracts.h"
#include "compiler/check/declarations/runtime_externs.h"
#include "compiler/check/declarations/steps.h"
#include "support/text.h"

namespace august::check {
namespace {

constexpr const char* kCode = "NATIVE_ABI";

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

class PackageChecker {
 public:
  PackageChecker(Context& context, uint32_t package)
      : context_(context), program_(context.program), package_(package) {}

  void Run(const abi::Descriptor& descriptor) {
    for (uint32_t index = 0; index < descriptor.resources.size(); ++index) {
      const abi::Resource& entry = descriptor.resources[index];
      if (entry.release.empty()) continue;  // A dependency declares it.
      const Symbol* symbol = Find(entry.module, entry.name);
      if (symbol != nullptr && symbol->decl && program_[symbol->decl].kind == DeclKind::kResource) {
        program_[symbol->decl].native = index;
      } else {
        ReportUndeclared(entry.module, "extern C resource " + entry.name, symbol);
      }
    }

    for (uint32_t index = 0; index < descriptor.callbacks.size(); ++index) {
      const abi::Callback& entry = descriptor.callbacks[index];
      const Symbol* symbol = Find(entry.module, entry.name);
      if (symbol != nullptr && symbol->decl && program_[symbol->decl].kind == DeclKind::kInterface) {
        program_[symbol->decl].native = index;
        CheckNativeCallback(context_, symbol->decl, entry);
      } else {
        ReportUndeclared(entry.module, "interface " + entry.name, symbol);
      }
    }

    for (uint32_t index = 0; index < descriptor.functions.size(); ++index) {
      const abi::Function& entry = descriptor.functions[index];
      const Symbol* symbol = Find(entry.module, entry.name);
      if (symbol != nullptr && symbol->function && program_[symbol->function].kind == FunctionKind::kExtern) {
        program_[symbol->function].native = index;
        CheckNativeFunction(context_, symbol->function, entry);
      } else {
        ReportUndeclared(entry.module, "extern C " + entry.name + "(...)", symbol);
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
               "the descriptor lists `{}`, which `{}.aug` does not declare", declaration, module)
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
          .Help(first.name == package.name
                    ? "a program can link only one version: choose it under `overrides` in `main.yaml`"
                    : "a program can link only one of them; `august-pkg why` shows what needs each");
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
