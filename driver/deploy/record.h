// `NAME.augmap.json`, which lies beside the output NAME: what it was built from, and which files came with it.
//
// It is a build product. One that is missing or damaged only means that the output is built again.

#pragma once

#include <string>
#include <vector>

#include "pkg/store/index.h"
#include "support/files.h"

namespace august::driver {

struct BuildRecord {
  /// A digest of everything that the output depends on.
  std::string key;
  std::string output_sha256;
  /// By path from the output's folder.
  pkg::Members files;

  bool operator==(const BuildRecord&) const = default;
};

Path RecordPath(const Path& output);
/// Empty if there is no sound record.
BuildRecord ReadRecord(const Path& output);
Result<void> WriteRecord(const Path& output, const BuildRecord& record);

/// The outputs in the folder that were built with other bytes under the name of one of these files.
std::vector<std::string> ListDisturbedOutputs(const Path& folder, const pkg::Members& deployed);

/// Removes the files that an earlier build deployed and that no output in the folder now lists. The folder may be
/// the user's own, so a file that has been changed since is left.
void RemoveUnusedFiles(const Path& folder, const pkg::Members& earlier);

}  // namespace august::driver
