#include "driver/deploy/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "pkg/manifest/manifest.h"

namespace august::driver {
namespace {

/// A file that wants a destination.
struct Candidate : PlannedFile {
  /// The file also has a place in a folder of `lib/`, and this is only its copy under the base name.
  bool is_flattened = false;
};

using Candidates = std::vector<Candidate>;

std::map<std::string, Candidates> GatherCandidates(std::span<const pkg::WantedArtifact> artifacts,
                                                   std::span<const pkg::StoreEntry> entries) {
  std::map<std::string, Candidates> by_destination;
  for (size_t index = 0; index < artifacts.size(); ++index) {
    const pkg::Artifact& artifact = *artifacts[index].artifact;
    std::set<std::string> loaded(artifact.libraries.begin(), artifact.libraries.end());
    loaded.insert(artifact.runtime_files.begin(), artifact.runtime_files.end());

    for (const auto& [member, expected] : entries[index].members) {
      auto offer = [&](const Path& destination, bool is_flattened) {
        by_destination[destination].push_back({{index, member, expected, destination}, is_flattened});
      };
      if (!artifact.data.empty() && member.starts_with(artifact.data + "/")) {
        Path below = member.substr(artifact.data.size() + 1);
        offer(Path(kShareFolder) / "august-data" / Path(artifact.data).filename() / below, false);
        continue;
      }
      if (!loaded.contains(member)) {
        offer(Path(kShareFolder) / "august-native" / artifact.sha256 / member, false);
        continue;
      }

      // The system's loader looks for a library by its base name, and a library opens its plug-ins by their paths.
      Path beside = PathBesideLibrary(artifact, member);
      offer(kLibraryFolder / beside, false);
      if (beside.has_parent_path()) offer(kLibraryFolder / beside.filename(), true);
    }
  }
  return by_destination;
}

bool AreAllSame(const Candidates& candidates) {
  return std::ranges::all_of(candidates,
                             [&](const Candidate& other) { return other.expected == candidates[0].expected; });
}

/// Plug-ins such as `png/codec.so` and `gif/codec.so` do not clash: neither goes by its base name. That name is only
/// fought over if another package's library has it, since that would be loaded in the plug-in's place.
void DropAmbiguousBaseNames(Candidates& candidates) {
  const Candidates all = candidates;
  std::erase_if(candidates, [&](const Candidate& candidate) {
    auto is_rival = [&](const Candidate& other) { return !other.is_flattened && other.artifact != candidate.artifact; };
    return candidate.is_flattened && std::ranges::none_of(all, is_rival);
  });
}

/// Of the files that want one destination, the one that the program gets.
Result<PlannedFile> ChooseFile(const Candidates& candidates, std::span<const pkg::WantedArtifact> artifacts,
                               std::span<const pkg::StoreEntry> entries, const Suppliers& suppliers,
                               std::vector<SharedBuild>& shared) {
  if (AreAllSame(candidates)) return candidates[0];

  const std::string& destination = candidates[0].destination;
  if (Path(destination).parent_path() != kLibraryFolder) {
    auto differs = [&](const Candidate& other) { return other.expected != candidates[0].expected; };
    return Error("NATIVE_CONFLICT",
                 fmt::format("`{}` and `{}` ship different files as `{}`", artifacts[candidates[0].artifact].label,
                             artifacts[std::ranges::find_if(candidates, differs)->artifact].label, destination))
        .Help("choose versions that ship the same file, with `overrides` if need be");
  }

  std::vector<LibraryBuild> builds;
  for (const Candidate& file : candidates) {
    builds.push_back({&artifacts[file.artifact], &entries[file.artifact], file.member, file.expected.sha256});
  }
  shared.push_back(AUG_TRY(ChooseSupplier(Path(destination).filename(), builds, suppliers)));
  return candidates[shared.back().chosen];
}

}  // namespace

bool IsLibraryPath(std::string_view path) {
  return path.substr(0, path.find('/')) == kLibraryFolder;
}

std::string PathBesideLibrary(const pkg::Artifact& artifact, const std::string& member) {
  if (artifact.libraries.empty() || std::ranges::count(artifact.libraries, member) > 0) return Path(member).filename();

  std::string_view first = artifact.libraries.front();
  std::string_view folder = first.substr(0, first.rfind('/') + 1);
  return member.starts_with(folder) ? member.substr(folder.size()) : Path(member).filename().native();
}

Result<DeploymentPlan> PlanDeployment(std::span<const pkg::WantedArtifact> artifacts,
                                      std::span<const pkg::StoreEntry> entries, const Suppliers& suppliers) {
  AUG_TRY(CheckSuppliers(suppliers, artifacts));

  DeploymentPlan plan;
  for (auto& [destination, candidates] : GatherCandidates(artifacts, entries)) {
    if (!AreAllSame(candidates)) DropAmbiguousBaseNames(candidates);
    if (!candidates.empty())
      plan.files.push_back(AUG_TRY(ChooseFile(candidates, artifacts, entries, suppliers, plan.shared)));
  }

  AUG_TRY(CheckComponentsAreOne(artifacts, plan.shared));
  return plan;
}

}  // namespace august::driver
