// Workspaces: several projects below one folder, whose `main.yaml` lists them and holds what they share.
//
//   main.yaml            workspace: ["apps/*", "libs/*"]      packages: {geo: URL}
//   aug.lock.json        the one lock
//   apps/web/main.aug    import area from geo                 takes `geo` from the root, since it has no such name
//   libs/maps/
//
// This file says who is a member and what a member takes from the root. A member keeps what it takes when somebody
// requests it from outside, by a path or from git.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pkg/project/config.h"
#include "pkg/sources/source_tree.h"

namespace august::pkg {

/// The `main.yaml` of each folder above this one, which must be a real path. `watch` sees the absent ones too.
std::vector<OuterConfig> ReadOuterConfigs(const Path& folder, const Watcher& watch = {});

/// The nearest of them that lists the package as a member, or null.
Result<const OuterConfig*> FindWorkspace(const std::vector<OuterConfig>& outer_configs);
/// The folder that holds that file, given the member's.
Path WorkspaceFolder(const Path& member, const OuterConfig& workspace);

/// Whether the folder is the root of a workspace, or is meant to be.
bool IsWorkspaceRoot(const Path& folder);
/// The folder that holds the lock for the project in this one: its workspace's, or else its own. A real path.
Path LockRootOf(const Path& folder);

/// Whether the folder has `main.aug` or the marks of a library.
bool HasProjectFiles(const Path& folder);
/// Whether that project is a library, and not an application.
bool IsLibrary(const Path& folder);
/// The members, as sorted paths from the root. A folder that only a `*` names is a member if it is a project.
Result<std::vector<std::string>> ListMembers(const Path& root, const std::vector<std::string>& patterns,
                                             const Watcher& watch = {});

struct Workspace {
  Path root;
  std::vector<std::string> members;
};

/// The workspace that the folder is the root or a member of, without reading any member.
Result<Workspace> ReadWorkspace(const Path& folder);

/// Adds to a member's own declarations those of the root's that its sources import and that it has no other meaning
/// for. Paths are rewritten to start from the member.
Result<void> TakeShared(const OuterConfig& workspace, const SourceTree& tree, std::string_view source,
                        Requests& packages, Requests& test_packages);

/// An error about a file of another folder, with the way to that folder before its place.
Error SeenFrom(Error error, const std::string& prefix);

/// A relative path as a request: `./libs/geo` or `../geo`.
std::string PathRequest(const Path& path);

}  // namespace august::pkg
