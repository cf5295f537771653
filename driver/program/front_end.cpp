#include "driver/program/front_end.h"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>

#include "compiler/analysis/analysis.h"
#include "compiler/check/check.h"
#include "support/events.h"
#include "support/reported.h"

namespace august::driver {
namespace {

/// Files are shown by their path from `base`, so that editors and debuggers find them. A scratch copy has only a name.
std::string ShownPrefix(const pkg::Project& project, const pkg::InstalledPackage& package, const Path& base) {
  // A local library is compiled from a copy, which the next install overwrites.
  Path folder = package.origin.empty() ? package.source_root.lexically_normal() : package.origin;
  Path inside = folder.lexically_relative(project.lock_root());
  if (package.origin.empty() && (inside.empty() || *inside.begin() == "..")) {
    return fmt::format("{}/{}", package.Label(), package.source_prefix);
  }

  Path relative = folder.lexically_relative(base);
  return relative == "." ? "" : (relative / "").native();
}

}  // namespace

compiler::SourcePlan PlanSources(const pkg::Project& project, const pkg::Installation& installation, const Path& base) {
  const pkg::Config& config = project.config;
  compiler::SourcePlan plan{.is_library = project.is_library,
                            .options = {.strict_modules = config.strict_modules,
                                        .module_dependencies = config.module_dependencies,
                                        .lints = config.lints,
                                        .max_public_symbols = config.max_public_symbols,
                                        .max_dependencies = config.max_dependencies,
                                        .require_comments = config.require_comments}};
  for (const pkg::InstalledPackage& package : installation.packages) {
    plan.packages.push_back({.name = package.name,
                             .version = package.version,
                             .source_root = package.source_root,
                             .shown_prefix = ShownPrefix(project, package, base),
                             .dependencies = package.dependencies,
                             .descriptor = package.descriptor,
                             .test_aliases = package.test_aliases});
  }
  return plan;
}

bool Findings::Add(const CheckedProject& checked) {
  has_errors = has_errors || checked.diagnostics.has_errors();

  size_t known = json.items().size();
  Json found = checked.diagnostics.ToJson(checked.sources);
  for (Json& finding : found.items()) {
    if (std::ranges::count(json.items(), finding) == 0) json.Append(std::move(finding));
  }
  if (json.items().size() == known) return false;

  text += checked.diagnostics.Render(checked.sources);
  return true;
}

Result<CheckedProject> CheckProject(const pkg::Project& project, const pkg::Installation& installation,
                                    const Path& base) {
  compiler::SourcePlan plan = PlanSources(project, installation, base.empty() ? project.root : base);
  CheckedProject checked;
  checked.program = std::make_shared<check::Program>(AUG_TRY(check::Check(plan, checked.sources, checked.diagnostics)));

  // The syntax trees have left holes too small for the analyses' tables, so their pages go back first.
  malloc_trim(0);
  analysis::Analyze(*checked.program, plan, checked.sources, checked.diagnostics);
  return checked;
}

Result<CheckedProject> CheckFolder(const Path& folder, pkg::InstallOptions options) {
  options.artifacts = false;
  pkg::Project project = AUG_TRY(pkg::LoadProject(folder));
  return CheckProject(project, AUG_TRY(pkg::EnsureInstalled(project, options)));
}

Result<void> ReportDiagnostics(const CheckedProject& checked) {
  august::ReportDiagnostics(checked.diagnostics, checked.sources);
  if (checked.diagnostics.has_errors()) return AlreadyReported();
  return {};
}

}  // namespace august::driver
