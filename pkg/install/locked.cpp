#include "pkg/install/locked.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <mutex>
#include <set>

#include "pkg/graph/loader.h"
#include "pkg/install/artifacts.h"
#include "pkg/project/workspace.h"
#include "pkg/store/usage.h"
#include "support/parallel.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Visitor = std::function<Result<void>(const Package&)>;

/// The repositories and archives that the lock's packages come from. A local archive counts only if it is at hand.
Result<std::vector<Location>> ListOrigins(const Lock& lock, const Path& root) {
  std::vector<Location> origins;
  for (const LockedPackage& package : lock.packages) {
    std::string request = package.request;
    if (request.starts_with("file:")) {
      request = root / request.substr(request.find(':') + 1);
      if (!IsFile(request)) continue;
    }
    if (!request.empty()) origins.push_back(AUG_TRY(Locate(request, ProjectLocation(root), "", root)));
  }
  return origins;
}

/// Visits the package there, and any further inside the same archive, which the lock does not list by request.
Result<void> VisitOrigin(Loader& loader, const Location& origin, const Path& root, const Visitor& visit) {
  std::set<std::string> seen = {origin.identity};
  for (std::vector<Location> pending = {origin}; !pending.empty();) {
    Location location = std::move(pending.back());
    pending.pop_back();
    Package package = AUG_TRY(loader.Load(location)).package;
    AUG_TRY(visit(package));
    if (location.kind != Location::Kind::kArchive) continue;
    for (const auto& [alias, request] : package.dependencies) {
      Location next = AUG_TRY(Locate(request, location, "", root));
      if (next.request.text == origin.request.text && seen.insert(next.identity).second) pending.push_back(next);
    }
  }
  return {};
}

/// Returns the number of packages visited, one at a time.
Result<size_t> VisitSources(const Lock& lock, const Path& root, const Settings& settings, bool offline,
                            const Visitor& visit) {
  std::vector<Location> origins = AUG_TRY(ListOrigins(lock, root));
  AUG_TRY(BeginUsingStore(StoreLayout(settings.artifact_cache), root));
  Loader loader(settings, {root, lock.compiler, PinsOf(lock, lock.compiler), /*frozen=*/true, offline});

  std::mutex mutex;
  size_t count = 0;
  std::vector<std::string> missing(origins.size());
  AUG_TRY(ParallelFor(origins.size(), loader.parallelism(), [&](size_t index) -> Result<void> {
    Result<void> visited = VisitOrigin(loader, origins[index], root, [&](const Package& package) {
      std::lock_guard guard(mutex);
      ++count;
      return visit(package);
    });
    if (visited) return {};
    if (visited.error().code != "NATIVE_OFFLINE") {
      return visited.TakeError().Context(fmt::format("cannot fetch `{}`", origins[index].identity));
    }
    missing[index] = visited.error().message;
    return {};
  }));

  std::erase(missing, "");
  if (missing.empty()) return count;
  Error error = OfflineError();
  error.causes = std::move(missing);
  return error;
}

}  // namespace

Result<size_t> FetchLocked(const Path& folder, const InstallOptions& options) {
  Path root = LockRootOf(folder);
  Lock lock = AUG_TRY(ReadLock(root));
  Settings settings = AUG_TRY(LoadSettings());
  std::vector<NativeSource> natives = ListNativeSources(lock, Chains(lock, root.filename()));
  if (!options.artifacts) natives.clear();

  Result<size_t> count =
      VisitSources(lock, root, settings, options.offline, [](const Package&) { return Result<void>(); });
  if (!count && count.error().code != "NATIVE_OFFLINE") return count;

  // Offline, the missing sources and the missing artifacts make one list.
  Result<std::vector<Path>> stored = StoreArtifacts(natives, settings, root, options);
  if (stored) return count;
  if (count) return stored.TakeError();
  Error missing = count.TakeError();
  AddMissing(missing, stored.error());
  return missing;
}

Result<size_t> MirrorSources(const Path& folder, const Path& mirror, bool offline) {
  Path root = LockRootOf(folder);
  Lock lock = AUG_TRY(ReadLock(root));
  return VisitSources(lock, root, AUG_TRY(LoadSettings()), offline, [&](const Package& package) {
    Path file = mirror / kSourcesFolder / package.digest;
    std::string bytes = EncodeTree(package.tree);
    Result<std::string> present = ReadFile(file);
    return present && *present == bytes ? Result<void>() : ReplaceFile(file, bytes);
  });
}

Result<std::vector<std::string>> VerifySnapshots(const Path& project) {
  Path root = LockRootOf(project);
  Lock lock = AUG_TRY(ReadLock(root));
  std::vector<std::string> problems;
  for (const LockedPackage& package : lock.packages) {
    Path folder = Path(kInstalledFolder) / lock.PackagesFolder() / package.key;
    Result<SourceTree> tree = ReadUnpackedFolder(root / folder);
    if (!tree) {
      problems.push_back(fmt::format("`{}` is not installed", package.Label()));
    } else if (!tree->links.empty() || DigestSources(*tree, package.source) != package.digest) {
      problems.push_back(
          fmt::format("the sources of `{}` in `{}` differ from the lock", package.Label(), folder.native()));
    }
  }
  return problems;
}

void AddMissing(Error& list, const Error& more) {
  if (more.code != list.code) return;
  for (const std::string& item : more.causes.empty() ? std::vector{more.message} : more.causes) {
    if (std::find(list.causes.begin(), list.causes.end(), item) == list.causes.end()) list.causes.push_back(item);
  }
}

}  // namespace august::pkg
