// Unpacked artifacts shared by all projects, keyed by archive digest. Below `Settings::artifact_cache`:
//
//   v1/entries/SHA256/archive    the bytes that were downloaded, for repairs and mirrors
//   v1/entries/SHA256/files/     its members
//   v1/entries/SHA256/index      their sizes and digests (index.h)
//   v1/staging/SHA256/           an entry being made, by whoever holds `v1/locks/SHA256`
//   v1/projects/                 the path of each project that has used the store, for pruning
//   v1/in-use                    locked shared by every user, and exclusively by pruning
//
// An entry appears through a single rename, so a killed install leaves no half-package. Using entries that are there
// starts no process and needs no write access.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pkg/store/entry.h"
#include "support/files.h"

namespace august::pkg {

struct Artifact;
struct Settings;

struct WantedArtifact {
  /// The package's `name@version`, for messages.
  std::string label;
  const Artifact* artifact;
};

struct StoreEntry {
  /// Holds the members. Copy them, and compare each copy with its digest; never link to them.
  Path folder;
  Path archive;
  /// Every file, the file manifest included, by path from `folder`.
  Members members;
};

class Store {
 public:
  /// `project` is the real path of the project on whose behalf it is used: pruning spares what that one names.
  Store(const Settings& settings, Path project, bool offline = false);

  /// The entries, in the order asked for. Missing ones come from a mirror or their origin, in parallel. Offline, the
  /// failure is one `NATIVE_OFFLINE` with a cause for each that is missing. Members are not hashed again.
  Result<std::vector<StoreEntry>> Ensure(std::span<const WantedArtifact> wanted) const;
  Result<StoreEntry> Ensure(const WantedArtifact& wanted) const;

  /// Hashes an entry, and makes a damaged one again from its archive or a new download, with a warning.
  Result<StoreEntry> Repair(const WantedArtifact& wanted) const;

  /// Verifies an archive on this machine, exactly as if it had been downloaded, and adds a copy.
  Result<StoreEntry> Add(const WantedArtifact& wanted, const Path& archive) const;

  /// Whether the entry is there, whatever its state.
  bool Has(const Artifact& artifact) const;

  /// Hashes an entry that is there, and says what differs.
  std::vector<std::string> ListDamage(const Artifact& artifact) const;

 private:
  /// Has the fetch tool make these entries, from the given archive if there is one.
  Result<void> Fill(std::span<const WantedArtifact> wanted, bool rehash, const Path& archive = {}) const;
  std::optional<StoreEntry> Find(const Artifact& artifact) const;
  Result<StoreEntry> Open(const WantedArtifact& wanted) const;
  EntryFolder FolderOf(const Artifact& artifact) const;

  const Settings& settings_;
  StoreLayout layout_;
  Path project_;
  bool offline_;
};

}  // namespace august::pkg
