// `aug.lock.json`: the whole graph, with every source and artifact pinned by its digest.
//
// The layout is the original toolchain's, byte for byte, with additions that it ignores: `native.toolchain`, and for
// projects that use them `overrides`, `unified` and a git entry's `tag`. A package is filed under UrlKey of its
// identity (a remote request's text, or `file:` and a path from the project), inside a snapshot named by the digest of
// all packages:
//
//   snapshots/GENERATION/packages/url_…          locks up to 0.23.0 have only `packages/url_…`

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pkg/manifest/manifest.h"
#include "pkg/sources/request.h"
#include "support/files.h"
#include "support/json.h"

namespace august::pkg {

inline constexpr char kLockFile[] = "aug.lock.json";
inline constexpr size_t kPackageLimit = 1000;

/// Indices into Lock::packages, by alias.
using Edges = std::map<std::string, size_t, Collated>;

struct LockedPackage {
  std::string Label() const { return name + "@" + version; }

  /// UrlKey of its identity.
  std::string key;
  std::string name;
  std::string version;
  std::string source;
  std::string digest;
  Edges dependencies;
  /// The manifest's `native` block as written, or null; and the same, read.
  Json native_json;
  std::optional<Native> native;

  /// From Lock::git and Lock::archives: its request, empty for a folder; and its commit, empty outside git.
  std::string request;
  std::string commit;

  /// What it imports for its tests alone.
  std::vector<std::string> test_aliases;
  /// For a member of the workspace, its path from the root. A lock has such an entry, with no contents, only if
  /// something other than a member asks for it.
  std::string member;
};

struct LockedArchive {
  /// `npm:NAME@VERSION`, or `file:` and a path.
  std::string request;
  /// `sha512-` and the archive's digest in base64.
  std::string integrity;
  std::string name;
  std::string version;
};

struct LockedOverride {
  std::string request;
  size_t package = 0;
  /// The identities that it stands in for.
  std::vector<std::string> replaces;
};

/// A request that `unify` had to read and did not install. What it asks for still counts, so the lock keeps that, and
/// a later install reaches the same choice without fetching it.
struct UnifiedRequest {
  bool operator==(const UnifiedRequest&) const = default;

  std::string name;
  /// Empty if neither its manifest nor its tag gives one.
  std::string version;
  Requests requests;
  /// The later version that stands in for it. Empty if only other requests of this kind led to it.
  std::optional<size_t> package;
};

struct Lock {
  /// The folder that holds the packages, from `.aug-packages`.
  std::string PackagesFolder() const;
  /// Sets `generation` from the packages.
  void NameGeneration();
  /// Fills in each package's `request` and `commit`.
  void LinkOrigins();

  /// The language level.
  std::string compiler;
  Requests specifications;
  Edges roots;
  std::vector<LockedArchive> archives;
  /// Commits by request.
  Requests git;
  /// The text of the signed tag, for each of those requests that `signers` covers.
  Requests tags;
  /// Ordered by key.
  std::vector<LockedPackage> packages;
  /// By package name.
  std::map<std::string, LockedOverride, Collated> overrides;
  /// By identity.
  std::map<std::string, UnifiedRequest, Collated> unified;
  /// Empty in old locks.
  std::string generation;
  /// Targets and toolchains, with any keys that others keep there; null if absent. See targets.h.
  Json native;
};

/// Failures have the code `PACKAGE_LOCK`.
Result<Lock> ParseLock(std::string_view text);
/// The lock of the project in that folder, which must have one.
Result<Lock> ReadLock(const Path& root);
std::string LockText(const Lock& lock);

/// Whether version control has left both sides of a merge in the text.
bool HasConflictMarkers(std::string_view text);

/// How the project comes to need each package, for messages.
class Chains {
 public:
  Chains(const Lock& lock, std::string project);

  /// The packages on a shortest way from the project to this one, itself last.
  std::vector<size_t> Way(size_t package) const;
  /// That way as text: `app -> geo@1.0.0 -> zlib@0.2.0`.
  std::string To(size_t package) const;

 private:
  const Lock& lock_;
  std::string project_;
  std::vector<std::optional<size_t>> parents_;
};

/// Joins the steps of a chain, leaving out the middle of a very long one.
std::string ChainText(std::vector<std::string> steps);

}  // namespace august::pkg
