#include <fmt/core.h>

#include "cli/console.h"
#include "cli/program/commands.h"
#include "driver/deploy/bundle.h"
#include "driver/deploy/record.h"
#include "driver/program/layout.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::cli {
namespace {

Result<void> RequireVacant(const Path& out) {
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(out);
  if (!Exists(out) || (entries && entries->empty())) return {};
  return Error("BUNDLE_OUTPUT", fmt::format("`{}` already exists", out.native()))
      .Help("a bundle is always a new folder: remove that one, or name another");
}

Result<driver::BundleOrigin> DescribeOrigin(const driver::BuildOptions& options, const Path& executable) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(options.folder));
  if (!project.config.libraries.empty() || !project.config.library_paths.empty()) {
    return Error("BUNDLE_CONFIG", "a bundle cannot carry the `libraries` of `main.yaml`")
        .Help("wrap them in a native package, whose files a bundle does carry");
  }
  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, options.install));
  const abi::Target& target = driver::TargetOf(options);
  driver::BundleOrigin origin{.level = installation.level,
                              .target = &target,
                              .floor = std::string(target.floor),
                              .source_revision = driver::ReadRecord(executable).key,
                              .toolchain = AUG_TRY(ReadToolchainIdentity())};
  for (const pkg::InstalledPackage& package : installation.packages) {
    if (!package.artifact) continue;
    origin.artifacts.insert(package.artifact->sha256);
    if (CompareDotted(package.artifact->floor, origin.floor) > 0) origin.floor = package.artifact->floor;
  }
  return origin;
}

void ReportBundle(const Arguments& arguments, const Path& folder, const Json& manifest, std::string_view verb) {
  if (arguments.Has("--json")) {
    PrintData(Json::Object({{"output", folder.native()}, {"bundle", manifest}}).Pretty());
    return;
  }
  PrintStatus(verb,
              fmt::format("{} for {}", Count(manifest["files"].items().size(), "file"), manifest["target"].string()));
  PrintData(folder.native() + "\n");
}

}  // namespace

Result<int> BundleCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  if (options.out.empty()) return UsageError("`--out` needs a folder's name");
  Path out = RealPath(options.out);
  if (!out.has_filename()) out = out.parent_path();
  AUG_TRY(RequireVacant(out));
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(out.parent_path(), ".aug-bundle-"));
  Path executable = staging.path() / driver::kBundleExecutable;
  options.out = executable;
  options.release = true;
  options.is_transient = true;
  AUG_TRY(driver::Build(options));
  driver::BundleOrigin origin = AUG_TRY(DescribeOrigin(options, executable));
  AUG_TRY(RemoveTree(driver::RecordPath(executable)));
  Json manifest = AUG_TRY(driver::SealBundle(staging.path(), origin));
  AUG_TRY(staging.Publish(out));
  ReportBundle(arguments, out, manifest, "Bundled");
  return 0;
}

Result<int> BundleVerifyCommand(const Arguments& arguments) {
  Path folder = RealPath(*arguments.Get("OUT"));
  ReportBundle(arguments, folder, AUG_TRY(driver::VerifyBundle(folder)), "Verified");
  return 0;
}

}  // namespace august::cli
