// The installed sources below `.aug-packages`. A snapshot is written whole beside its place and appears by a rename.
//
// A build reads its snapshot long after the install that chose it, and meanwhile an `add` may make another. So a reader
// holds a shared lock on its snapshot's folder, and a writer leaves such a folder for a later one to remove.

#pragma once

#include <memory>

#include "pkg/graph/resolver.h"
#include "support/stamp.h"

namespace august::pkg {

/// Writes the graph's packages into a folder that is absent or empty. Given the source cache, it borrows and leaves
/// spares there (spares.h).
Result<void> WritePackages(const Graph& graph, const Path& folder, const Path& source_cache = {});

/// Has git ignore `.aug-packages`, however the project was started: dependencies may be private.
Result<void> KeepOutOfGit(const Path& root);

/// Makes the installed copy the same as the graph. Returns whether anything had to be written.
Result<bool> InstallSnapshot(const Path& root, const Graph& graph, const Path& source_cache = {});

/// Keeps the lock's snapshot in place for as long as the result lives. Null if it is gone or going.
std::shared_ptr<File> HoldSnapshot(const Path& root, const Lock& lock);

/// Removes every snapshot but the one that this lock uses and those that are held; with no lock, all that are not held.
void RemoveOtherSnapshots(const Path& root, const Lock* lock);

/// Has the stamp notice any change to the installed copy.
void WatchSnapshot(const Path& root, const Graph& graph, Stamp& stamp);

}  // namespace august::pkg
