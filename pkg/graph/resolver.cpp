#include "pkg/graph/resolver.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "pkg/graph/nodes.h"
#include "pkg/project/workspace.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

/// The version that a request itself states.
std::optional<Version> VersionAskedFor(const Request& request) {
  if (request.kind == Request::Kind::kNpm) return ParseVersion(request.version);
  std::optional<VersionTag> tag = ParseVersionTag(request.revision);
  return tag ? std::optional(tag->version) : std::nullopt;
}

class Resolver {
 public:
  Resolver(const Requirements& requirements, Loader& loader) : requirements_(requirements), loader_(loader) {
    nodes_.push_back({.location = ProjectLocation(requirements.root), .requests = requirements.specifications});
  }

  Result<Graph> Run() {
    AUG_TRY(Follow(kProjectNode));
    for (size_t begin = 1; begin < nodes_.size();) {
      std::vector<size_t> level(nodes_.size() - begin);
      std::iota(level.begin(), level.end(), begin);
      begin = nodes_.size();

      AUG_TRY(ForEach(level, &Resolver::Describe));
      for (size_t index : level) AUG_TRY(nodes_[index].is_overridden ? Replace(index) : Follow(index));
    }
    if (missing_) return *missing_;

    // What the last lock left out may be wanted now, and reading that may show another supplier.
    while (true) {
      requirements_.unify ? Unify(nodes_) : UnifySuppliers(nodes_);
      std::vector<size_t> unread = ListInstalled(nodes_);
      std::erase_if(unread, [&](size_t index) { return nodes_[index].loaded.has_value(); });
      if (unread.empty()) break;

      AUG_TRY(ForEach(unread, &Resolver::LoadAsDescribed));
      if (missing_) return *missing_;
    }

    std::vector<std::string> downgrades = ListDowngrades();
    Graph graph = LayOut(nodes_, requirements_, loader_);
    graph.downgrades = std::move(downgrades);
    return graph;
  }

 private:
  std::string LabelOf(const Node& node) const {
    if (node.loaded) return node.loaded->package.Label();
    return node.version ? fmt::format("{}@{}", node.name, node.version->Text()) : node.name;
  }

  /// `first` is the request by which the project itself starts the chain, if `node` is the project.
  std::string ChainTo(size_t node, const std::string& last, std::string first = "") const {
    std::vector<std::string> steps = {last};
    if (first.empty()) first = last;
    for (; node != kProjectNode; node = nodes_[node].requesters.front()) {
      if (!nodes_[node].is_overridden) steps.push_back(LabelOf(nodes_[node]));
      first = nodes_[node].location.identity;
    }

    if (first.starts_with("file:")) first = PathRequest(first.substr(first.find(':') + 1));
    auto asker = requirements_.askers.find(first);
    steps.push_back(asker == requirements_.askers.end() ? requirements_.label : asker->second.first);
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

  /// Takes a step for each of these nodes, in parallel. The first failure ends the resolution, except that what is not
  /// cached is gathered into one list.
  Result<void> ForEach(const std::vector<size_t>& indices, Result<void> (Resolver::*step)(Node&)) {
    bool are_at_hand =
        std::ranges::all_of(indices, [&](size_t index) { return loader_.IsAtHand(nodes_[index].location); });
    size_t threads = are_at_hand ? ThreadsForSmallJobs(indices.size()) : loader_.parallelism();
    AUG_TRY(ParallelFor(indices.size(), threads, [&](size_t position) {
      Node& node = nodes_[indices[position]];
      Result<void> outcome = (this->*step)(node);
      if (outcome) return outcome;

      node.failure = outcome.TakeError();
      return node.failure->code == "NATIVE_OFFLINE" ? Result<void>() : Result<void>(Blame(*node.failure, node));
    }));

    for (size_t index : indices) {
      if (!nodes_[index].failure) continue;
      if (!missing_) missing_ = OfflineError();
      missing_->causes.push_back(nodes_[index].failure->message);
    }
    return {};
  }

  bool IsOverridden(const Node& node) const {
    return !node.is_replacement && requirements_.overrides.contains(node.name);
  }

  /// Finds out a node's name, version and requests, fetching no more than that takes.
  Result<void> Describe(Node& node) {
    if (!requirements_.overrides.empty()) node.name = loader_.KnownName(node.location);
    node.version = VersionAskedFor(node.location.request);
    if (!IsOverridden(node) && !Recall(node)) AUG_TRY(Load(node));

    node.is_overridden = IsOverridden(node);
    return node.loaded && !node.is_overridden ? Admit(node) : Result<void>();
  }

  /// Describes a node from the lock, if a later version left it out last time.
  bool Recall(Node& node) const {
    const Pins& pins = loader_.pins();
    auto known = pins.unified.find(node.location.identity);
    auto commit = pins.commits.find(node.location.identity);
    bool is_pinned = commit != pins.commits.end() || node.location.kind == Location::Kind::kArchive;
    if (known == pins.unified.end() || !is_pinned) return false;

    node.name = known->second.name;
    node.version = ParseVersion(known->second.version);
    node.requests = known->second.requests;
    if (commit != pins.commits.end()) node.commit = commit->second;
    return true;
  }

  Result<void> Load(Node& node) {
    node.loaded = AUG_TRY(loader_.Load(node.location));
    const Package& package = node.loaded->package;
    node.name = package.manifest.name;
    if (!IsMadeUpName(node.name)) node.version = ParseVersion(package.manifest.version);
    node.commit = node.loaded->commit;
    node.requests = package.dependencies;
    return {};
  }

  Result<void> Admit(Node& node) {
    AUG_TRY(loader_.Vet(node.location, *node.loaded));
    return CheckCompilerRequirement(node.loaded->package.manifest.compiler);
  }

  Result<void> LoadAsDescribed(Node& node) {
    Requests described = node.requests;
    AUG_TRY(Load(node));
    if (node.requests == described) return Admit(node);
    return Error("PACKAGE_LOCK", "it asks for other packages than the lock says")
        .Help("if the lock was edited by hand, restore it; `august-pkg update` locks what is there now");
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

  Result<void> Follow(size_t index) {
    Node& node = nodes_[index];
    for (const auto& [alias, text] : node.requests) {
      Result<Location> location = Locate(text, node.location, node.commit, requirements_.root);
      if (!location) {
        auto asker = requirements_.askers.find(text);
        std::string name = index == kProjectNode && asker != requirements_.askers.end() ? asker->second.second : alias;
        return location.TakeError()
            .Cause("needed by " + ChainTo(index, name, text))
            .Context(fmt::format("cannot install `{}`", name));
      }
      node.dependencies[alias] = AUG_TRY(Intern(location.Take(), index));
    }
    return {};
  }

  Result<void> Replace(size_t index) {
    Node& node = nodes_[index];
    const std::string& request = requirements_.overrides.at(node.name);
    Result<Location> location = Locate(request, nodes_[kProjectNode].location, "", requirements_.root);
    if (!location) return location.TakeError().Context(fmt::format("cannot override `{}`", node.name));

    // A node of its own, even if the same identity was also asked for directly and has been passed over.
    auto known = indices_.find(location->identity);
    if (known != indices_.end() && nodes_[known->second].is_overridden) indices_.erase(known);

    ++replaced_count_;
    node.replacement = AUG_TRY(Intern(location.Take(), index));
    nodes_[*node.replacement].is_replacement = true;
    return {};
  }

  std::vector<std::string> ListDowngrades() const {
    std::vector<std::string> downgrades;
    for (const Node& node : nodes_) {
      if (!node.is_overridden || !node.version) continue;
      const std::optional<Version>& given = nodes_[*node.replacement].version;
      if (!given || *given >= *node.version) continue;

      downgrades.push_back(fmt::format("the override of `{}` gives {}, where {} is asked for: {}", node.name,
                                       given->Text(), node.version->Text(),
                                       ChainTo(node.requesters.front(), node.location.identity)));
    }
    return downgrades;
  }

  const Requirements& requirements_;
  Loader& loader_;
  Nodes nodes_;
  std::unordered_map<std::string, size_t> indices_;
  size_t replaced_count_ = 0;
  std::optional<Error> missing_;
};

}  // namespace

Requirements RequirementsOf(const Project& project) {
  Requirements requirements{project.root, project.Label(), project.specifications, project.config.overrides,
                            project.config.unify};
  for (const Project& member : project.members) {
    for (const auto& [alias, request] : member.specifications) {
      requirements.askers.try_emplace(LockedSpelling(member, request), member.membership.path, alias);
    }
  }
  return requirements;
}

Result<Graph> Resolve(const Requirements& requirements, Loader& loader) {
  return Resolver(requirements, loader).Run();
}

}  // namespace august::pkg
