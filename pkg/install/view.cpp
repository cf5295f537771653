#include "pkg/install/view.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>

#include "pkg/graph/loader.h"
#include "pkg/project/workspace.h"

namespace august::pkg {
namespace {

class Viewer {
 public:
  Viewer(const Lock& lock, const Project& project, const ViewOptions& options)
      : lock_(lock), project_(project), options_(options) {
    for (const auto& [alias, package] : lock.roots) by_request_[lock.specifications.at(alias)] = package;
  }

  Result<Lock> View() {
    view_ = {.compiler = lock_.compiler, .git = lock_.git, .generation = lock_.generation, .native = lock_.native};
    AUG_TRY(AddRoots());

    // Following a package's edges appends to the list.
    for (size_t index = 0; index < view_.packages.size(); ++index) {
      Edges edges = AUG_TRY(sources_[index].member != nullptr ? FollowMember(*sources_[index].member)
                                                              : FollowLocked(*sources_[index].locked));
      view_.packages[index].dependencies = std::move(edges);
    }
    KeepSettings();
    return std::move(view_);
  }

 private:
  /// Where an entry of the view came from: one of these.
  struct Source {
    const LockedPackage* locked = nullptr;
    const Project* member = nullptr;
  };

  Result<void> AddRoots() {
    for (const Project& member : project_.members) {
      view_.roots[member.membership.path] = AUG_TRY(AddMember(member.membership.path));
      view_.specifications[member.membership.path] = PathRequest(member.membership.path);
    }

    for (const auto& [alias, request] : project_.specifications) {
      bool is_for_tests = project_.test_aliases.contains(alias) || project_.config.test_packages.contains(alias);
      bool is_a_members = project_.is_workspace_root() && alias == UrlKey(request);
      if (is_a_members || (is_for_tests && !options_.test_packages)) continue;
      view_.roots[alias] = AUG_TRY(Follow(project_, alias, request));
      view_.specifications[alias] = request;
    }
    return {};
  }

  Result<size_t> Follow(const Project& asker, const std::string& alias, const std::string& request) {
    std::string text = LockedSpelling(asker, request);
    if (auto locked = by_request_.find(text); locked != by_request_.end()) return AddLocked(locked->second);

    Error stale = StaleLockError(fmt::format("the request for `{}` has changed", alias));
    if (!text.starts_with("./") || LockRootOf(asker.workspace / text) != asker.workspace) return stale;
    return AddNeededMember(text.substr(2));
  }

  Result<Edges> FollowMember(const Project& member) {
    // Only the project's own tests are built, and for the root those are every member's.
    Edges edges;
    for (const auto& [alias, request] : member.specifications) {
      if (member.test_aliases.contains(alias) && !(project_.is_workspace_root() && options_.test_packages)) continue;
      edges[alias] = AUG_TRY(Follow(member, alias, request));
    }
    return edges;
  }

  Result<Edges> FollowLocked(const LockedPackage& package) {
    Edges edges;
    for (const auto& [alias, index] : package.dependencies) edges[alias] = AUG_TRY(AddLocked(index));
    return edges;
  }

  Result<size_t> AddLocked(size_t index) {
    const LockedPackage& package = lock_.packages[index];
    if (!package.member.empty()) return places_[index] = AUG_TRY(AddNeededMember(package.member));

    auto [place, is_new] = places_.emplace(index, view_.packages.size());
    if (is_new) {
      view_.packages.push_back(package);
      sources_.push_back({.locked = &package});
    }
    return place->second;
  }

  Result<size_t> AddNeededMember(const std::string& path) {
    size_t place = AUG_TRY(AddMember(path));
    const Project& member = *sources_[place].member;
    if (!member.is_library) {
      return Error("PACKAGE", fmt::format("the member `{}` is an application, and cannot be a dependency", path))
          .Help("move what is needed of it into a library");
    }

    // What lies behind a link is not watched, so a build would miss an edit there.
    if (Result<void> real = CheckLinkedFolders(member.tree, member.manifest, member.source); !real) {
      return real.TakeError().Context(fmt::format("cannot use the member `{}`", path));
    }
    if (options_.artifacts && member.unbuilt) return *member.unbuilt;
    if (!member.compiler_requirement.empty()) AUG_TRY(CheckCompilerRequirement(member.compiler_requirement));
    return place;
  }

  Result<size_t> AddMember(const std::string& path) {
    auto [place, is_new] = member_places_.emplace(path, view_.packages.size());
    if (!is_new) return place->second;

    const Project& member = *AUG_TRY(FindMember(path));
    view_.packages.push_back({.key = UrlKey("file:" + path),
                              .name = member.name.empty() ? path : member.name,
                              .version = member.name.empty() ? "0.0.0" : member.version,
                              .source = member.source,
                              .digest = DigestSources(member.tree, member.source),
                              .native_json = member.native ? member.manifest["native"] : Json(),
                              .native = member.native,
                              .test_aliases = {member.test_aliases.begin(), member.test_aliases.end()},
                              .member = path});
    sources_.push_back({.member = &member});
    return place->second;
  }

  Result<const Project*> FindMember(const std::string& path) {
    std::span<const Project> known = project_.is_workspace_root() ? std::span(project_.members) : options_.members;
    auto found = std::ranges::find(known, path, [](const Project& member) { return member.membership.path; });
    if (found != known.end()) return &*found;

    Result<Project> member = LoadProject(project_.lock_root() / path, options_.watch);
    if (!member) return SeenFrom(member.TakeError(), (project_.lock_root() / path / "").native());
    if (member->workspace != project_.workspace) return StaleLockError(fmt::format("`{}` is not a member", path));
    return &loaded_.emplace_back(member.Take());
  }

  /// The overrides and unified requests that lead into the view.
  void KeepSettings() {
    for (const auto& [name, entry] : lock_.overrides) {
      if (!places_.contains(entry.package)) continue;
      view_.overrides[name] = {entry.request, places_[entry.package], entry.replaces};
    }
    for (const auto& [identity, request] : lock_.unified) {
      if (!request.package || !places_.contains(*request.package)) continue;
      view_.unified[identity] = {request.name, request.version, request.requests, places_[*request.package]};
    }
    for (const LockedArchive& archive : lock_.archives) {
      if (std::ranges::count(view_.packages, archive.request, &LockedPackage::request) > 0)
        view_.archives.push_back(archive);
    }
  }

  const Lock& lock_;
  const Project& project_;
  const ViewOptions& options_;
  std::map<std::string, size_t> by_request_;

  Lock view_;
  std::vector<Source> sources_;
  /// Places in the view, by place in the lock and by a member's path.
  std::map<size_t, size_t> places_;
  std::map<std::string, size_t> member_places_;
  std::deque<Project> loaded_;
};

}  // namespace

bool NeedsView(const Project& project) {
  return !project.workspace.empty() || !project.test_aliases.empty();
}

Result<Lock> ViewOf(const Lock& lock, const Project& project, const ViewOptions& options) {
  return NeedsView(project) ? Viewer(lock, project, options).View() : lock;
}

}  // namespace august::pkg
