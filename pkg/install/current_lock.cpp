#include "pkg/install/current_lock.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/install/edits.h"
#include "pkg/install/installer.h"
#include "pkg/install/view.h"
#include "support/events.h"

namespace august::pkg {
namespace {

/// Whether the lock can be seen to hold without reading any dependency, which on a new machine would mean fetching it.
bool PlainlyHolds(const Lock& lock, const Project& project) {
  const Config& config = project.config;
  if (lock.specifications != project.specifications) return false;

  // What these come to, only resolving shows.
  bool is_adjusted = !config.overrides.empty() || !lock.overrides.empty() || config.unify || !lock.unified.empty();
  if (is_adjusted || !config.signers.empty()) return false;

  // A folder or an archive on this machine can change, and ask for other packages, while its request stays the same.
  auto is_local = [](const LockedPackage& package) {
    return package.request.empty() || package.request.starts_with("file:");
  };
  // A merge can leave one side's request with the other's package.
  auto is_as_asked = [&](const auto& alias_and_request) {
    auto root = lock.roots.find(alias_and_request.first);
    return root != lock.roots.end() && lock.packages[root->second].request == alias_and_request.second;
  };
  return std::ranges::none_of(lock.packages, is_local) && std::ranges::all_of(lock.specifications, is_as_asked);
}

Result<Lock> ReadWholeLock(const Path& folder, const InstallOptions& options) {
  Lock lock = AUG_TRY(ReadLock(folder));
  if (IsInstalled(folder, options) || PlainlyHolds(lock, AUG_TRY(LoadProject(folder)))) return lock;

  std::unique_ptr<Installer> installer = AUG_TRY(Installer::Open(folder, options, Relock::kIfStale));
  AUG_TRY(installer->Plan());
  if (!installer->changes_lock()) return lock;

  AUG_TRY(installer->Apply());
  ReportStatus("Updated", fmt::format("`{}`, which was out of date", kLockFile));
  return ReadLock(folder);
}

}  // namespace

Result<Lock> ReadCurrentLock(const Path& folder, InstallOptions options) {
  if (!FindProject(folder)) return ReadLock(folder);

  options.artifacts = false;
  Project project = AUG_TRY(LoadProject(folder));
  if (options.frozen) AUG_TRY(RefuseEdits(project.lock_root(), "`--frozen`"));

  Lock lock = AUG_TRY(ReadWholeLock(project.workspace.empty() ? folder : project.workspace, options));
  return ViewOf(lock, project, {options.test_packages});
}

}  // namespace august::pkg
