#include "pkg/install/upgrade.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "pkg/graph/outdated.h"
#include "pkg/install/artifacts.h"
#include "pkg/project/alias.h"
#include "support/events.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

std::string VersionIn(const Request& request) {
  return request.kind == Request::Kind::kNpm ? request.version : request.revision;
}

class Chooser {
 public:
  Chooser(const Installer& installer, bool major)
      : requirements_(RequirementsOf(installer.owner())),
        loader_(installer.NewLoader()),
        targets_(installer.ListLockedTargets()),
        major_(major) {
    requirements_.specifications.clear();
    if (targets_.empty()) targets_.push_back(&TargetOf(installer.options()));
  }

  size_t parallelism() const { return loader_->parallelism(); }

  Result<void> Choose(Upgrade& upgrade) {
    Request request = AUG_TRY(ParseRequest(upgrade.from));
    std::vector<std::string> versions = AUG_TRY(ListVersions(request, *loader_));

    // A branch may be called `release-1.2`, and is for `update` to follow.
    if (request.kind == Request::Kind::kGit) {
      std::optional<Reference> reference = AUG_TRY(loader_->git().FindReference(request));
      if (reference && !reference->is_tag()) return {};
    }

    Version held = ParseVersionTag(VersionIn(request))->version;
    std::vector<std::string> later = LaterVersions(VersionIn(request), versions);
    for (auto version = later.rbegin(); version != later.rend() && upgrade.to.empty(); ++version) {
      std::string reason = ObjectToNumber(held, ParseVersionTag(*version)->version);
      if (!reason.empty() && std::ranges::count(upgrade.passed_over, reason, &Upgrade::PassedOver::reason) > 0)
        continue;

      std::string candidate = WithVersion(request, *version);
      if (reason.empty()) reason = AUG_TRY(ObjectToContents(upgrade.alias, candidate));
      if (reason.empty()) upgrade.to = candidate;
      if (!reason.empty()) upgrade.passed_over.push_back({*version, reason});
    }
    return {};
  }

 private:
  std::string ObjectToNumber(const Version& held, const Version& offered) const {
    if (!offered.prerelease.empty()) return "it is a prerelease";
    return major_ || AreCompatible(held, offered) ? "" : "it may break the project; `--major` takes it";
  }

  /// A release can lose a target through anything that it needs, so its whole graph is read.
  Result<std::string> ObjectToContents(const std::string& alias, const std::string& request) {
    Requirements requirements = requirements_;
    requirements.specifications[alias] = request;
    Result<Graph> graph = Resolve(requirements, *loader_);
    if (!graph && graph.error().code == "PACKAGE_COMPILER") return graph.error().causes.front();
    if (!graph) return graph.TakeError();

    for (const abi::Target* target : targets_) {
      for (const LockedPackage& package : graph->lock.packages) {
        if (!package.native || SelectArtifact(*package.native, *target)) continue;
        return fmt::format("it drops {}, for which `{}` has no usable artifact", target->triple, package.Label());
      }
    }
    return "";
  }

  Requirements requirements_;
  std::unique_ptr<Loader> loader_;
  std::vector<const abi::Target*> targets_;
  bool major_;
};

Result<void> ListCandidates(const Project& project, const std::vector<std::string>& aliases,
                            std::vector<Upgrade>& candidates) {
  for (const auto& [alias, text] : project.specifications) {
    // What a workspace's root and its members have from one another is upgraded where it is declared.
    bool is_url_import = alias == UrlKey(text) && !project.is_workspace_root();
    if (!IsDeclared(project, alias) && !is_url_import) continue;
    if (!aliases.empty() && std::ranges::count(aliases, alias) == 0) continue;
    bool has_version = ParseVersionTag(VersionIn(AUG_TRY(ParseRequest(text)))).has_value();

    if (has_version && IsDeclared(project, alias)) {
      candidates.push_back({project.membership.path, alias, text});
    } else if (has_version) {
      ReportNote(fmt::format("`{}` is imported by its URL, and stays; `august-pkg outdated` lists its releases", text));
    } else if (!aliases.empty()) {
      return Error("PACKAGE", fmt::format("`{}` does not ask for a version", alias))
          .Cause("its request is " + text)
          .Help("`august-pkg update` follows a branch, and `august-pkg add URL --latest` moves to the newest release");
    }
  }
  return {};
}

Result<std::vector<Upgrade>> ListAllCandidates(const Project& owner, const std::vector<std::string>& aliases) {
  std::vector<const Project*> projects = {&owner};
  for (const Project& member : owner.members) projects.push_back(&member);

  std::vector<std::string> known;
  std::vector<Upgrade> candidates;
  for (const Project* project : projects) {
    for (const auto& [alias, request] : project->specifications) known.push_back(alias);
    AUG_TRY(ListCandidates(*project, aliases, candidates));
  }
  for (const std::string& alias : aliases) {
    if (std::ranges::count(known, alias) == 0) return UnknownNameError(alias, known);
  }
  return candidates;
}

}  // namespace

Result<std::vector<Upgrade>> DeclareUpgrades(Installer& installer, const std::vector<std::string>& aliases,
                                             bool major) {
  std::vector<Upgrade> upgrades = AUG_TRY(ListAllCandidates(installer.owner(), aliases));
  Chooser chooser(installer, major);
  AUG_TRY(ParallelFor(upgrades.size(), chooser.parallelism(), [&](size_t index) -> Result<void> {
    Result<void> chosen = chooser.Choose(upgrades[index]);
    return chosen ? std::move(chosen)
                  : chosen.TakeError().Context(fmt::format("cannot upgrade `{}`", upgrades[index].alias));
  }));

  std::erase_if(upgrades, [](const Upgrade& upgrade) { return upgrade.to.empty() && upgrade.passed_over.empty(); });
  for (const Upgrade& upgrade : upgrades) {
    if (!upgrade.to.empty())
      AUG_TRY(installer.Declare(installer.owner().root / upgrade.member, upgrade.alias, upgrade.to));
  }
  return upgrades;
}

}  // namespace august::pkg
