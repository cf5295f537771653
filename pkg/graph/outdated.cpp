#include "pkg/graph/outdated.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/sources/archives.h"
#include "pkg/sources/git.h"
#include "support/parallel.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using References = std::map<std::string, std::string>;

void CompareWithRepository(const Request& request, const References& references, Upgrade& upgrade) {
  const std::string& revision = request.revision;
  for (const std::string& name : {revision, "refs/tags/" + revision, "refs/heads/" + revision}) {
    auto found = references.find(name);
    if (found == references.end()) continue;
    if (found->second != upgrade.package->commit) upgrade.moved_to = found->second;
    break;
  }
  constexpr std::string_view kTags = "refs/tags/";
  std::vector<std::string> tags;
  for (const auto& [name, commit] : references) {
    std::string tag = name.starts_with(kTags) ? name.substr(kTags.size()) : "";
    if (commit != upgrade.package->commit && ParseRequest(GitRequestText(request, "", tag))) tags.push_back(tag);
  }
  // A branch or a commit says nothing of versions, so there the manifest's stands in.
  upgrade.newer = LaterReleases(ParseVersionTag(revision) ? revision : "v" + upgrade.package->version, tags);
  if (upgrade.newer.empty()) return;
  bool has_fragment = request.text.ends_with("#" + revision);
  upgrade.newest_request = has_fragment ? request.text.substr(0, request.text.rfind('#') + 1) + upgrade.newer.back()
                                        : GitRequestText(request, request.folder, upgrade.newer.back());
}

/// The packages that come from one repository, or are versions of one registry package.
struct Origin {
  std::vector<std::pair<Request, Upgrade>> packages;
  std::optional<Error> failure;
};

Result<void> Ask(Origin& origin, ArchiveCache& registry) {
  const Request& first = origin.packages.front().first;
  if (first.kind == Request::Kind::kGit) {
    References references = AUG_TRY(ListRemoteReferences(first.repository));
    for (auto& [request, upgrade] : origin.packages) CompareWithRepository(request, references, upgrade);
    return {};
  }
  std::vector<std::string> versions = AUG_TRY(registry.ListVersions(first.name));
  for (auto& [request, upgrade] : origin.packages) {
    upgrade.newer = LaterReleases(request.version, versions);
    if (!upgrade.newer.empty()) upgrade.newest_request = fmt::format("npm:{}@{}", request.name, upgrade.newer.back());
  }
  return {};
}

std::vector<Origin> GroupByOrigin(const Lock& lock) {
  std::map<std::string, Origin> by_name;
  for (size_t index = 0; index < lock.packages.size(); ++index) {
    Result<Request> request = ParseRequest(lock.packages[index].request);
    if (!request || request->kind == Request::Kind::kLocal) continue;
    Upgrade upgrade{&lock.packages[index]};
    for (const auto& [alias, root] : lock.roots) {
      if (root == index && lock.specifications.at(alias) == request->text) upgrade.aliases.push_back(alias);
    }
    by_name[request->repository + request->name].packages.emplace_back(*request, upgrade);
  }
  std::vector<Origin> origins;
  for (auto& [name, origin] : by_name) origins.push_back(std::move(origin));
  return origins;
}

}  // namespace

Result<std::vector<Result<Upgrade>>> FindUpgrades(const Lock& lock, const Settings& settings) {
  std::vector<Origin> origins = GroupByOrigin(lock);
  ArchiveCache registry(settings, /*offline=*/false);
  AUG_TRY(ParallelFor(origins.size(), settings.parallelism, [&](size_t index) {
    if (Result<void> asked = Ask(origins[index], registry); !asked) origins[index].failure = asked.TakeError();
    return Result<void>();
  }));
  std::vector<Result<Upgrade>> upgrades;
  for (Origin& origin : origins) {
    if (origin.failure) upgrades.emplace_back(*origin.failure);
    for (auto& [request, upgrade] : origin.packages) {
      if (!upgrade.moved_to.empty() || !upgrade.newer.empty()) upgrades.emplace_back(std::move(upgrade));
    }
  }
  return upgrades;
}

}  // namespace august::pkg
