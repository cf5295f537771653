#include "pkg/lock/reasons.h"

#include <algorithm>
#include <optional>
#include <set>

#include "support/text.h"

namespace august::pkg {
namespace {

bool IsCalled(const Lock& lock, size_t index, const std::string& name) {
  const LockedPackage& package = lock.packages[index];
  bool overrides_it = lock.overrides.contains(name) && lock.overrides.at(name).package == index;
  return overrides_it || package.name == name || package.Label() == name || package.name.ends_with("/" + name);
}

}  // namespace

std::vector<Reason> FindReasons(const Lock& lock, const std::string& project, const std::string& name) {
  // Who asks for each package. The project itself has no index.
  std::vector<std::set<std::optional<size_t>>> dependents(lock.packages.size());
  std::vector<bool> has_alias(lock.packages.size());
  auto note = [&](const Edges& edges, std::optional<size_t> dependent) {
    for (const auto& [alias, package] : edges) {
      dependents[package].insert(dependent);
      if (alias == name) has_alias[package] = true;
    }
  };
  note(lock.roots, std::nullopt);
  for (size_t index = 0; index < lock.packages.size(); ++index) note(lock.packages[index].dependencies, index);

  Chains chains(lock, project);
  std::vector<Reason> reasons;
  for (size_t index = 0; index < lock.packages.size(); ++index) {
    Reason reason{index, ListNativeParts(lock.packages[index])};
    std::erase_if(reason.parts,
                  [&](const auto& part) { return ToLower(part.id).find(ToLower(name)) == std::string::npos; });
    if (reason.parts.empty() && !has_alias[index] && !IsCalled(lock, index, name)) continue;

    for (std::optional<size_t> dependent : dependents[index]) {
      std::vector<std::string>& steps = reason.chains.emplace_back(1, project);
      for (size_t step : dependent ? chains.Way(*dependent) : std::vector<size_t>()) {
        steps.push_back(lock.packages[step].Label());
      }
      steps.push_back(lock.packages[index].Label());
    }
    std::ranges::sort(reason.chains);
    reasons.push_back(std::move(reason));
  }
  return reasons;
}

}  // namespace august::pkg
