// Writing a lock, and finding one's way through it. Reading is in lock_reader.cpp.

#include "pkg/lock/lock.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

Json RequestsJson(const Requests& requests) {
  Json json = Json::Object();
  for (const auto& [alias, request] : requests) json.members().emplace_back(alias, request);
  return json;
}

/// Builds the JSON of a lock whose packages lie in the given folder.
class Writer {
 public:
  Writer(const Lock& lock, std::string folder) : lock_(lock), folder_(std::move(folder)) {}

  Json Whole() const {
    Json whole = Json::Object({{"format", 1}, {"compiler", lock_.compiler}});
    whole.Set("specifications", RequestsJson(lock_.specifications));
    whole.Set("roots", Paths(lock_.roots));
    whole.Set("npm", Archives());
    whole.Set("git", Repositories());
    whole.Set("packages", Packages());

    if (!lock_.overrides.empty()) whole.Set("overrides", Overrides());
    if (!lock_.unified.empty()) whole.Set("unified", Unified());
    if (!lock_.native.is_null()) whole.Set("native", lock_.native);
    return whole;
  }

  Json Packages() const {
    Json packages = Json::Array();
    for (size_t index = 0; index < lock_.packages.size(); ++index) {
      const LockedPackage& package = lock_.packages[index];
      Json& entry = packages.Append(Json::Object({{"path", PathOf(index)},
                                                  {"name", package.name},
                                                  {"version", package.version},
                                                  {"source", package.source},
                                                  {"digest", package.digest}}));
      entry.Set("dependencies", Paths(package.dependencies));
      if (!package.native_json.is_null()) entry.Set("native", package.native_json);
      if (!package.test_aliases.empty()) entry.Set("testAliases", package.test_aliases);
      if (!package.member.empty()) entry.Set("member", package.member);
    }
    return packages;
  }

 private:
  std::string PathOf(size_t package) const { return folder_ + "/" + lock_.packages[package].key; }

  Json Paths(const Edges& edges) const {
    Json paths = Json::Object();
    for (const auto& [alias, package] : edges) paths.members().emplace_back(alias, PathOf(package));
    return paths;
  }

  Json Archives() const {
    Json archives = Json::Object();
    for (const LockedArchive& archive : lock_.archives) {
      archives.members().emplace_back(
          archive.request,
          Json::Object({{"integrity", archive.integrity}, {"name", archive.name}, {"version", archive.version}}));
    }
    return archives;
  }

  Json Repositories() const {
    Json repositories = Json::Array();
    for (const auto& [text, commit] : lock_.git) {
      Result<Request> request = ParseRequest(text);
      if (!request) Panic("an invalid request was locked: " + text);

      Json& entry = repositories.Append(Json::Object({{"request", text},
                                                      {"repository", request->repository},
                                                      {"revision", request->revision},
                                                      {"folder", request->folder},
                                                      {"commit", commit}}));
      if (auto tag = lock_.tags.find(text); tag != lock_.tags.end()) entry.Set("tag", tag->second);
    }
    return repositories;
  }

  Json Overrides() const {
    Json overrides = Json::Object();
    for (const auto& [name, entry] : lock_.overrides) {
      overrides.members().emplace_back(
          name,
          Json::Object({{"request", entry.request}, {"path", PathOf(entry.package)}, {"replaces", entry.replaces}}));
    }
    return overrides;
  }

  Json Unified() const {
    Json unified = Json::Object();
    for (const auto& [identity, request] : lock_.unified) {
      Json entry = Json::Object({{"name", request.name}, {"version", request.version}});
      entry.Set("requests", RequestsJson(request.requests));
      if (request.package) entry.Set("path", PathOf(*request.package));
      unified.members().emplace_back(identity, std::move(entry));
    }
    return unified;
  }

  const Lock& lock_;
  std::string folder_;
};

}  // namespace

std::string Lock::PackagesFolder() const {
  return generation.empty() ? "packages" : fmt::format("snapshots/{}/packages", generation);
}

void Lock::NameGeneration() {
  generation = Sha256(Writer(*this, "packages").Packages().Compact());
}

void Lock::LinkOrigins() {
  std::unordered_map<std::string, std::pair<std::string, std::string>> origins;
  for (const auto& [request, commit] : git) origins[UrlKey(request)] = {request, commit};
  for (const LockedArchive& archive : archives) origins[UrlKey(archive.request)] = {archive.request, ""};
  for (LockedPackage& package : packages) std::tie(package.request, package.commit) = origins[package.key];
}

std::string LockText(const Lock& lock) {
  return Writer(lock, lock.PackagesFolder()).Whole().Pretty();
}

Chains::Chains(const Lock& lock, std::string project)
    : lock_(lock), project_(std::move(project)), parents_(lock.packages.size()) {
  std::vector<bool> seen(lock.packages.size());
  std::vector<size_t> queue;
  auto follow = [&](const Edges& edges, std::optional<size_t> parent) {
    for (const auto& [alias, package] : edges) {
      if (seen[package]) continue;
      seen[package] = true;
      parents_[package] = parent;
      queue.push_back(package);
    }
  };

  // Breadth first, so that the first way found to a package is a shortest one.
  follow(lock.roots, std::nullopt);
  for (size_t next = 0; next < queue.size(); ++next) follow(lock.packages[queue[next]].dependencies, queue[next]);
}

std::vector<size_t> Chains::Way(size_t package) const {
  std::vector<size_t> way;
  for (std::optional<size_t> step = package; step; step = parents_[*step]) way.push_back(*step);
  std::reverse(way.begin(), way.end());
  return way;
}

std::string Chains::To(size_t package) const {
  std::vector<std::string> steps = {project_};
  for (size_t step : Way(package)) steps.push_back(lock_.packages[step].Label());
  return ChainText(std::move(steps));
}

std::string ChainText(std::vector<std::string> steps) {
  constexpr size_t kEnd = 8;
  if (steps.size() > 2 * kEnd + 1) {
    std::string gap = fmt::format("({} more)", steps.size() - 2 * kEnd);
    steps.insert(steps.erase(steps.begin() + kEnd, steps.end() - kEnd), gap);
  }
  return Join(steps, " -> ");
}

}  // namespace august::pkg
