#include "driver/deploy/plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "driver/deploy/shared_library.h"
#include "pkg/manifest/manifest.h"
#include "support/digest.h"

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

Candidates DistinctBuilds(const Candidates& candidates) {
  Candidates builds;
  for (const Candidate& candidate : candidates) {
    if (std::ranges::count(builds, candidate.expected, &Candidate::expected) == 0) builds.push_back(candidate);
  }
  return builds;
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

/// A build of these serves whatever was linked against a build with no more symbol versions.
bool IsCompilerRuntime(const std::string& destination) {
  return destination == "lib/libstdc++.so.6" || destination == "lib/libgcc_s.so.1";
}

/// The build that defines every symbol version that any of the others does; null if none does.
const Candidate* FindWidestBuild(const Candidates& builds, std::span<const pkg::StoreEntry> entries) {
  std::vector<std::set<std::string>> versions;
  std::set<std::string> all;
  for (const Candidate& build : builds) {
    // Copying a damaged one gets it repaired, after which the plan is made again.
    Path file = entries[build.artifact].folder / build.member;
    if (Result<std::string> digest = Sha256OfFile(file); !digest || *digest != build.expected.sha256) return &build;

    Result<SharedLibrary> library = ReadSharedLibrary(file);
    if (!library || library->versions.empty()) return nullptr;
    versions.push_back(library->versions);
    all.insert(library->versions.begin(), library->versions.end());
  }

  auto widest = std::ranges::find(versions, all);
  return widest == versions.end() ? nullptr : &builds[widest - versions.begin()];
}

Error ConflictError(const Candidates& builds, std::span<const pkg::WantedArtifact> artifacts) {
  const std::string& destination = builds[0].destination;
  Error error("NATIVE_CONFLICT",
              fmt::format("`{}` and `{}` ship different files as `{}`", artifacts[builds[0].artifact].label,
                          artifacts[builds[1].artifact].label, destination));

  for (const Candidate& build : builds) {
    error.causes.push_back(fmt::format("`{}` of `{}` has the digest {}", build.member, artifacts[build.artifact].label,
                                       build.expected.sha256));
  }
  if (IsCompilerRuntime(destination)) error.causes.emplace_back("none of them has all the others' symbol versions");
  return std::move(error).Help("choose versions that ship the same build of it, with `overrides` if need be");
}

/// Of the different builds that want one destination, the one that the program gets.
Result<PlannedFile> ChooseBuild(const Candidates& builds, std::span<const pkg::WantedArtifact> artifacts,
                                std::span<const pkg::StoreEntry> entries) {
  if (builds.size() == 1) return builds[0];

  if (IsCompilerRuntime(builds[0].destination)) {
    if (const Candidate* widest = FindWidestBuild(builds, entries)) return *widest;
  }
  return ConflictError(builds, artifacts);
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

Result<std::vector<PlannedFile>> PlanDeployment(std::span<const pkg::WantedArtifact> artifacts,
                                                std::span<const pkg::StoreEntry> entries) {
  std::vector<PlannedFile> plan;
  for (auto& [destination, candidates] : GatherCandidates(artifacts, entries)) {
    if (DistinctBuilds(candidates).size() > 1) DropAmbiguousBaseNames(candidates);
    if (!candidates.empty()) plan.push_back(AUG_TRY(ChooseBuild(DistinctBuilds(candidates), artifacts, entries)));
  }
  return plan;
}

}  // namespace august::driver
