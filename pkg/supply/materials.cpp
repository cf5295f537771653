#include "pkg/supply/materials.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/graph/loader.h"
#include "pkg/install/current_lock.h"
#include "pkg/lock/native_parts.h"
#include "pkg/store/store.h"
#include "pkg/store/usage.h"
#include "pkg/supply/spdx.h"
#include "pkg/version/version.h"
#include "support/events.h"
#include "support/interrupt.h"
#include "support/parallel.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// What a provenance file says of a component, by its id and version.
using Details = std::map<std::pair<std::string, std::string>, Json>;

/// What `package build` writes for a component whose licence it cannot name.
constexpr std::string_view kUnnamedLicense = "see its notice";

void WarnUnread(const std::string& what, const Error& error) {
  ReportWarning(fmt::format("cannot read {}: {}", what, error.causes.empty() ? error.message : error.causes.front()));
}

/// The last segment of a URL or name, less `.git`.
std::string ShortName(std::string_view id) {
  if (id.ends_with('/')) id.remove_suffix(1);
  if (id.ends_with(".git")) id.remove_suffix(4);
  return std::string(id.substr(id.rfind('/') + 1));
}

/// Empty if the URL is not that of a repository on GitHub.
std::optional<PackageUrl> GitHubUrl(std::string_view url, const std::string& version) {
  if (url.ends_with('/')) url.remove_suffix(1);
  std::vector<std::string_view> parts = Split(url, '/');
  if (!url.starts_with("https://github.com/") || parts.size() != 5) return std::nullopt;
  return PackageUrl{"github", ToLower(fmt::format("{}/{}", parts[3], ShortName(url))), version};
}

Material DescribePackage(const LockedPackage& package, size_t index) {
  Material material{.is_member = !package.member.empty(),
                    .name = package.name,
                    .version = package.version,
                    .url = {package.request.starts_with("npm:") ? "npm" : "generic", package.name, package.version},
                    .commit = package.commit,
                    .owners = {index}};
  Result<Request> request = ParseRequest(package.request);
  if (!request || package.commit.empty()) return material;

  material.repository = request->repository;
  if (ParseVersionTag(request->revision) && !package.commit.starts_with(request->revision))
    material.tag = request->revision;
  material.url.qualifiers["vcs_url"] = fmt::format("git+{}@{}", request->repository, package.commit);
  material.url = GitHubUrl(request->repository, package.commit).value_or(material.url);
  material.url.subpath = request->folder;
  return material;
}

/// The `package` of a component in `provenance.json`.
std::optional<PackageUrl> OriginUrl(const Json& origin) {
  PackageUrl url{origin["type"].string(), origin["name"].string(), origin["version"].string()};
  if (url.type.empty() || url.Name().empty()) return std::nullopt;
  if (url.type != "deb") return url;

  // Debian's advisories name the source package, as in `zlib` for `zlib1g-dev`.
  const std::string& distro = origin["distro"].string();
  const Json& source = origin["source"];
  url.path = fmt::format("{}/{}", distro.empty() ? "debian" : distro.substr(0, distro.find('-')), url.path);
  if (!distro.empty()) url.qualifiers["distro"] = distro;
  if (source["name"].is_string()) {
    bool is_same_version = source["version"].string() == url.version;
    url.qualifiers["upstream"] = source["name"].string() + (is_same_version ? "" : "@" + source["version"].string());
  }
  return url;
}

Material DescribeComponent(const NativePart& part, const Json& details) {
  Material material{.kind = part.linkage == "upstream" ? Material::Kind::kUpstream : Material::Kind::kComponent,
                    .version = part.version,
                    .id = part.id};
  if (details["license"].string() != kUnnamedLicense) material.license = Trim(details["license"].string());
  if (part.id.starts_with("https://")) material.repository = part.id;

  // An author may give a package URL as the id. Otherwise the build may have found one, or the id is a repository.
  std::optional<PackageUrl> url = PackageUrl::Parse(part.id);
  material.name = url ? url->Name() : ShortName(part.id);
  if (!url) url = OriginUrl(details["package"]);
  if (!url) url = GitHubUrl(part.id, part.version);
  material.url = url.value_or(PackageUrl{"generic", material.name});

  if (material.url.version.empty()) material.url.version = part.version;
  if (material.url.type == "github") material.repository = "https://github.com/" + material.url.path;
  return material;
}

class Surveyor {
 public:
  Surveyor(Materials& materials, const Settings& settings, bool offline)
      : materials_(materials), settings_(settings), offline_(offline) {}

  Result<void> AddPackages() {
    const Lock& lock = materials_.lock;
    Loader loader(settings_, {materials_.root, lock.compiler, PinsOf(lock, lock.compiler), /*frozen=*/true, offline_});

    materials_.all.resize(lock.packages.size());
    return ParallelFor(lock.packages.size(), loader.parallelism(), [&](size_t index) -> Result<void> {
      Material& material = materials_.all[index] = DescribePackage(lock.packages[index], index);
      if (material.is_member) {
        Project member = AUG_TRY(LoadProject(materials_.root / lock.packages[index].member));
        material.license = Trim(member.manifest["license"].string());
        return {};
      }

      Result<Package> package = loader.LoadLocked(lock.packages[index]);
      AUG_TRY(CheckInterrupt());
      if (package) {
        material.license = Trim(AUG_TRY(ParseTopFile(package->tree, kManifestName))["license"].string());
      } else {
        WarnUnread(fmt::format("the manifest of `{}`", material.Label()), package.error());
      }
      return {};
    });
  }

  /// Takes note of a package with artifacts, for AddComponents.
  Result<void> AddNative(const std::string& label, const Native& native, const Json& json,
                         std::optional<size_t> owner) {
    Details details = AUG_TRY(ReadDetails(label, native));
    all_details_.insert(details.begin(), details.end());
    holders_.push_back({native, json, owner, std::move(details)});
    return {};
  }

  void AddComponents() {
    for (const Holder& holder : holders_) Gather(holder);
    for (auto& [url, material] : components_) materials_.all.push_back(std::move(material));
  }

 private:
  struct Holder {
    const Native& native;
    const Json& json;
    std::optional<size_t> owner;
    Details details;
  };

  void Gather(const Holder& holder) {
    const auto& [native, json, owner, details] = holder;
    for (const NativePart& part : ListNativeParts(json)) {
      // A package may run with another's build of a library, which only that one's artifact describes.
      auto own = details.find({part.id, part.version});
      Material found =
          DescribeComponent(part, own != details.end() ? own->second : all_details_[{part.id, part.version}]);
      if (part.id == native.upstream_repository && part.version == native.upstream_version)
        found.commit = native.upstream_revision;

      // Two artifacts may hold one library. If they disagree on its terms, it must be taken under both.
      Material& material = components_.try_emplace(found.url.Text(), found).first->second;
      material.owners.insert(owner);
      material.kind = std::min(material.kind, found.kind);
      if (found.license.empty() || found.license == material.license) continue;
      material.license =
          material.license.empty() ? found.license : fmt::format("({}) AND ({})", material.license, found.license);
    }
  }

  /// Reads the host's artifact, and another target's only if it has a component that none before it had.
  Result<Details> ReadDetails(const std::string& label, const Native& native) const {
    std::vector<const Artifact*> artifacts;
    if (Result<const Artifact*> own = SelectArtifact(native, *abi::CurrentHost().target)) artifacts.push_back(*own);
    for (const Artifact& artifact : native.artifacts) artifacts.push_back(&artifact);

    Details details;
    for (const Artifact* artifact : artifacts) {
      size_t known = details.size();
      for (const Component& component : artifact->components) details.try_emplace({component.id, component.version});
      if (details.size() == known) continue;

      Result<Json> provenance = ReadProvenance({label, artifact});
      AUG_TRY(CheckInterrupt());
      if (!provenance) {
        WarnUnread(fmt::format("the {} artifact of `{}`", artifact->id, label), provenance.error());
        continue;
      }
      for (const Json& entry : (*provenance)["components"].items()) {
        auto wanted = details.find({entry["id"].string(), entry["version"].string()});
        if (wanted != details.end() && wanted->second.is_null()) wanted->second = entry;
      }
    }
    return details;
  }

  Result<Json> ReadProvenance(const WantedArtifact& wanted) const {
    Store store(settings_, materials_.root, offline_);
    StoreEntry entry = AUG_TRY(store.Ensure(wanted));
    const std::string& name = wanted.artifact->provenance;
    if (!HasDigest(entry.folder / name, entry.members.at(name).sha256)) entry = AUG_TRY(store.Repair(wanted));
    return ParseJson(AUG_TRY(ReadFile(entry.folder / name)), "NATIVE_INTEGRITY", name);
  }

  Materials& materials_;
  const Settings& settings_;
  bool offline_;
  std::vector<Holder> holders_;
  Details all_details_;
  /// By package URL.
  std::map<std::string, Material> components_;
};

/// `main.yaml` may name the licence of something that declares none in SPDX's terms.
void ApplyStatedLicenses(Materials& materials) {
  const std::map<std::string, std::string>& stated = materials.config.stated_licenses;
  for (Material& material : materials.all) {
    for (const std::string& key : {material.Label(), material.name}) {
      if (!IsLicenseExpression(material.license) && stated.contains(key)) material.license = stated.at(key);
    }
  }
}

}  // namespace

std::vector<std::string> Materials::Chain(std::optional<size_t> package) const {
  std::vector<std::string> steps = {project};
  if (!package) return steps;
  for (size_t step : Chains(lock, project).Way(*package)) steps.push_back(lock.packages[step].Label());
  return steps;
}

Result<Materials> ListMaterials(const Path& folder, const InstallOptions& options, const LockAdjuster& adjust) {
  Materials materials{.root = RealPath(folder), .project = RealPath(folder).filename()};
  bool is_project = FindProject(folder).ok();
  Project project = is_project ? AUG_TRY(LoadProject(folder)) : Project();
  materials.config = project.config;
  materials.is_in_workspace = !project.workspace.empty();
  if (is_project) materials.root = project.lock_root();

  // A project with no dependencies need never have had a lock.
  bool needs_lock =
      !is_project || materials.is_in_workspace || !project.specifications.empty() || Exists(folder / kLockFile);
  if (needs_lock) materials.lock = AUG_TRY(ReadCurrentLock(folder, options));
  if (needs_lock && adjust) AUG_TRY(adjust(materials.lock));
  const std::vector<LockedPackage>& packages = materials.lock.packages;

  // No cache has a package from a local folder, so its installed copy must be there.
  auto is_folder = [](const LockedPackage& package) { return package.request.empty() && package.member.empty(); };
  if (is_project && std::ranges::any_of(packages, is_folder)) {
    AUG_TRY(EnsureInstalled(project, {.frozen = options.frozen, .offline = options.offline, .artifacts = false}));
  }

  Settings settings = AUG_TRY(LoadSettings());
  AUG_TRY(BeginUsingStore(StoreLayout(settings.artifact_cache), materials.root));
  Surveyor surveyor(materials, settings, options.offline);
  AUG_TRY(surveyor.AddPackages());
  for (size_t index = 0; index < packages.size(); ++index) {
    const LockedPackage& package = packages[index];
    if (package.native) AUG_TRY(surveyor.AddNative(package.Label(), *package.native, package.native_json, index));
  }
  if (project.native)
    AUG_TRY(surveyor.AddNative(project.Label(), *project.native, project.manifest["native"], std::nullopt));
  surveyor.AddComponents();

  ApplyStatedLicenses(materials);
  return materials;
}

}  // namespace august::pkg
