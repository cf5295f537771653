// One entry of the store, as both the commands and the fetch tool see it. store.h describes the layout.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pkg/store/index.h"
#include "support/files.h"
#include "support/json.h"

namespace august::pkg {

struct StoreLayout {
  explicit StoreLayout(const Path& artifact_cache) : root(artifact_cache / "v1") {}

  Path entries() const { return root / "entries"; }
  Path staging() const { return root / "staging"; }
  Path locks() const { return root / "locks"; }
  Path projects() const { return root / "projects"; }
  Path in_use() const { return root / "in-use"; }

  Path root;
};

/// The parts of an entry, published or staged.
struct EntryFolder {
  Path archive() const { return path / "archive"; }
  Path files() const { return path / "files"; }
  Path index() const { return path / "index"; }

  Path path;
};

/// What a manifest promises about an archive.
struct ArchivePromise {
  Json ToJson() const;
  static ArchivePromise FromJson(const Json& json);

  std::string sha256;
  uint64_t download_limit = 0;
  uint64_t unpacked_limit = 0;
  std::string file_manifest;
  /// May be empty.
  std::string file_manifest_sha256;
  /// The members that the manifest names.
  std::vector<std::string> required;
};

/// The help for an archive that matches its digest and is still unacceptable.
inline constexpr char kBadArchiveHelp[] = "the archive was packed wrongly; tell the package's author";

Result<void> CheckPromise(const ArchivePromise& promise, const Members& members);

/// The members of an entry that keeps the promise, as far as its index and the sizes of the required files show.
std::optional<Members> FindEntry(const EntryFolder& entry, const ArchivePromise& promise);

/// False for a file that cannot be read.
bool HasDigest(const Path& file, const std::string& sha256);

/// Hashes the archive and every member, and says what differs.
std::vector<std::string> ListDamage(const EntryFolder& entry, const std::string& sha256);

}  // namespace august::pkg
