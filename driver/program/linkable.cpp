#include "driver/program/linkable.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>

#include "abi/descriptor.h"
#include "driver/deploy/plan.h"
#include "driver/program/back_end.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/view.h"

namespace august::driver {
namespace {

bool BringsNewArtifact(const pkg::Installer& installer, const NativeSet& planned, const abi::Target& target) {
  std::set<std::string> before;
  if (installer.previous() != nullptr) {
    for (const pkg::WantedArtifact& wanted : SelectNatives(*installer.previous(), target).artifacts) {
      before.insert(wanted.artifact->sha256);
    }
  }

  // In a workspace, an artifact that one member had may be new to another.
  if (installer.owner().is_workspace_root()) return installer.changes_lock();
  return std::ranges::any_of(planned.artifacts,
                             [&](const auto& wanted) { return !before.contains(wanted.artifact->sha256); });
}

const std::string& DescriptorText(const pkg::Installer& installer, const pkg::LockedPackage& package) {
  for (const pkg::Project& member : installer.owner().members) {
    if (member.membership.path == package.member) return *member.tree.Find(pkg::kDescriptorName);
  }
  const std::vector<pkg::LockedPackage>& packages = installer.graph().lock.packages;
  auto found = std::ranges::find(packages, package.key, &pkg::LockedPackage::key);
  return *installer.graph().trees[found - packages.begin()].Find(pkg::kDescriptorName);
}

/// Lays the libraries out as a build would, but as links into the store, and has the linker's checks read them.
Result<void> TryLibraries(const link::LinkJob& job, std::span<const pkg::WantedArtifact> artifacts,
                          std::span<const pkg::StoreEntry> entries, const Suppliers& suppliers) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  DeploymentPlan plan = AUG_TRY(PlanDeployment(artifacts, entries, suppliers));
  for (const PlannedFile& file : plan.files) {
    if (!IsLibraryPath(file.destination)) continue;

    Path link = scratch.path() / file.destination;
    Path stored = std::filesystem::absolute(entries[file.artifact].folder / file.member);
    AUG_TRY(CreateDirectories(link.parent_path()));
    if (symlink(stored.c_str(), link.c_str()) != 0) return FileError("create", link, errno);
  }
  return tool::CheckLibraries(job, scratch.path());
}

Result<void> CheckLinkable(const pkg::Installer& installer, const pkg::Project& program) {
  const pkg::InstallOptions& options = installer.options();
  const abi::Target& target = pkg::TargetOf(options);
  pkg::Lock view = AUG_TRY(pkg::ViewOf(installer.graph().lock, program, {.members = installer.owner().members}));
  NativeSet natives = SelectNatives(view, target);
  if (natives.artifacts.empty() || !options.artifacts || !target.supported() ||
      !BringsNewArtifact(installer, natives, target))
    return {};

  link::LinkJob job{.target = &target, .library_folder = kLibraryFolder};
  for (size_t index = 0; index < natives.artifacts.size(); ++index) {
    const std::string& text = DescriptorText(installer, view.packages[natives.packages[index]]);
    abi::Descriptor descriptor = AUG_TRY(abi::ParseDescriptor(text, pkg::kDescriptorName));
    const pkg::WantedArtifact& wanted = natives.artifacts[index];
    job.packages.push_back(DescribeForLinker(wanted.label, *wanted.artifact, descriptor.Symbols()));
  }

  pkg::Store store(installer.settings(), installer.owner().root, options.offline);
  std::vector<pkg::StoreEntry> entries = AUG_TRY(store.Ensure(natives.artifacts));
  if (TryLibraries(job, natives.artifacts, entries, program.config.suppliers)) return {};

  // The store's files were read without being hashed, so rule out damage before blaming a package.
  for (size_t index = 0; index < entries.size(); ++index) {
    entries[index] = AUG_TRY(store.Repair(natives.artifacts[index]));
  }
  Result<void> verdict = TryLibraries(job, natives.artifacts, entries, program.config.suppliers);
  if (verdict) return {};

  Error error = verdict.TakeError().Context("the project could not be linked with these packages, so nothing changed");
  if (error.code == "NATIVE_CONFLICT") {
    error.helps.emplace_back("to move several packages at once, edit `main.yaml` and run `august-pkg install`");
  }
  return error;
}

}  // namespace

NativeSet SelectNatives(const pkg::Lock& lock, const abi::Target& target) {
  NativeSet natives;
  std::set<std::string> labels;
  for (size_t index = 0; index < lock.packages.size(); ++index) {
    const pkg::LockedPackage& package = lock.packages[index];
    if (!package.native || !labels.insert(package.Label()).second) continue;

    if (Result<const pkg::Artifact*> artifact = pkg::SelectArtifact(*package.native, target)) {
      natives.artifacts.push_back({package.Label(), *artifact});
      natives.packages.push_back(index);
    }
  }
  return natives;
}

Result<void> ApplyIfLinkable(pkg::Installer& installer) {
  for (const pkg::Project& program : installer.programs()) AUG_TRY(CheckLinkable(installer, program));
  return installer.Apply();
}

}  // namespace august::driver
