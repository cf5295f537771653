#include "pkg/supply/remedy.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/graph/outdated.h"
#include "pkg/lock/native_parts.h"
#include "pkg/version/version.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// Each may cost a fetch. Past these, only the newest is tried.
constexpr size_t kReleasesTried = 20;

/// The word as a shell would need it typed.
std::string Quoted(const std::string& word) {
  constexpr char kPlain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-_./:@#%";
  return word.find_first_not_of(kPlain) == std::string::npos ? word : "'" + ReplaceAll(word, "'", "'\\''") + "'";
}

/// The alias by which the project's own code asks for the first package on the way that is not its own. Empty if only
/// an import's URL does.
std::string AliasOf(const Lock& lock, const std::vector<size_t>& way) {
  const Edges* edges = &lock.roots;
  size_t step = 0;
  for (; !lock.packages[way[step]].member.empty(); ++step) edges = &lock.packages[way[step]].dependencies;

  auto found = std::ranges::find_if(
      *edges, [&](const auto& edge) { return edge.second == way[step] && !edge.first.starts_with("url_"); });
  return found == edges->end() ? "" : found->first;
}

}  // namespace

RemedyFinder::RemedyFinder(const Materials& materials, const Settings& settings, Judge& judge, bool offline)
    : materials_(materials),
      judge_(judge),
      offline_(offline),
      loader_(settings, {materials.root, materials.lock.compiler}) {}

Remedy RemedyFinder::Find(const Advisory& advisory, const Material& material, std::optional<size_t> owner) {
  if (!owner) return {"", "build the project's own artifacts with a version that has the fix"};
  const Lock& lock = materials_.lock;
  const LockedPackage& package = lock.packages[*owner];

  Result<Request> request = ParseRequest(package.request);
  if (!request || request->kind == Request::Kind::kLocal) {
    return {"", fmt::format("`{}` is on this machine, so apply the fix there", package.name)};
  }
  bool is_release = request->kind == Request::Kind::kNpm || !materials_.all[*owner].tag.empty();
  if (!is_release && package.commit.starts_with(request->revision)) {
    return {"", fmt::format("`{}` is requested by its commit, so request one that has the fix", package.name)};
  }

  std::vector<size_t> way = Chains(lock, materials_.project).Way(*owner);
  std::string alias = AliasOf(lock, way);
  bool is_direct = std::ranges::count_if(way, [&](size_t step) { return lock.packages[step].member.empty(); }) == 1;
  if (!is_release) {
    std::string name = is_direct && !alias.empty() ? alias : package.name;
    return {"august-pkg update " + Quoted(name), fmt::format("that helps once `{}` has the fix", request->revision)};
  }

  std::string upgrade = alias.empty() ? "" : "august-pkg upgrade --major " + alias;
  Result<std::string> clear = FindClearRelease(advisory, material, *request);
  if (!clear) return {upgrade, fmt::format("later releases of `{}` could not be looked at", package.name)};
  if (clear->empty()) return {"", fmt::format("no release of `{}` has the fix yet", package.name)};

  if (lock.overrides.contains(package.name))
    return {"", fmt::format("make the override of `{}` \"{}\"", package.name, *clear)};
  if (!is_direct) {
    return {upgrade, fmt::format("if no upgrade brings the fix, put `\"{}\": \"{}\"` under `overrides` in `main.yaml`",
                                 package.name, *clear)};
  }
  if (alias.empty()) return {"", fmt::format("import from \"{}\" instead", *clear)};

  // The request may be the root's or that of several members, and `upgrade` moves them all.
  if (materials_.is_in_workspace) return {upgrade, fmt::format("the first release with the fix is `{}`", *clear)};
  return {fmt::format("august-pkg add {} --as {}", Quoted(*clear), alias)};
}

Result<std::string> RemedyFinder::FindClearRelease(const Advisory& advisory, const Material& material,
                                                   const Request& current) {
  if (offline_) return OfflineError();

  bool is_npm = current.kind == Request::Kind::kNpm;
  std::vector<std::string> later =
      LaterReleases(is_npm ? current.version : current.revision, AUG_TRY(ListVersions(current, loader_)));
  if (material.kind != Material::Kind::kPackage && later.size() > kReleasesTried)
    later.erase(later.begin() + kReleasesTried - 1, later.end() - 1);

  for (const std::string& name : later) {
    std::string text =
        is_npm ? fmt::format("npm:{}@{}", current.name, name) : GitRequestText(current, current.folder, name);
    if (AUG_TRY(IsClear(advisory, material, AUG_TRY(ParseRequest(text))))) return text;
  }
  return "";
}

Result<bool> RemedyFinder::IsClear(const Advisory& advisory, const Material& material, const Request& release) {
  auto is_clear_at = [&](const std::string& version, const std::string& tag) {
    Material other = material;
    other.version = other.url.version = version;
    other.tag = tag;
    other.commit.clear();

    // A Debian package's source has moved with it.
    std::string source = other.url.Qualifier("upstream");
    if (!source.empty()) other.url.qualifiers["upstream"] = source.substr(0, source.find('@'));
    return judge_.Weigh(advisory, other).kind == Verdict::Kind::kClear;
  };

  if (material.kind == Material::Kind::kPackage) {
    if (release.kind == Request::Kind::kNpm) return is_clear_at(release.version, "");
    return is_clear_at(ParseVersionTag(release.revision)->version.Text(), release.revision);
  }

  if (!natives_.contains(release.text)) {
    Location location = AUG_TRY(Locate(release.text, ProjectLocation(materials_.root), "", materials_.root));
    natives_[release.text] = AUG_TRY(loader_.Load(location)).package.native_json;
  }

  // An id that is a package URL may end in the version.
  auto unversioned = [](const std::string& id) { return id.substr(0, id.find('@', id.rfind('/'))); };
  return std::ranges::all_of(ListNativeParts(natives_[release.text]), [&](const NativePart& part) {
    return unversioned(part.id) != unversioned(material.id) || is_clear_at(part.version, "");
  });
}

}  // namespace august::pkg
