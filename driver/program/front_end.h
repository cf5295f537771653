// From an installed project to its checked program.

#pragma once

#include <memory>

#include "compiler/plan.h"
#include "pkg/install/installation.h"
#include "support/diagnostic.h"

namespace august::check {
struct Program;
}

namespace august::driver {

struct CheckedProject {
  SourceSet sources;
  Diagnostics diagnostics;
  /// Complete only if `diagnostics` has no errors.
  std::shared_ptr<check::Program> program;
};

/// The diagnostics of several projects. One library's mistake is met by all that need it, and is kept once.
struct Findings {
  /// Says whether any of them is new.
  bool Add(const CheckedProject& checked);

  bool has_errors = false;
  std::string text;
  Json json = Json::Array();
};

/// The folders that the compiler is to read, and the project's settings for it. Files are shown from `base`.
compiler::SourcePlan PlanSources(const pkg::Project& project, const pkg::Installation& installation, const Path& base);

/// Checks the project against these packages, which may be a preview's. Mistakes in the source are in the result,
/// by their paths from `base`, or else from the project.
Result<CheckedProject> CheckProject(const pkg::Project& project, const pkg::Installation& installation,
                                    const Path& base = {});

/// Loads the folder's project, installs its packages' sources if need be, and checks it.
Result<CheckedProject> CheckFolder(const Path& folder, pkg::InstallOptions options);

/// Reports the diagnostics, and fails with AlreadyReported if any is an error.
Result<void> ReportDiagnostics(const CheckedProject& checked);

}  // namespace august::driver
