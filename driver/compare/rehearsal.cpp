#include "driver/compare/rehearsal.h"

#include <algorithm>
#include <set>

#include "driver/program/front_end.h"
#include "pkg/install/snapshot.h"
#include "support/interrupt.h"

namespace august::driver {
namespace {

using pkg::LockedPackage;

Result<pkg::Installation> CopyPackages(const Path& root, const pkg::Graph& graph, const Path& folder) {
  AUG_TRY(pkg::WritePackages(graph, folder));
  return pkg::ListPackages({.root = root}, graph.lock, folder, {.artifacts = false});
}

/// These packages and all that they need.
std::vector<const LockedPackage*> WithDependencies(const pkg::Lock& lock, std::vector<const LockedPackage*> packages) {
  std::set<const LockedPackage*> seen(packages.begin(), packages.end());
  packages.assign(seen.begin(), seen.end());
  for (size_t next = 0; next < packages.size(); ++next) {
    for (const auto& [alias, index] : packages[next]->dependencies) {
      if (seen.insert(&lock.packages[index]).second) packages.push_back(&lock.packages[index]);
    }
  }
  return packages;
}

Release ReleaseOf(const pkg::Installation& installation, const LockedPackage& locked) {
  auto found = std::find_if(installation.packages.begin() + 1, installation.packages.end(),
                            [&](const pkg::InstalledPackage& package) { return package.Label() == locked.Label(); });
  return {installation, static_cast<size_t>(found - installation.packages.begin())};
}

}  // namespace

Result<Rehearsal> Rehearsal::Stage(const pkg::Installer& installer, const std::vector<const LockedPackage*>& replaced) {
  Rehearsal rehearsal(AUG_TRY(TemporaryDirectory::CreatePrivate()));
  rehearsal.after_ =
      AUG_TRY(CopyPackages(installer.owner().root, installer.graph(), rehearsal.scratch_.path() / "after"));
  if (!replaced.empty()) AUG_TRY(rehearsal.StagePrevious(installer, replaced));
  return rehearsal;
}

Result<void> Rehearsal::StagePrevious(const pkg::Installer& installer,
                                      const std::vector<const LockedPackage*>& replaced) {
  const pkg::Lock& lock = *installer.previous();
  const pkg::Graph& planned = installer.graph();
  std::map<std::string, const pkg::SourceTree*> by_digest;
  for (size_t index = 0; index < planned.trees.size(); ++index) {
    by_digest[planned.lock.packages[index].digest] = &planned.trees[index];
  }

  // What the plan keeps is at hand already. That matters for a local folder, of which a fresh clone has no other copy.
  std::vector<const LockedPackage*> needed = WithDependencies(lock, replaced);
  std::vector<const LockedPackage*> absent = needed;
  std::erase_if(absent, [&](const LockedPackage* package) { return by_digest.contains(package->digest); });

  std::vector<Result<pkg::SourceTree>> loaded = installer.LoadPrevious(absent);
  AUG_TRY(CheckInterrupt());
  for (size_t index = 0; index < absent.size(); ++index) {
    if (loaded[index]) by_digest[absent[index]->digest] = &*loaded[index];
    if (!loaded[index]) lost_.emplace(absent[index]->key, loaded[index].error());
  }

  // The packages that nobody will ask about stay empty.
  pkg::Graph graph{lock, std::vector<pkg::SourceTree>(lock.packages.size())};
  std::set<std::string> digests;
  for (const LockedPackage* package : needed) digests.insert(package->digest);
  for (size_t index = 0; index < lock.packages.size(); ++index) {
    const std::string& digest = lock.packages[index].digest;
    if (digests.contains(digest) && by_digest.contains(digest)) graph.trees[index] = *by_digest[digest];
  }
  before_ = AUG_TRY(CopyPackages(installer.owner().root, graph, scratch_.path() / "before"));
  return {};
}

Result<void> Rehearsal::ReadBefore(const LockedPackage& package, Surface& surface) const {
  if (auto lost = lost_.find(package.key); lost != lost_.end()) return lost->second;
  return ReadSurface(ReleaseOf(before_, package), surface);
}

Result<void> Rehearsal::ReadAfter(const LockedPackage& package, Surface& surface) const {
  return ReadSurface(ReleaseOf(after_, package), surface);
}

Verdict Rehearsal::Check(const pkg::Installer& installer) const {
  const pkg::Project& owner = installer.owner();
  auto check = [&](const pkg::Project& project) -> Result<CheckedProject> {
    pkg::Installation installation = AUG_TRY(pkg::ListPackages(
        project, installer.graph().lock, scratch_.path() / "after", {.artifacts = false}, owner.members));
    return CheckProject(project, installation, owner.root);
  };

  const std::string heading = "The project does not check:\n";
  Findings findings;
  for (const pkg::Project& project : installer.programs()) {
    // A failure to check at all, such as a package's broken descriptor, is a verdict too.
    Result<CheckedProject> checked = check(project);
    if (!checked) {
      std::string error = checked.error().Render();
      return {false, heading + error, Json::Object({{"passed", false}, {"error", error}})};
    }
    findings.Add(*checked);
  }

  return {!findings.has_errors, findings.has_errors ? heading + findings.text : "The project still checks.\n",
          Json::Object({{"passed", !findings.has_errors}, {"diagnostics", findings.json}})};
}

}  // namespace august::driver
