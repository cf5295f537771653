#include "pkg/graph/outdated.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "support/parallel.h"

namespace august::pkg {
namespace {

using Tags = std::vector<std::string>;

/// What a series of tags is named after: `geo` for the prefixes `geo/v`, `geo-` and `geo@`; nothing for `v`.
std::string_view SeriesName(std::string_view prefix) {
  constexpr std::string_view kSeparators = "/-_@";
  auto ends_with_separator = [&](std::string_view text) {
    return !text.empty() && kSeparators.find(text.back()) != std::string_view::npos;
  };

  std::string_view shorter = prefix.substr(0, prefix.size() - 1);
  if (prefix.ends_with('v') && (shorter.empty() || ends_with_separator(shorter))) prefix = shorter;
  if (ends_with_separator(prefix)) prefix.remove_suffix(1);
  return prefix;
}

/// The prefix of the series with one of these names that has the latest release.
std::optional<std::string> FindSeries(const Tags& tags, const std::vector<std::string>& names) {
  std::optional<VersionTag> latest;
  for (const std::string& text : tags) {
    std::optional<VersionTag> tag = ParseVersionTag(text);
    if (!tag || std::ranges::count(names, SeriesName(tag->prefix)) == 0) continue;
    if (!latest || tag->version > latest->version) latest = tag;
  }
  return latest ? std::optional(latest->prefix) : std::nullopt;
}

/// The names that a package's own series may have.
std::vector<std::string> OwnNames(const Request& request, const std::string& package_name) {
  std::vector<std::string> names;
  for (const std::string& name : {request.folder, package_name}) {
    if (!name.empty()) names.insert(names.end(), {name, name.substr(name.rfind('/') + 1)});
  }
  if (request.folder.empty()) names.emplace_back("");
  return names;
}

/// The tag that a branch or a commit stands at, as far as versions go; empty if the package has no releases.
std::string EquivalentTag(const Request& request, const LockedPackage& package, const Tags& tags,
                          const Tags& tags_here) {
  bool has_version = !IsMadeUpName(package.name);
  std::optional<std::string> prefix = FindSeries(tags, OwnNames(request, package.name));

  // A folder with no tags of its own may be released with the whole repository. Then its version is among those tags.
  if (!prefix) {
    prefix = FindSeries(tags, {""});
    if (!prefix || (has_version && std::ranges::count(tags, *prefix + package.version) == 0)) return "";
  }
  if (has_version) return *prefix + package.version;

  Tags releases_here = LaterReleases(*prefix + "0.0.0", tags_here);
  return releases_here.empty() ? *prefix + "0.0.0" : releases_here.back();
}

Result<void> AskOrigin(const Request& request, Loader& loader, Outdated& entry) {
  const LockedPackage& package = *entry.package;
  std::string current = request.version;
  Tags tags_here;
  Tags tags = AUG_TRY(ListVersions(request, loader));

  if (request.kind == Request::Kind::kGit) {
    std::optional<Reference> now =
        IsCommit(request.revision) ? std::nullopt : AUG_TRY(loader.git().FindReference(request));
    if (now && now->commit != package.commit) entry.moved_to = now->commit;

    for (const Reference& tag : AUG_TRY(loader.git().ListTags(request.repository))) {
      if (tag.commit == package.commit) tags_here.push_back(tag.ShortName());
    }
    bool is_release = ParseVersionTag(request.revision) && (!now || now->is_tag());
    current = is_release ? request.revision : EquivalentTag(request, package, tags, tags_here);
  }

  entry.newer = LaterReleases(current, tags);
  std::erase_if(entry.newer, [&](const std::string& tag) { return std::ranges::count(tags_here, tag) > 0; });
  if (!entry.newer.empty()) entry.newest_request = WithVersion(request, entry.newer.back());
  return {};
}

}  // namespace

Result<Tags> ListVersions(const Request& request, Loader& loader) {
  if (request.kind == Request::Kind::kNpm) return loader.registry().ListVersions(request.name);

  Tags tags;
  for (const Reference& tag : AUG_TRY(loader.git().ListTags(request.repository))) {
    if (IsRevision(tag.ShortName())) tags.push_back(tag.ShortName());
  }
  return tags;
}

Result<std::string> FindNewestRelease(const Request& request, Loader& loader) {
  Tags tags = AUG_TRY(ListVersions(request, loader));
  std::optional<std::string> prefix = FindSeries(tags, OwnNames(request, ""));
  if (!prefix) prefix = FindSeries(tags, {""});

  Tags releases = LaterReleases(prefix.value_or("") + "0.0.0", tags);
  return releases.empty() ? "" : releases.back();
}

Result<OutdatedReport> FindOutdated(const Lock& lock, const Path& root) {
  // By request, so that the packages of one repository stand together.
  std::map<std::string, Outdated> by_request;
  for (const LockedPackage& package : lock.packages) {
    if (!package.request.empty() && !package.request.starts_with("file:")) by_request[package.request] = {&package};
  }
  for (const auto& [alias, index] : lock.roots) {
    auto entry = by_request.find(lock.packages[index].request);
    auto unified = lock.unified.find(lock.specifications.at(alias));
    bool is_as_asked = lock.specifications.at(alias) == lock.packages[index].request || unified != lock.unified.end();
    if (entry != by_request.end() && is_as_asked) entry->second.aliases.push_back(alias);
  }

  for (const LockedPackage& member : lock.packages) {
    if (member.member.empty()) continue;
    for (const auto& [alias, index] : member.dependencies) {
      auto entry = by_request.find(lock.packages[index].request);
      if (entry == by_request.end() || !entry->second.declared_in.empty()) continue;
      bool is_shared = !entry->second.aliases.empty();
      entry->second.declared_in = is_shared ? root : root / member.member;
      if (!is_shared) entry->second.aliases.push_back(alias);
    }
  }

  std::vector<Outdated> entries;
  for (auto& [request, entry] : by_request) entries.push_back(std::move(entry));
  std::vector<Result<void>> outcomes(entries.size());
  Settings settings = AUG_TRY(LoadSettings());
  Loader loader(settings, {root, lock.compiler});
  AUG_TRY(ParallelFor(entries.size(), loader.parallelism(), [&](size_t index) -> Result<void> {
    outcomes[index] = AskOrigin(AUG_TRY(ParseRequest(entries[index].package->request)), loader, entries[index]);
    return {};
  }));

  OutdatedReport report;
  std::set<std::string> said;
  for (size_t index = 0; index < entries.size(); ++index) {
    if (!outcomes[index]) {
      if (said.insert(outcomes[index].error().Render()).second) report.failures.push_back(outcomes[index].TakeError());
    } else if (!entries[index].moved_to.empty() || !entries[index].newer.empty()) {
      report.packages.push_back(std::move(entries[index]));
    }
  }
  return report;
}

}  // namespace august::pkg
