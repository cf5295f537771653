// `package release`: all that can be known about a release before it is public.

#include <fmt/core.h>

#include "author/publish/consumer.h"
#include "author/publish/tagged.h"
#include "author/publish/uploads.h"
#include "author/recipe/binding.h"
#include "cli/author/commands.h"
#include "cli/console.h"
#include "pkg/project/overlay.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::cli {
namespace {

/// Installs, builds and runs an application that imports the package, as on a machine that has never seen it.
Result<void> Rehearse(const Path& folder, const std::string& request) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  Path application = scratch.path() / "consumer";
  AUG_TRY(author::WriteConsumer(application, request));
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

void PrintUploads(const std::vector<author::Upload>& uploads, const author::TaggedCommit& tagged, bool as_json) {
  Json list = Json::Array();
  for (const author::Upload& upload : uploads) {
    list.Append(Json::Object({{"file", upload.file}, {"url", upload.url}, {"sha256", upload.sha256}}));
    if (!as_json) PrintData(fmt::format("{} -> {}\n", upload.file, upload.url));
  }
  if (as_json) PrintData(Json::Object({{"commit", tagged.commit}, {"uploads", list}}).Pretty());
}

}  // namespace

Result<int> RunPackageRelease(const Arguments& arguments) {
  Path folder = RealPath(arguments.Folder());
  std::string tag = arguments.All("--tag")[0];
  std::string version = AUG_TRY(author::ReadOwnManifest(folder))["version"].string();
  author::TaggedCommit tagged = AUG_TRY(author::RequireCleanTag(folder, tag, version));
  std::vector<author::Upload> uploads;
  if (pkg::HasRecipe(folder)) uploads = AUG_TRY(author::ListUploads(folder));
  AUG_TRY(Rehearse(folder, tagged.request));
  AUG_TRY(author::WriteChecksums(folder, uploads));

  PrintStatus("Rehearsed", fmt::format("a consumer's install, build and run of `{}`", tag));
  PrintUploads(uploads, tagged, arguments.Has("--json"));
  PrintNote(uploads.empty() ? "push the tag; there is nothing to upload" : "push the tag, and upload the files listed");
  return 0;
}

}  // namespace august::cli
