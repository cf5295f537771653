#include "driver/program/bundler.h"

#include <fmt/core.h>

#include "driver/deploy/bundle.h"
#include "driver/deploy/licenses.h"
#include "driver/deploy/record.h"
#include "driver/program/back_end.h"
#include "driver/program/builder.h"
#include "pkg/install/edits.h"
#include "support/staging.h"
#include "support/text.h"

namespace august::driver {
namespace {

Result<void> RequireVacant(const Path& folder) {
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder);
  if (!Exists(folder) || (entries && entries->empty())) return {};
  return Error("BUNDLE_OUTPUT", fmt::format("`{}` already exists", folder.native()))
      .Help("a bundle is always a new folder: remove that one, or name another");
}

Result<BundleOrigin> DescribeOrigin(const pkg::Installation& installation, const abi::Target& target,
                                    const Path& executable) {
  BundleOrigin origin{.executable = executable.filename(),
                      .level = installation.level,
                      .target = &target,
                      .floor = std::string(target.floor),
                      .source_revision = ReadRecord(executable).key,
                      .toolchain = AUG_TRY(ReadToolchainIdentity())};

  for (const pkg::InstalledPackage& package : installation.packages) {
    if (!package.artifact) continue;
    origin.artifacts.insert(package.artifact->sha256);
    if (CompareDotted(package.artifact->floor, origin.floor) > 0) origin.floor = package.artifact->floor;
  }
  return origin;
}

}  // namespace

Result<void> CheckProgramName(const std::string& name) {
  bool is_file_name = !name.empty() && !name.starts_with('.') && name.find('/') == std::string::npos;
  if (is_file_name && !IsDeploymentFolder(name) && name != kBundleManifest) return {};

  return Error("OUTPUT", fmt::format("a program cannot be called `{}`", name))
      .Help("give a name with no slash and no leading dot, other than `lib`, `share` and `bundle.json`");
}

Result<Json> MakeBundle(BuildOptions options, const Path& folder, const std::string& name) {
  AUG_TRY(CheckProgramName(name));
  AUG_TRY(RequireVacant(folder));
  pkg::Project project = AUG_TRY(pkg::LoadProject(options.folder));
  AUG_TRY(pkg::RefuseEdits(project.lock_root(), "a bundle"));
  if (LinksOutsideLibraries(project.config)) {
    return Error("BUNDLE_CONFIG", "a bundle cannot carry the `libraries` of `main.yaml`")
        .Help("wrap them in a native package, whose files a bundle does carry");
  }
  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, ToInstall(options)));

  Staging staging = AUG_TRY(Staging::Create(folder.parent_path()));
  Path executable = staging.path() / name;
  options.out = executable;
  options.release = true;
  options.is_transient = true;
  AUG_TRY(BuildInstalled(project, installation, options));

  // `bundle.json` takes the place of the build record.
  BundleOrigin origin = AUG_TRY(DescribeOrigin(installation, TargetOf(options), executable));
  AUG_TRY(RemoveTree(RecordPath(executable)));
  AUG_TRY(CopyLicenses(installation, staging.path()));
  Json manifest = AUG_TRY(SealBundle(staging.path(), origin));

  AUG_TRY(Rename(staging.path(), folder));
  return manifest;
}

}  // namespace august::driver
