// What a build needs of the package manager: install if anything is missing or stale, then list what is there.

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "abi/target.h"
#include "pkg/manifest/manifest.h"
#include "pkg/project/project.h"

namespace august::pkg {

struct Lock;

struct InstallOptions {
  /// Fail rather than write the lock.
  bool frozen = false;
  /// Open no connection.
  bool offline = false;
  /// Whose artifacts to select; null for the host's.
  const abi::Target* target = nullptr;
  /// False for work that reads only sources: no artifact is then selected or downloaded.
  bool artifacts = true;
  /// False for a program that has no tests in it: `test_packages` are then locked, but not listed.
  bool test_packages = true;
};

struct InstalledPackage {
  /// `name@version`.
  std::string Label() const { return name + "@" + version; }

  /// Both empty for an application.
  std::string name;
  std::string version;
  /// The source digest, which covers the descriptor. Empty for the project, unless it is a native library.
  std::string digest;
  /// The installed folder whose `.aug` files are the package.
  Path source_root;
  /// The same folder from the package's top: empty, or such as `src/`.
  std::string source_prefix;
  /// Indices into Installation::packages, by alias. A URL import is also keyed by its request.
  std::map<std::string, size_t> dependencies;
  /// How the project comes to need it, for messages: `app -> geo@1.0.0 -> zlib@0.2.0`.
  std::string chain;
  /// Its `native.abi.json`; empty if it has no native code.
  Path descriptor;
  /// The artifact selected for the target, which is now in the store.
  std::optional<Artifact> artifact;
  /// For a local folder, what `source_root` is a copy of. That is where its user mends a mistake.
  Path origin;
  /// The aliases that only its tests may use. They are among `dependencies` for the project alone, if at all.
  std::set<std::string> test_aliases;
};

struct Installation {
  /// The project comes first. Each `name@version` appears once.
  std::vector<InstalledPackage> packages;
  /// The language level.
  std::string level;
  /// Says how the toolchain that the lock records differs from this one; empty if it does not, or records none.
  std::string toolchain_difference;
  /// While this lives, no other command removes the installed sources.
  std::shared_ptr<File> hold;
};

/// Installs what the project needs, checking installed sources against the lock and repairing them. A lock that still
/// holds is left as it is, whatever its level. A project with neither dependencies nor a lock is not written to.
/// `watch` sees the files of the workspace's members that the project needs, for which the lock does not stand.
Result<Installation> EnsureInstalled(const Project& project, const InstallOptions& options, const Watcher& watch = {});

/// The same list for a lock whose packages lie in this folder. It installs nothing. `members` are the workspace's,
/// where they differ from what is on disk.
Result<Installation> ListPackages(const Project& project, const Lock& lock, const Path& folder,
                                  const InstallOptions& options, std::span<const Project> members = {});

/// Whether nothing has changed since EnsureInstalled last succeeded, judged by stat calls alone. While this is true,
/// `aug.lock.json` stands for the contents of every dependency but a workspace's members. It is false for a project
/// that has no lock.
bool IsInstalled(const Path& root, const InstallOptions& options);

}  // namespace august::pkg
