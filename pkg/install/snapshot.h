// The installed sources below `.aug-packages`. A snapshot is written whole beside its place and appears by a rename.

#pragma once

#include <optional>

#include "pkg/graph/resolver.h"
#include "support/stamp.h"

namespace august::pkg {

/// Writes the graph's packages into a folder that does not exist yet.
Result<void> WritePackages(const Graph& graph, const Path& folder);

/// Makes the installed copy the same as the graph. Returns whether anything had to be written.
Result<bool> InstallSnapshot(const Path& root, const Graph& graph);

/// Removes every snapshot but the one that this lock uses; with no lock, all of them.
void RemoveOtherSnapshots(const Path& root, const Lock* lock);

/// Has the stamp notice any change to the installed copy.
void WatchSnapshot(const Path& root, const Graph& graph, Stamp& stamp);

}  // namespace august::pkg
