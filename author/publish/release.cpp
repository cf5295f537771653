#include "author/publish/release.h"

#include <fmt/core.h>

#include "author/archive/binding.h"
#include "author/generate/review.h"
#include "author/publish/bare_tests.h"
#include "author/publish/consumer.h"
#include "author/publish/diff.h"
#include "author/publish/repository.h"
#include "pkg/install/edits.h"
#include "pkg/project/overlay.h"
#include "pkg/project/workspace.h"
#include "support/events.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

/// Installs, builds and runs an application that imports the package, as on a machine that has never seen it.
Result<void> Rehearse(const Path& folder, const std::string& request) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  Path application = scratch.path() / "consumer";
  AUG_TRY(WriteConsumer(application, request));

  ProcessOptions options{.directory = application,
                         .environment = {{"AUG_PACKAGE_CACHE", scratch.path() / "sources"},
                                         {"AUG_NATIVE_ARTIFACT_CACHE", scratch.path() / "artifacts"},
                                         {"AUGUST_PKG_MIRROR", folder / "dist"}}};
  for (const char* step : {"install", "build", "run"}) {
    ProcessResult result = AUG_TRY(RunProcess({ToolchainRoot() / "bin/august-pkg", step}, options));
    if (result.ok()) continue;
    return Error("PACKAGE_RELEASE", fmt::format("a consumer's `{}` {}", step, result.Describe()))
        .Cause(std::string(Trim(result.errors)))
        .Help("commit the correction, and move the tag");
  }
  return {};
}

/// Holds the version number to what has changed since the release before it.
Result<void> CompareWithPrevious(const Repository& repository, const std::string& tag, const Json& manifest) {
  std::optional<std::string> previous =
      AUG_TRY(repository.FindPreviousRelease(manifest["name"].string(), manifest["version"].string()));
  if (!previous) return {};

  // The new release has just been built. So a failure is the old one's, which must not bar its own repair.
  Result<ReleaseDiff> diff = DiffReleases(repository.Request(*previous), repository.Request(tag), /*offline=*/false);
  if (!diff && diff.error().code == "PACKAGE_DIFF") {
    ReportWarning(fmt::format("the release cannot be compared with `{}`: {}", *previous, diff.error().message));
    return {};
  }
  if (!diff) return diff.TakeError();

  AUG_TRY(diff->RequireHonestVersion());
  ReportStatus("Compared", fmt::format("it with `{}`: {}", *previous, Count(diff->changes.size(), "change")));
  return {};
}

}  // namespace

Result<PreparedRelease> PrepareRelease(const Path& folder, const std::string& tag) {
  AUG_TRY(pkg::RefuseEdits(pkg::LockRootOf(folder), "a release"));
  const Json manifest = AUG_TRY(ReadOwnManifest(folder));
  AUG_TRY(generate::RequireReviewed(folder));
  Repository repository = AUG_TRY(Repository::Open(folder));
  PreparedRelease release{AUG_TRY(repository.RequireCleanTag(tag, manifest["version"].string()))};
  if (pkg::HasRecipe(folder)) release.uploads = AUG_TRY(ListUploads(folder));

  AUG_TRY(Rehearse(RealPath(folder), repository.Request(tag)));
  ReportStatus("Rehearsed", fmt::format("a consumer's install, build and run of `{}`", tag));
  if (pkg::HasRecipe(folder)) AUG_TRY(RunBareTests(folder, repository, tag));
  AUG_TRY(CompareWithPrevious(repository, tag, manifest));

  AUG_TRY(WriteChecksums(folder, release.uploads));
  return release;
}

}  // namespace august::author
