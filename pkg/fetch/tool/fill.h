// Making store entries: lock, look again, obtain the archive, unpack it in staging, and publish by rename.

#pragma once

#include <string>
#include <vector>

#include "pkg/fetch/tool/obtain.h"
#include "pkg/store/entry.h"

namespace august::pkg {

struct Order {
  std::string label;
  /// Empty when offline.
  std::vector<std::string> sources;
  ArchivePromise promise;
};

struct FillOptions {
  /// Hash an entry that is there, rather than trust its index.
  bool rehash = false;
  /// The user named the source, so it is verified even if the entry is there.
  bool given = false;
};

/// Works on several at once, the largest first. One failure stops the rest; what they have published stays.
Result<void> FillStore(Session& session, std::vector<Order> orders, FillOptions options);

}  // namespace august::pkg
