#include "driver/source/docs.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "compiler/analysis/analysis.h"
#include "compiler/check/check.h"
#include "compiler/doc/markdown.h"
#include "driver/program/front_end.h"
#include "support/text.h"

namespace august::driver {
namespace {

constexpr std::string_view kStandardPrefix = "august.";

Result<std::string> DocumentStandard(const std::string& name) {
  const std::string folder = name.substr(kStandardPrefix.size());
  const compiler::SourcePlan plan = {.packages = {{}}};
  SourceSet sources;
  Diagnostics diagnostics;
  check::Program program =
      AUG_TRY(check::CheckTexts(plan, {{0, "main.aug", "import everything from " + name}}, sources, diagnostics));
  if (diagnostics.has_errors()) {
    return Error("IMPORT", fmt::format("there is no library `{}`", Printable(name)))
        .Help(diagnostics.all().front().help);
  }

  analysis::Analyze(program, plan, sources, diagnostics);
  return doc::ApiAsMarkdown(program, sources, static_cast<uint32_t>(plan.packages.size()), folder + "/", name);
}

Error NoSuchPackage(const pkg::InstalledPackage& project, const std::optional<std::string>& name) {
  std::vector<std::string> aliases;
  for (const auto& [alias, index] : project.dependencies) aliases.push_back("`" + alias + "`");
  aliases.emplace_back("a folder of the standard library, such as `august.io`");

  return Error("PROJECT", name ? fmt::format("the project has no package `{}`", Printable(*name))
                               : "an application exports nothing")
      .Help("name " + Join(aliases, ", or "));
}

}  // namespace

Result<std::string> DocumentPackage(const Path& folder, const std::optional<std::string>& name,
                                    pkg::InstallOptions options) {
  if (name && name->starts_with(kStandardPrefix)) return DocumentStandard(*name);

  options.artifacts = false;
  const pkg::Project project = AUG_TRY(pkg::LoadProject(folder));
  const pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, options));
  const pkg::InstalledPackage& own = installation.packages[0];
  if (name ? !own.dependencies.contains(*name) : !project.is_library) return NoSuchPackage(own, name);
  const auto package = static_cast<uint32_t>(name ? own.dependencies.at(*name) : 0);

  // A mistake in the project's own files must not keep its user from looking up a dependency.
  const CheckedProject checked = AUG_TRY(CheckProject(project, installation));
  const auto matters = [&](const Diagnostic& finding) {
    const auto module = std::ranges::find(checked.program->modules, finding.span.file, &check::Module::file);
    return !finding.is_warning && (package == 0 || module->package != 0);
  };
  if (std::ranges::any_of(checked.diagnostics.all(), matters)) AUG_TRY(ReportDiagnostics(checked));

  const std::string title = package == 0 ? project.Label() : installation.packages[package].Label();
  return doc::ApiAsMarkdown(*checked.program, checked.sources, package, "", title);
}

}  // namespace august::driver
