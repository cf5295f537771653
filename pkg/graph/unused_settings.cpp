#include "pkg/graph/unused_settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "support/events.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// The name of the package that an override was meant for, if the key or the replacement gives it away.
std::optional<std::string> FindMeant(const Lock& lock, const std::string& key, const Result<Location>& replacement,
                                     const Requirements& requirements, Loader& loader) {
  std::set<size_t> candidates;
  for (size_t index = 0; index < lock.packages.size(); ++index) candidates.insert(index);
  for (const auto& [name, entry] : lock.overrides) candidates.erase(entry.package);

  // The key is an alias.
  Edges of_members;
  for (const auto& [request, asker] : requirements.askers) {
    if (lock.roots.contains(UrlKey(request))) of_members[asker.second] = lock.roots.at(UrlKey(request));
  }
  std::vector<const Edges*> all_edges = {&lock.roots, &of_members};
  for (const LockedPackage& package : lock.packages) all_edges.push_back(&package.dependencies);
  for (const Edges* edges : all_edges) {
    auto edge = edges->find(key);
    if (edge != edges->end() && candidates.contains(edge->second)) return lock.packages[edge->second].name;
  }

  // The key has another scope or none, or the replacement is that package by its name or its source.
  std::string offered = replacement ? loader.FindName(*replacement) : "";
  std::string source = replacement ? SourceOf(replacement->request) : "";
  std::vector<std::string> names;
  for (size_t index : candidates) {
    const LockedPackage& package = lock.packages[index];
    Result<Request> request = ParseRequest(package.request);
    bool has_source = !source.empty() && request && SourceOf(*request) == source;
    if (AliasFromName(package.name) == AliasFromName(key) || package.name == offered || has_source) return package.name;
    names.push_back(package.name);
  }

  // A slip of the pen in the key, for a fork under a name of its own.
  if (offered.empty() || offered == key) return std::nullopt;
  return ClosestSpelling(key, names);
}

}  // namespace

Result<void> CheckOverridesAreUsed(const Lock& lock, const Requirements& requirements, Loader& loader) {
  for (const auto& [key, request] : requirements.overrides) {
    if (lock.overrides.contains(key)) continue;

    Result<Location> replacement = Locate(request, ProjectLocation(requirements.root), "", requirements.root);
    if (std::optional<std::string> meant = FindMeant(lock, key, replacement, requirements, loader)) {
      return Error("CONFIG", fmt::format("the override of `{}` replaces nothing, as no package has that name", key))
          .At(kConfigFile)
          .Help(fmt::format("if it is meant for `{}`, write that name in full; if it is left over, remove it", *meant));
    }
    ReportWarning(fmt::format("nothing needs `{}`, so its override is unused", key));
  }
  return {};
}

void WarnOfUnusedSigners(const Lock& lock, const Signers& signers) {
  for (const Signers::value_type& entry : signers) {
    auto is_covered = [&](const auto& pin) { return IsUnderPrefix(ParseRequest(pin.first)->repository, entry.first); };
    if (std::ranges::any_of(lock.git, is_covered)) continue;
    ReportWarning(fmt::format("no request lies under `{}`, so its signers are unused", entry.first));
  }
}

}  // namespace august::pkg
