// A patch for a day: a dependency that is checked out into a folder, and used from there until further notice.
//
//   .aug-edits/active.json           {"format": 1, "edits": [{"alias", "name", "folder"}]}
//   .aug-edits/zlib-4f1c9e0b7a2d/    a checkout, named by its pin, which is never removed
//   .aug-edits/.aug-packages/        the installed sources of the edited graph
//
// An edit acts like an override, but nothing that is committed knows of it. The real lock is kept as if there were
// none. A second graph is resolved from its pins for each build, and is never written.

#pragma once

#include <string>
#include <vector>

#include "pkg/install/installation.h"

namespace august::pkg {

struct Edit {
  std::string alias;
  /// The package's own name, by which it is replaced wherever the graph asks for it.
  std::string name;
  /// The package's folder, from the lock's.
  std::string folder;
};

/// Whether any edit is active. `root` is the folder of the lock.
bool HasEdits(const Path& root);
Result<std::vector<Edit>> ListEdits(const Path& root);

/// Fails with `PACKAGE_EDIT` if any is. `what` is work that must match the lock, such as "`bundle`".
Result<void> RefuseEdits(const Path& root, std::string_view what);

/// Starts an edit of the package with this alias or name, and returns its folder. A checkout from before is used again.
Result<Path> StartEdit(const Path& project_folder, const std::string& alias, bool offline);
/// Ends it, and returns the folder, which stays.
Result<Path> EndEdit(const Path& project_folder, const std::string& alias);

/// The lock as it would be with the edits as overrides. Nothing is installed or written.
Result<Lock> ResolveEdits(const Project& project, bool offline);

/// EnsureInstalled, for a project that has edits.
Result<Installation> InstallEdited(const Project& project, const InstallOptions& options);

}  // namespace august::pkg
