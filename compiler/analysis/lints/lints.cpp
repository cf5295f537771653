// The warnings that `main.yaml` can switch on. They look only at the project's own files.

#include <fmt/format.h>

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/lints/declarations.h"
#include "compiler/analysis/lints/passes.h"

namespace august::analysis {
namespace {

class EmptyCatches : public Walker {
 public:
  using Walker::Walker;

  std::vector<const Arm*> found;

 private:
  void VisitStmt(const Stmt& stmt) override {
    Walker::VisitStmt(stmt);
    if (stmt.kind != StmtKind::kTry) return;
    for (const Arm& arm : stmt.arms) {
      if (program()[arm.body].statements.empty()) found.push_back(&arm);
    }
  }
};

class Lints {
 public:
  Lints(const Program& program, const compiler::LanguageOptions& options, Diagnostics& diagnostics)
      : program_(program), options_(options), diagnostics_(diagnostics) {}

  void Run() {
    std::map<check::ModuleId, size_t> public_counts;
    for (const Declaration& declaration : ProjectDeclarations(program_)) {
      if (!declaration.is_public) continue;
      CheckPublic(declaration);
      const bool is_top_level = declaration.decl || !program_[declaration.function].owner;
      if (is_top_level && ++public_counts[declaration.module] == options_.max_public_symbols + 1) {
        Warn("architecture", declaration.span,
             fmt::format("this file has more public names than the limit of {}", options_.max_public_symbols),
             "split it, or start its helpers' names with `_`");
      }
    }

    for (const check::Module& module : program_.modules) {
      if (module.package == 0) CheckImports(module);
    }

    for (const Function& function : program_.functions) {
      if (program_[function.module].package == 0) CheckErrors(function);
    }
  }

 private:
  void Warn(const std::string& lint, Span span, std::string_view message, std::string help) {
    if (!Contains(options_.lints, lint)) return;
    diagnostics_.Warning(span, "LINT", fmt::format("{} [{}]", message, lint)).Help(std::move(help));
  }

  void CheckPublic(const Declaration& declaration) {
    if (declaration.lacks_doc()) {
      Warn("public_docs", declaration.span, fmt::format("`{}` has no doc comment", declaration.name),
           "say what it is for in a `/** */` comment");
    }

    if (declaration.decl || !declaration.signatures.empty()) return;
    const Function& function = program_[declaration.function];
    if (function.owner && program_[function.owner].kind == DeclKind::kClass && function.name != "drop") {
      Warn("public_helpers", declaration.span, fmt::format("`{}` is public, but in no interface", declaration.name),
           fmt::format("name it `_{}`, or add it to an interface", function.name));
    }
  }

  void CheckImports(const check::Module& module) {
    std::set<check::ModuleId> sources;
    for (const check::Import& import : module.imports) {
      if (import.is_everything) {
        Warn("wildcard_imports", import.span, "`import everything` hides where names come from", "list the names");
      }
      if (sources.insert(import.source).second && sources.size() == options_.max_dependencies + 1) {
        Warn("architecture", import.span,
             fmt::format("this file has more dependencies than the limit of {}", options_.max_dependencies),
             "split it");
      }
    }
  }

  void CheckErrors(const Function& function) {
    if (function.written_errors) {
      for (const auto& [error, span] : *function.written_errors) {
        if (error != program_.BuiltinType("Error")) continue;
        Warn("broad_errors", span, "`unless Error` does not tell callers what to expect", "list the errors");
      }
    }

    EmptyCatches catches(program_);
    catches.Walk(function.body);
    for (const Arm* arm : catches.found) {
      Warn("discarded_errors", arm->span, "this `catch` discards the error", "handle it, report it, or let it pass");
    }
  }

  const Program& program_;
  const compiler::LanguageOptions& options_;
  Diagnostics& diagnostics_;
};

}  // namespace

void Lint(const Program& program, const compiler::LanguageOptions& options, Diagnostics& diagnostics) {
  if (!options.lints.empty()) Lints(program, options, diagnostics).Run();
}

}  // namespace august::analysis
