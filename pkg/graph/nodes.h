// The graph as the resolver builds it, before it is laid out as a lock.

#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "pkg/graph/resolver.h"

namespace august::pkg {

/// The project is node 0.
inline constexpr size_t kProjectNode = 0;

struct Node {
  Location location;
  /// The nodes that asked for it, the first by a shortest way.
  std::vector<size_t> requesters;
  /// Whether an override names it, in which case nothing else replaces it.
  bool is_replacement = false;

  /// What is known of it, from the package or from the lock. For a package without a manifest, the version is its
  /// tag's, if that has one.
  std::string name;
  std::optional<Version> version;
  std::string commit;
  Requests requests;
  /// Absent if the lock said enough, or if an override replaces it unread.
  std::optional<Loaded> loaded;
  std::optional<Error> failure;

  Edges dependencies;
  /// The node that stands in for it: an override's if `is_overridden`, and otherwise a later version.
  std::optional<size_t> replacement;
  bool is_overridden = false;
};

/// Nodes never move.
using Nodes = std::deque<Node>;

/// Gives each node a replacement if a later, compatible version of its package is in the graph.
void Unify(Nodes& nodes);

/// The same, but only for the packages from which an installed binding takes a library. A program can hold one version
/// of such a package, so its user need not ask. Only loaded nodes are seen to take one.
void UnifySuppliers(Nodes& nodes);

/// The nodes to install, depth first in the order of aliases, which is the order of the lock's archives.
std::vector<size_t> ListInstalled(const Nodes& nodes);

/// Moves the packages, all of which must be loaded, into a graph.
Graph LayOut(Nodes& nodes, const Requirements& requirements, const Loader& loader);

}  // namespace august::pkg
