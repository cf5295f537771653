#include "pkg/lock/pins.h"

namespace august::pkg {

void Pins::Release(const std::string& request) {
  // A commit's digest is still good offline, where the pin may have to stay.
  released.insert(commits.extract(request));
  if (integrities.erase(request) > 0) contents.erase(UrlKey(request));
  tags.erase(request);
  unified.erase(request);
  doubts.erase(request);
  orphans.erase(request);
}

void Pins::ReleaseCommits() {
  while (!commits.empty()) Release(std::string(commits.begin()->first));
  orphans.clear();
  std::erase_if(doubts, [](const auto& entry) { return IsCommit(entry.second.candidates.front()); });
}

Pins PinsOf(const Lock& lock, const std::string& level) {
  Pins pins;
  pins.tags.insert(lock.tags.begin(), lock.tags.end());
  pins.unified.insert(lock.unified.begin(), lock.unified.end());
  for (const LockedArchive& archive : lock.archives) pins.integrities[archive.request] = archive.integrity;

  for (const LockedPackage& package : lock.packages) {
    pins.names[package.key] = package.name;
    if (level == lock.compiler)
      pins.contents[package.key] = {package.digest, lock.PackagesFolder() + "/" + package.key};
  }
  for (const auto& [name, entry] : lock.overrides) {
    for (const std::string& identity : entry.replaces) pins.names[UrlKey(identity)] = name;
  }

  for (const auto& [request, commit] : lock.git) {
    bool is_used = pins.names.contains(UrlKey(request)) || lock.unified.contains(request);
    (is_used ? pins.commits : pins.orphans)[request] = commit;
  }
  return pins;
}

}  // namespace august::pkg
