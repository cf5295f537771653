#include "pkg/graph/resolver.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "support/parallel.h"

namespace august::pkg {
namespace {

/// The project is node 0.
constexpr size_t kProject = 0;

struct Node {
  Location location;
  /// The nodes that asked for it, the first by a shortest way.
  std::vector<size_t> requesters;
  /// Whether an override names it, in which case no other replaces it.
  bool is_replacement = false;

  std::optional<Loaded> loaded;
  std::optional<Error> failure;
  /// The name of the override that stands in for it, and that override's node.
  std::string overridden;
  size_t replacement = 0;
  Edges dependencies;
};

class Resolver {
 public:
  Resolver(const Project& project, Loader& loader) : project_(project), loader_(loader) {
    nodes_.push_back({ProjectLocation(project.root)});
  }

  Result<Graph> Run() {
    AUG_TRY(Follow(kProject, project_.specifications));
    for (size_t begin = 1; begin < nodes_.size();) {
      size_t end = nodes_.size();
      AUG_TRY(LoadLevel(begin, end));
      for (; begin < end; ++begin) AUG_TRY(Expand(begin));
    }
    if (missing_) return *missing_;
    return Finish();
  }

 private:
  std::string ChainTo(size_t node, const std::string& last) const {
    std::vector<std::string> steps = {last};
    for (; node != kProject; node = nodes_[node].requesters.front()) {
      if (nodes_[node].overridden.empty()) steps.push_back(nodes_[node].loaded->package.Label());
    }
    steps.push_back(project_.Label());
    std::reverse(steps.begin(), steps.end());
    return ChainText(std::move(steps));
  }

  Error Blame(Error error, const Node& node) const {
    constexpr size_t kShownChains = 5;
    if (error.code == "INTERRUPTED") return error;
    const std::string& identity = node.location.identity;
    for (size_t index = 0; index < std::min(node.requesters.size(), kShownChains); ++index) {
      error.causes.push_back("needed by " + ChainTo(node.requesters[index], identity));
    }
    return std::move(error).Context(fmt::format("cannot install `{}`", identity));
  }

  Result<size_t> Intern(Location location, size_t requester) {
    auto [entry, is_new] = indices_.emplace(location.identity, nodes_.size());
    if (is_new && nodes_.size() - replaced_count_ > kPackageLimit) {
      return Error("PACKAGE", fmt::format("the project needs more than the limit of {} packages", kPackageLimit))
          .Cause("the first one too many is " + ChainTo(requester, location.identity));
    }
    if (is_new) nodes_.push_back({std::move(location)});
    nodes_[entry->second].requesters.push_back(requester);
    return entry->second;
  }

  Result<void> Follow(size_t index, const Requests& requests) {
    Node& node = nodes_[index];
    for (const auto& [alias, text] : requests) {
      Result<Location> location = Locate(text, node.location, node.loaded ? node.loaded->commit : "", project_.root);
      if (!location) {
        return location.TakeError()
            .Cause("needed by " + ChainTo(index, alias))
            .Context(fmt::format("cannot install `{}`", alias));
      }
      node.dependencies[alias] = AUG_TRY(Intern(location.Take(), index));
    }
    return {};
  }

  bool IsOverridden(const Node& node, const std::string& name) const {
    return !node.is_replacement && project_.config.overrides.contains(name);
  }

  Result<void> LoadLevel(size_t begin, size_t end) {
    bool all_local = std::all_of(nodes_.begin() + begin, nodes_.begin() + end,
                                 [](const Node& node) { return node.location.kind == Location::Kind::kFolder; });
    return ParallelFor(end - begin, all_local ? ProcessorCount() : loader_.parallelism(), [&](size_t offset) {
      Node& node = nodes_[begin + offset];
      std::string name = project_.config.overrides.empty() ? "" : loader_.KnownName(node.location);
      if (!IsOverridden(node, name)) {
        Result<Loaded> loaded = loader_.Load(node.location);
        if (loaded) {
          node.loaded = loaded.Take();
          name = node.loaded->package.manifest.name;
        } else {
          node.failure = loaded.TakeError();
        }
      }
      if (IsOverridden(node, name)) node.overridden = name;
      return Result<void>();
    });
  }

  Result<void> Expand(size_t index) {
    Node& node = nodes_[index];
    if (!node.overridden.empty()) return Replace(index);
    if (node.failure && node.failure->code == "NATIVE_OFFLINE") {
      if (!missing_) missing_ = OfflineError();
      missing_->causes.push_back(node.failure->message);
      return {};
    }
    if (node.failure) return Blame(*node.failure, node);
    const Package& package = node.loaded->package;
    if (Result<void> admitted = CheckCompilerRequirement(package.manifest.compiler); !admitted) {
      return Blame(admitted.TakeError(), node);
    }
    return Follow(index, package.dependencies);
  }

  Result<void> Replace(size_t index) {
    Node& node = nodes_[index];
    const std::string& request = project_.config.overrides.at(node.overridden);
    Result<Location> location = Locate(request, nodes_[kProject].location, "", project_.root);
    if (!location) return location.TakeError().Context(fmt::format("cannot override `{}`", node.overridden));
    ++replaced_count_;
    // A node of its own, even if the same identity was also asked for directly and has been passed over.
    std::string identity = location->identity;
    auto known = indices_.find(identity);
    if (known != indices_.end() && !nodes_[known->second].overridden.empty()) indices_.erase(known);
    node.replacement = AUG_TRY(Intern(location.Take(), index));
    nodes_[node.replacement].is_replacement = true;
    return {};
  }

  size_t Effective(size_t index) const { return nodes_[index].overridden.empty() ? index : nodes_[index].replacement; }

  /// The nodes to install, depth first in the order of aliases, which is the order of the lock's archives.
  std::vector<size_t> VisitOrder() const {
    std::vector<size_t> order;
    std::vector<bool> seen(nodes_.size());
    for (std::vector<size_t> pending = {kProject}; !pending.empty();) {
      size_t index = Effective(pending.back());
      pending.pop_back();
      if (seen[index]) continue;
      seen[index] = true;
      if (index != kProject) order.push_back(index);
      const Edges& edges = nodes_[index].dependencies;
      for (auto edge = edges.rbegin(); edge != edges.rend(); ++edge) pending.push_back(edge->second);
    }
    return order;
  }

  void RecordPin(const Node& node, Lock& lock) const {
    const Location& location = node.location;
    if (location.kind == Location::Kind::kGit) lock.git[location.identity] = node.loaded->commit;
    if (location.kind == Location::Kind::kArchive && location.inner.empty()) {
      const Manifest& manifest = node.loaded->package.manifest;
      lock.archives.push_back({location.identity, node.loaded->integrity, manifest.name, manifest.version});
    }
  }

  /// The commit of what was replaced stays locked, so that dropping the override returns to it.
  void RecordOverride(const Node& node, size_t position, Lock& lock) const {
    LockedOverride& entry = lock.overrides[node.overridden];
    entry.request = project_.config.overrides.at(node.overridden);
    entry.package = position;
    const std::string& identity = node.location.identity;
    if (identity == nodes_[node.replacement].location.identity) return;
    entry.replaces.insert(std::upper_bound(entry.replaces.begin(), entry.replaces.end(), identity), identity);
    auto pin = loader_.pins().commits.find(identity);
    if (pin != loader_.pins().commits.end()) lock.git[identity] = pin->second;
  }

  Graph Finish() {
    Graph graph;
    Lock& lock = graph.lock;
    std::map<std::string, size_t> by_key;
    for (size_t index : VisitOrder()) {
      RecordPin(nodes_[index], lock);
      by_key[UrlKey(nodes_[index].location.identity)] = index;
    }
    std::vector<size_t> positions(nodes_.size());
    for (size_t position = 0; const auto& [key, index] : by_key) positions[index] = position++;
    auto edges_of = [&](const Node& node) {
      Edges edges = node.dependencies;
      for (auto& [alias, target] : edges) target = positions[Effective(target)];
      return edges;
    };
    for (const auto& [key, index] : by_key) {
      Package& package = nodes_[index].loaded->package;
      Manifest& manifest = package.manifest;
      lock.packages.push_back({key, manifest.name, manifest.version, manifest.source, package.digest,
                               edges_of(nodes_[index]), std::move(package.native_json), std::move(manifest.native)});
      graph.trees.push_back(std::move(package.tree));
    }
    for (const Node& node : nodes_) {
      if (!node.overridden.empty()) RecordOverride(node, positions[node.replacement], lock);
    }
    lock.compiler = loader_.level();
    lock.specifications = project_.specifications;
    lock.roots = edges_of(nodes_[kProject]);
    lock.LinkOrigins();
    return graph;
  }

  const Project& project_;
  Loader& loader_;
  /// Nodes never move.
  std::deque<Node> nodes_;
  std::unordered_map<std::string, size_t> indices_;
  size_t replaced_count_ = 0;
  std::optional<Error> missing_;
};

}  // namespace

Result<Graph> Resolve(const Project& project, Loader& loader) {
  return Resolver(project, loader).Run();
}

}  // namespace august::pkg
