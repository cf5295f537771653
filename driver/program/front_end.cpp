#include "driver/program/front_end.h"

#include <fmt/core.h>

#include "compiler/analysis/analysis.h"
#include "compiler/check/check.h"
#include "support/events.h"
#include "support/reported.h"

namespace august::driver {
namespace {

/// A dependency's files are shown by their path from the project, so that editors and debuggers find them.
std::string ShownPrefix(const pkg::Project& project, const pkg::InstalledPackage& package) {
  // A local library is compiled from a copy, which the next install overwrites.
  if (!package.origin.empty()) return (package.origin.lexically_relative(project.root) / "").native();

  Path relative = package.source_root.lexically_normal().lexically_relative(project.root);
  if (relative.empty() || *relative.begin() == "..")
    return fmt::format("{}/{}", package.Label(), package.source_prefix);
  return relative == "." ? "" : (relative / "").native();
}

compiler::SourcePlan PlanSources(const pkg::Project& project, const pkg::Installation& installation) {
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
                             .shown_prefix = ShownPrefix(project, package),
                             .dependencies = package.dependencies,
                             .descriptor = package.descriptor});
  }
  return plan;
}

}  // namespace

Result<CheckedProject> CheckProject(const pkg::Project& project, const pkg::Installation& installation) {
  compiler::SourcePlan plan = PlanSources(project, installation);
  CheckedProject checked;
  checked.program = std::make_shared<check::Program>(AUG_TRY(check::Check(plan, checked.sources, checked.diagnostics)));
  if (!checked.diagnostics.has_errors())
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
