// `package release`: all that can be known about a release before it is public.

#include <fmt/core.h>

#include "cli/package/commands.h"
#include "cli/package/consumer.h"
#include "pkg/release/binding.h"
#include "pkg/release/overlay.h"
#include "pkg/release/tagged.h"
#include "pkg/release/uploads.h"
#include "support/console.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::cli {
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

void PrintUploads(const std::vector<pkg::Upload>& uploads, const pkg::TaggedCommit& tagged, bool as_json) {
  Json list = Json::Array();
  for (const pkg::Upload& upload : uploads) {
    list.Append(Json::Object({{"file", upload.file}, {"url", upload.url}, {"sha256", upload.sha256}}));
    if (!as_json) PrintData(fmt::format("{} -> {}\n", upload.file, upload.url));
  }
  if (as_json) PrintData(Json::Object({{"commit", tagged.commit}, {"uploads", list}}).Pretty());
}

}  // namespace

Result<int> RunPackageRelease(const Arguments& arguments) {
  Path folder = RealPath(arguments.Folder());
  std::string tag = arguments.All("--tag")[0];
  std::string version = AUG_TRY(pkg::ReadOwnManifest(folder))["version"].string();
  pkg::TaggedCommit tagged = AUG_TRY(pkg::RequireCleanTag(folder, tag, version));
  std::vector<pkg::Upload> uploads;
  if (pkg::HasRecipe(folder)) uploads = AUG_TRY(pkg::ListUploads(folder));
  AUG_TRY(Rehearse(folder, tagged.request));
  AUG_TRY(pkg::WriteChecksums(folder, uploads));

  PrintStatus("Rehearsed", fmt::format("a consumer's install, build and run of `{}`", tag));
  PrintUploads(uploads, tagged, arguments.Has("--json"));
  PrintNote(uploads.empty() ? "push the tag; there is nothing to upload" : "push the tag, and upload the files listed");
  return 0;
}

}  // namespace august::cli
