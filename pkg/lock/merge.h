// Saving the pins of a lock that version control has left in conflict.
//
// Git merges by lines, and knows nothing of records. If one side moved `geo` from v1 to v2 and the other added its
// neighbour, the file may read:
//
//       "request": ".../geo#v2",          merged without conflict
//   <<<<<<< ours
//       "commit": "<that of v1>"
//     }, { "request": ".../maps#v1", "commit": "..."
//   =======
//       "commit": "<that of v2>"
//   >>>>>>> theirs
//
// "Our side" of this text pins v2 to the commit of v1, which no lock ever said. So we merge the three whole locks that
// git keeps in its index, pin by pin. Where there is no such index we go by the text, and take only the records that
// no marker cuts. Whatever stays open becomes a Pins::Doubt, for the loader to settle with the repository's help.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pkg/lock/pins.h"

namespace august::pkg {

struct MergedLock {
  Pins pins;
  /// The `native` section of one of the sides, or null.
  Json native;
  /// The highest language level that any side names.
  std::string level;
};

/// Merges the lock in that folder, whose text has conflict markers, for an install at this level.
Result<MergedLock> MergeConflictedLock(const Path& root, std::string_view text, const std::string& level);

/// The pins of the locks that these projects had before they shared one.
Pins JoinLocks(const std::vector<Lock>& locks, const std::string& level);

/// The two ways of merging a conflict. `base` is null if the sides have no common ancestor.
MergedLock MergeLocks(const Lock* base, const Lock& ours, const Lock& theirs, const std::string& level);
Result<MergedLock> MergeLockText(std::string_view text);

}  // namespace august::pkg
