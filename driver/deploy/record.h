// `NAME.augmap.json`, which lies beside the output NAME: what it was built from, and which files came with it.
//
//   {"format": 1, "key": DIGEST, "sha256": DIGEST,
//    "files":     [{"path": "lib/libz.so.1", "sha256": DIGEST, "bytes": 121280, "borrowed"?: true}],
//    "leftovers"?: [{"path": "lib/libold.so.1", "sha256": DIGEST}]}
//
// A borrowed file is one that the user already had there, with the right bytes. A leftover is one that an earlier build
// put there, and that is yet to be removed. The record is a build product: if it is missing or damaged, the output is
// built again.

#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "pkg/store/index.h"
#include "support/files.h"

namespace august::driver {

inline constexpr std::string_view kRecordSuffix = ".augmap.json";

/// A path from the output's folder, and a digest.
using FileVersion = std::pair<std::string, std::string>;

struct BuildRecord {
  /// A digest of everything that the output depends on.
  std::string key;
  std::string output_sha256;
  /// What the output uses, by path from its folder.
  pkg::Members files;
  /// What builds have put there, and may therefore replace or remove: the files less the borrowed, and the leftovers.
  std::set<FileVersion> owned;

  bool Uses(const FileVersion& file) const;
  std::set<FileVersion> Leftovers() const;
};

Path RecordPath(const Path& output);
/// Empty if there is no sound record.
BuildRecord ReadRecord(const Path& output);
/// The new record is written in `staging`, and renamed into place.
Result<void> WriteRecord(const Path& output, const BuildRecord& record, const Path& staging);

/// The name of a program's own folder, from a digest of its artifacts; see output_folder.h.
std::string PrivateFolder(std::string_view digest);
/// Whether the name is that of `lib/`, `share/` or a private folder.
bool IsDeploymentFolder(std::string_view name);

}  // namespace august::driver
