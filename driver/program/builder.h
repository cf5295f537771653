// Brings one output of a project up to date: install, check, lower, deploy, compile, link.
//
// Most builds have little or nothing to do, and two tests find that out, the cheaper one first:
//
//   1. A stamp lists the size, inode and times of every input and output. If all are as they were, the build is over
//      after a few `stat` calls.
//   2. Otherwise the project is checked and lowered, and a digest of all that the output depends on is compared with
//      the one in its record. So `touch main.aug` fails the first test, passes the second, and compiles nothing.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "driver/program/front_end.h"
#include "driver/program/options.h"
#include "driver/program/program.h"
#include "pkg/project/workspace.h"
#include "support/file_lock.h"

namespace august::driver {

struct BuildOutput {
  Path path;
  Path project_root;
  /// Whether an earlier output was reused.
  bool cached = false;
  /// Holds the output if the project cannot be written to.
  std::optional<TemporaryDirectory> scratch;

  /// For Product::kTests: the cases, and a shared lock on the output's folder. While it is held, a build that would
  /// change that folder waits, even one of this process.
  std::vector<TestCase> cases;
  std::optional<FileLock> in_use;
  /// Under BuildOptions::coverage, the lines that a test could run.
  LinesByFile countable_lines;
};

Result<BuildOutput> Build(const BuildOptions& options);

/// Builds each application of the workspace, and stops at the first that fails.
Result<std::vector<BuildOutput>> BuildMembers(const pkg::Workspace& workspace, BuildOptions options);
/// Says which member a failure is about.
Error InMember(Error error, const std::string& member);

/// What to install for a product. Only tests get the `test_packages`.
pkg::InstallOptions ToInstall(const BuildOptions& options);

/// Build, for a caller that has installed the project, and wants to look at what was built from.
Result<BuildOutput> BuildInstalled(const pkg::Project& project, const pkg::Installation& installation,
                                   const BuildOptions& options);

/// Makes an output in a scratch folder outlive this process, which changes its path.
Result<void> KeepOutput(BuildOutput& built);

/// The first steps of a build alone. If the options name a back end, it must be able to build the project. Files
/// are shown by their paths from `base`, or else from the project.
Result<CheckedProject> Check(const BuildOptions& options, const Path& base = {});

}  // namespace august::driver
