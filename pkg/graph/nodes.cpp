#include "pkg/graph/nodes.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace august::pkg {
namespace {

size_t Effective(const Nodes& nodes, size_t index) {
  return nodes[index].replacement.value_or(index);
}

/// Writes the parts of a lock. `positions` gives each installed node's place among the lock's packages.
class LockBuilder {
 public:
  LockBuilder(Nodes& nodes, const Requirements& requirements, const Pins& pins)
      : nodes_(nodes), requirements_(requirements), pins_(pins), positions_(nodes.size()) {}

  Graph Build() {
    std::map<std::string, size_t> by_key;
    for (size_t index : ListInstalled(nodes_)) {
      RecordPin(nodes_[index]);
      by_key[UrlKey(nodes_[index].location.identity)] = index;
    }
    for (size_t position = 0; const auto& [key, index] : by_key) positions_[index] = position++;

    for (const auto& [key, index] : by_key) AddPackage(key, nodes_[index]);
    for (size_t index = kProjectNode + 1; index < nodes_.size(); ++index) {
      if (nodes_[index].is_overridden) {
        RecordOverride(nodes_[index]);
      } else if (!positions_[index]) {
        RecordUnified(nodes_[index]);
      }
    }

    graph_.lock.specifications = requirements_.specifications;
    graph_.lock.roots = EdgesOf(nodes_[kProjectNode]);
    graph_.lock.LinkOrigins();
    return std::move(graph_);
  }

 private:
  Edges EdgesOf(const Node& node) const {
    Edges edges = node.dependencies;
    for (auto& [alias, target] : edges) target = *positions_[Effective(nodes_, target)];
    return edges;
  }

  void AddPackage(const std::string& key, Node& node) {
    Package& package = node.loaded->package;
    Manifest& manifest = package.manifest;
    graph_.lock.packages.push_back({key, manifest.name, manifest.version, manifest.source, package.digest,
                                    EdgesOf(node), std::move(package.native_json), std::move(manifest.native)});
    graph_.lock.packages.back().test_aliases = package.test_aliases;
    graph_.lock.packages.back().member = node.loaded->member;
    graph_.trees.push_back(std::move(package.tree));
  }

  void RecordPin(const Node& node) {
    const Location& location = node.location;
    Lock& lock = graph_.lock;
    if (location.kind == Location::Kind::kGit) lock.git[location.identity] = node.commit;
    if (!node.loaded->tag.empty()) lock.tags[location.identity] = node.loaded->tag;
    if (location.kind == Location::Kind::kArchive && location.inner.empty()) {
      const Manifest& manifest = node.loaded->package.manifest;
      lock.archives.push_back({location.identity, node.loaded->integrity, manifest.name, manifest.version});
    }
  }

  /// The commit of what was replaced stays locked, so that dropping the override returns to it.
  void RecordOverride(const Node& node) {
    LockedOverride& entry = graph_.lock.overrides[node.name];
    entry.request = requirements_.overrides.at(node.name);
    entry.package = *positions_[*node.replacement];

    const std::string& identity = node.location.identity;
    if (identity == nodes_[*node.replacement].location.identity) return;
    entry.replaces.insert(std::ranges::upper_bound(entry.replaces, identity), identity);
    if (auto pin = pins_.commits.find(identity); pin != pins_.commits.end()) graph_.lock.git[identity] = pin->second;
  }

  void RecordUnified(const Node& node) {
    const std::string& identity = node.location.identity;
    if (node.location.kind == Location::Kind::kGit) graph_.lock.git[identity] = node.commit;
    graph_.lock.unified[identity] = {node.name, node.version ? node.version->Text() : "", node.requests,
                                     node.replacement ? positions_[*node.replacement] : std::nullopt};
  }

  Nodes& nodes_;
  const Requirements& requirements_;
  const Pins& pins_;
  std::vector<std::optional<size_t>> positions_;
  Graph graph_;
};

/// The names of the packages from which these nodes take a library, on any target.
std::set<std::string> ListSuppliers(const Nodes& nodes, const std::vector<size_t>& indices) {
  std::set<std::string> names;
  for (size_t index : indices) {
    const std::optional<Loaded>& loaded = nodes[index].loaded;
    if (!loaded) continue;
    const std::optional<Native>& native = loaded->package.manifest.native;
    if (!native) continue;

    for (const Artifact& artifact : native->artifacts) {
      for (const SuppliedLibrary& library : artifact.supplied) names.insert(library.package);
    }
  }
  return names;
}

/// Takes back what an earlier call did. A null `names` stands for every package.
void UnifyNamed(Nodes& nodes, const std::set<std::string>* names) {
  // A name alone does not make two packages one: anybody can publish a higher version under somebody else's name.
  std::map<std::string, std::vector<size_t>> releases;
  for (size_t index = kProjectNode + 1; index < nodes.size(); ++index) {
    Node& node = nodes[index];
    if (!node.is_overridden) node.replacement.reset();
    if (names != nullptr && !names->contains(node.name)) continue;

    std::string source = SourceOf(node.location.request);
    if (source.empty() || !node.version || node.is_overridden || node.is_replacement) continue;
    releases[source + "\n" + node.location.inner + "\n" + (IsMadeUpName(node.name) ? "" : node.name)].push_back(index);
  }

  // Highest first, so that each run of compatible versions begins with the one that it moves to.
  for (auto& [package, indices] : releases) {
    std::ranges::stable_sort(indices, std::ranges::greater(), [&](size_t index) { return *nodes[index].version; });
    size_t highest = indices.front();
    for (size_t index : indices) {
      if (!AreCompatible(*nodes[index].version, *nodes[highest].version)) highest = index;
      if (*nodes[index].version < *nodes[highest].version) nodes[index].replacement = highest;
    }
  }
}

}  // namespace

void Unify(Nodes& nodes) {
  UnifyNamed(nodes, nullptr);
}

void UnifySuppliers(Nodes& nodes) {
  std::vector<size_t> all(nodes.size());
  std::iota(all.begin(), all.end(), 0);
  std::set<std::string> names = ListSuppliers(nodes, all);

  // A binding that is itself left out has no say, since the next resolution will not read it.
  for (bool has_shrunk = !names.empty(); has_shrunk;) {
    UnifyNamed(nodes, &names);
    std::set<std::string> needed = ListSuppliers(nodes, ListInstalled(nodes));
    has_shrunk = std::erase_if(names, [&](const std::string& name) { return !needed.contains(name); }) > 0;
  }
}

std::vector<size_t> ListInstalled(const Nodes& nodes) {
  // The lock names each override's package, even if only a version that `unify` left out has asked for it.
  std::vector<size_t> pending;
  for (size_t index = 0; index < nodes.size(); ++index) {
    if (nodes[index].is_replacement) pending.push_back(index);
  }
  pending.push_back(kProjectNode);

  std::vector<size_t> order;
  std::vector<bool> seen(nodes.size());
  while (!pending.empty()) {
    size_t index = Effective(nodes, pending.back());
    pending.pop_back();
    if (seen[index]) continue;

    seen[index] = true;
    if (index != kProjectNode) order.push_back(index);
    const Edges& edges = nodes[index].dependencies;
    for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) pending.push_back(edge->second);
  }
  return order;
}

Graph LayOut(Nodes& nodes, const Requirements& requirements, const Loader& loader) {
  Graph graph = LockBuilder(nodes, requirements, loader.pins()).Build();
  graph.lock.compiler = loader.level();
  return graph;
}

}  // namespace august::pkg
