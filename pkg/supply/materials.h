// Everything that a program is made of: its locked packages, and the libraries and crates inside their artifacts.
// `sbom`, `licenses` and `audit` all work from this one list.
//
// The lock names them all. Two more sources say what each is, and the lock's digests cover both:
//
//   a package's aug-package.json      its licence
//   an artifact's provenance.json     each component's licence, and the crate or Debian package that it came from

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pkg/install/installation.h"
#include "pkg/lock/lock.h"
#include "pkg/supply/package_url.h"

namespace august::pkg {

struct Material {
  enum class Kind : uint8_t {
    kPackage,
    kComponent,
    /// The library that a binding says it wraps, where no component has that name. It may be any of them, or the
    /// binding.
    kUpstream,
  };

  std::string Label() const { return name + "@" + version; }

  Kind kind = Kind::kPackage;
  /// Whether it is a member of the workspace, and so the team's own code.
  bool is_member = false;
  std::string name;
  std::string version;
  PackageUrl url;
  /// As declared, which should be an SPDX expression. Empty if unknown.
  std::string license;

  /// Where its history is, and its place there, as far as these are known.
  std::string repository;
  std::string commit;
  std::string tag;

  /// A component's id in the manifest.
  std::string id;
  /// Indices into Lock::packages: the package itself, or those whose artifacts hold it. Empty stands for the project.
  std::set<std::optional<size_t>> owners;
};

struct Materials {
  /// How the project comes to have this package: the labels from the project's to its own.
  std::vector<std::string> Chain(std::optional<size_t> package) const;

  /// The folder that holds the lock.
  Path root;
  bool is_in_workspace = false;
  /// The folder's name.
  std::string project;
  /// Empty if the folder holds only a lock.
  Config config;
  Lock lock;
  /// First the lock's packages, in its order. Then each component once, in the order of their package URLs.
  std::vector<Material> all;
};

/// May change which components the packages list, before they are gathered.
using LockAdjuster = std::function<Result<void>(Lock&)>;

/// Goes by the current lock. Sources and artifacts that say more are fetched if need be; one that cannot be had gets a
/// warning, and what only it could tell stays unknown.
Result<Materials> ListMaterials(const Path& folder, const InstallOptions& options, const LockAdjuster& adjust = {});

}  // namespace august::pkg
