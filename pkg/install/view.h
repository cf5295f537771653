// One project's part of a lock.
//
// A lock may hold more than one program needs: the packages of a workspace's other members, and those that only tests
// use. It also holds less, since members are used where they lie and are not locked. A view mends both, and has the
// form of a lock, so that whatever lists, checks or reports on a lock works on it unchanged:
//
//   the lock:  root -> geo, zlib, testkit          the view for apps/web:  web -> libs/maps -> geo
//
// A view is never written.

#pragma once

#include <span>

#include "pkg/install/installation.h"
#include "pkg/lock/lock.h"

namespace august::pkg {

/// Whether the project's view can differ from its lock.
bool NeedsView(const Project& project);

struct ViewOptions {
  bool test_packages = true;
  /// Fail if a member that the project needs has a native library that is not built.
  bool artifacts = false;
  /// The workspace's members, if they are loaded already. Otherwise those that are needed are read, past `watch`.
  std::span<const Project> members;
  Watcher watch;
};

/// The view for a workspace's root has every member, and what the root itself declares. Fails with `PACKAGE_LOCK` if
/// the lock lacks one of the requests.
Result<Lock> ViewOf(const Lock& lock, const Project& project, const ViewOptions& options);

}  // namespace august::pkg
