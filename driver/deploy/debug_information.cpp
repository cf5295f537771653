#include "driver/deploy/debug_information.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/fetch/address.h"
#include "pkg/fetch/client.h"
#include "pkg/settings/settings.h"
#include "pkg/store/store.h"
#include "support/digest.h"
#include "support/json.h"

namespace august::driver {
namespace {

bool IsBuildIdName(std::string_view name) {
  constexpr std::string_view kExtension = ".debug";
  if (name.size() < 3 + kExtension.size() || name[2] != '/' || !name.ends_with(kExtension)) return false;
  return IsLowerHex(name.substr(0, 2), 2, 2) && IsLowerHex(name.substr(3, name.size() - 3 - kExtension.size()), 1, 128);
}

/// What the artifact's provenance says under `debug`; null if it says nothing usable.
Result<Json> ReadDebugRecord(const pkg::InstalledPackage& package, const pkg::Store& store) {
  const pkg::Artifact& artifact = *package.artifact;
  pkg::StoreEntry entry = AUG_TRY(store.Repair({package.Label(), &artifact}));

  // Other tools write provenance too, in forms of their own.
  Result<Json> provenance = ParseJson(AUG_TRY(ReadFile(entry.folder / artifact.provenance)), "NATIVE_ABI", "");
  if (!provenance) return Json();
  const Json& debug = (*provenance)["debug"];
  const std::string& name = debug["archive"].string();
  bool is_usable = IsSha256(debug["sha256"].string()) && pkg::IsMemberPath(name) && name.find('/') == std::string::npos;
  return is_usable ? debug : Json();
}

/// A package in a local folder has not uploaded it yet. It lies in `dist/`, or in the workspace of the last `test`.
std::vector<std::string> ListLocalSources(const pkg::InstalledPackage& package, const Path& top,
                                          const std::string& name) {
  std::vector<std::string> sources;
  if (top.empty()) return sources;
  for (const Path& folder : {top / "dist", top / ".aug-build/native" / package.artifact->id}) {
    if (IsFile(folder / name)) sources.push_back(folder / name);
  }
  return sources;
}

Path TopOf(const pkg::InstalledPackage& package) {
  Path top = package.origin;
  for (ptrdiff_t depth = std::ranges::count(package.source_prefix, '/'); depth > 0; --depth) top = top.parent_path();
  return top;
}

Result<void> Fetch(const pkg::InstalledPackage& package, const Path& local, const Json& record,
                   const pkg::Settings& settings, bool offline, const Path& folder) {
  // An empty file of the digest's name says that all the archive's members are in place.
  const std::string& sha256 = record["sha256"].string();
  if (Exists(folder / sha256)) return {};

  const std::string& name = record["archive"].string();
  const std::string& beside = package.artifact->url;
  std::string url = beside.substr(0, beside.rfind('/', beside.find('?')) + 1) + name;
  std::vector<std::string> sources = ListLocalSources(package, local, name);
  for (std::string& source : pkg::ListArchiveSources(settings, url, sha256, offline))
    sources.push_back(std::move(source));
  if (sources.empty())
    return Error("NATIVE_OFFLINE", "it is not on this machine").Help("run this once while connected");

  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(folder, ".staging-"));
  Path unpacked = staging.path() / "files";
  AUG_TRY(pkg::DownloadVerified(settings, sources, sha256, staging.path() / "archive",
                                static_cast<uint64_t>(record["bytes"].integer())));
  AUG_TRY(pkg::UnpackUpstream(staging.path() / "archive", unpacked));

  std::vector<DirectoryEntry> members = AUG_TRY(ListTree(unpacked));
  for (const DirectoryEntry& member : members) {
    if (member.kind != DirectoryEntry::Kind::kFile || !IsBuildIdName(member.name)) continue;
    Path place = folder / ".build-id" / member.name;
    AUG_TRY(CreateDirectories(place.parent_path()));
    AUG_TRY(Rename(unpacked / member.name, place));
  }
  return WriteFile(folder / sha256, "");
}

}  // namespace

Result<DebugInformation> FetchDebugInformation(const Path& folder, const pkg::InstallOptions& options) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(folder));
  pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, options));
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::Store store(settings, project.root, options.offline);

  DebugInformation information{project.root / ".aug-build/debug"};
  AUG_TRY(CreateDirectories(information.folder));
  std::optional<Error> failure;
  for (const pkg::InstalledPackage& package : installation.packages) {
    if (!package.artifact) continue;
    Json record = AUG_TRY(ReadDebugRecord(package, store));
    (record.is_null() ? information.lacking : information.found).push_back(package.Label());
    if (record.is_null()) continue;

    Path local = &package == &installation.packages.front() ? project.root : TopOf(package);
    Result<void> fetched = Fetch(package, local, record, settings, options.offline, information.folder);
    if (fetched || failure) continue;
    failure = fetched.TakeError().Context(fmt::format("cannot fetch the debug information of `{}`", package.Label()));
  }

  if (failure) return *failure;
  return information;
}

}  // namespace august::driver
