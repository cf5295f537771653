#include "pkg/lock/difference.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

namespace august::pkg {
namespace {

/// The first key under which the two differ, if any does.
std::optional<std::string> FirstDifference(const Requests& left, const Requests& right) {
  auto [one, other] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
  if (one == left.end()) return other == right.end() ? std::nullopt : std::optional(other->first);
  return other == right.end() ? one->first : std::min(one->first, other->first, Collated());
}

Requests OverrideRequests(const Lock& lock) {
  Requests requests;
  for (const auto& [name, entry] : lock.overrides) requests[name] = entry.request;
  return requests;
}

/// The name made up for a package without a manifest tells its user nothing, so its alias goes with it.
std::string QuoteName(const Lock& lock, const LockedPackage& package) {
  std::string name = fmt::format("`{}`", package.Label());
  if (!IsMadeUpName(package.name)) return name;

  std::vector<const Edges*> all = {&lock.roots};
  for (const LockedPackage& other : lock.packages) all.push_back(&other.dependencies);
  for (const Edges* edges : all) {
    for (const auto& [alias, index] : *edges) {
      if (&lock.packages[index] == &package) return fmt::format("`{}` ({})", alias, name);
    }
  }
  return name;
}

std::optional<std::string> ComparePackages(const Lock& locked, const Lock& found) {
  std::map<std::string_view, const LockedPackage*> by_key;
  for (const LockedPackage& package : locked.packages) by_key[package.key] = &package;

  auto contents = [](const LockedPackage& package) {
    return std::tie(package.name, package.version, package.source, package.digest, package.commit, package.native_json);
  };
  for (const LockedPackage& package : found.packages) {
    if (!by_key.contains(package.key)) return "it lacks " + QuoteName(found, package);
    if (contents(*by_key[package.key]) != contents(package)) return QuoteName(found, package) + " has changed";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> CompareRequests(const Requests& locked, const Requests& found) {
  std::optional<std::string> alias = FirstDifference(locked, found);
  return alias ? std::optional(fmt::format("the request for `{}` has changed", *alias)) : std::nullopt;
}

std::optional<std::string> CompareGraphs(const Lock& locked, const Lock& found) {
  if (locked.compiler != found.compiler) return fmt::format("it is for language level {}", locked.compiler);
  if (auto reason = CompareRequests(locked.specifications, found.specifications)) return reason;
  if (auto name = FirstDifference(OverrideRequests(locked), OverrideRequests(found))) {
    return fmt::format("the override of `{}` has changed", *name);
  }
  if (auto request = FirstDifference(locked.tags, found.tags)) {
    return fmt::format("whether `{}` must be signed has changed", *request);
  }
  if (auto reason = ComparePackages(locked, found)) return reason;
  if (locked.unified != found.unified) return "other versions are unified";

  if (locked.roots == found.roots && std::ranges::equal(locked.packages, found.packages, {},
                                                        &LockedPackage::dependencies, &LockedPackage::dependencies)) {
    return std::nullopt;
  }
  return "its packages depend on one another differently";
}

}  // namespace august::pkg
