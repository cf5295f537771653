#include "pkg/install/edits.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>

#include "pkg/graph/conflicts.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/installer.h"
#include "pkg/install/snapshot.h"
#include "pkg/install/view.h"
#include "pkg/project/alias.h"
#include "pkg/project/workspace.h"
#include "pkg/sources/checkout.h"
#include "pkg/version/version.h"
#include "support/events.h"
#include "support/file_lock.h"
#include "support/json_reader.h"
#include "support/staging.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr char kCode[] = "PACKAGE_EDIT";
constexpr char kEditsFolder[] = ".aug-edits";
constexpr int kFormat = 1;

Path ListPath(const Path& root) {
  return root / kEditsFolder / "active.json";
}

/// Creates the folder too, which git is told to ignore.
Result<FileLock> LockEdits(const Path& root) {
  Path folder = root / kEditsFolder;
  FileLock lock = AUG_TRY(FileLock::Acquire(folder / ".lock", FileLock::Mode::kExclusive, "another use of the edits"));
  if (!Exists(folder / ".gitignore")) AUG_TRY(ReplaceFile(folder / ".gitignore", "*\n"));
  return lock;
}

Result<void> WriteEdits(const Path& root, const std::vector<Edit>& edits) {
  if (edits.empty()) return RemoveTree(ListPath(root));

  Json list = Json::Array();
  for (const Edit& edit : edits) {
    list.Append(Json::Object({{"alias", edit.alias}, {"name", edit.name}, {"folder", edit.folder}}));
  }
  return ReplaceFile(ListPath(root), Json::Object({{"format", kFormat}, {"edits", list}}).Pretty());
}

/// An installer that has planned the real graph. The edited one may need other artifacts, so it wants none.
Result<std::unique_ptr<Installer>> PlanUnedited(const Path& folder, bool offline) {
  std::unique_ptr<Installer> installer =
      AUG_TRY(Installer::Open(folder, {.offline = offline, .artifacts = false}, Relock::kIfStale));
  AUG_TRY(installer->Plan());
  return installer;
}

/// Whether `unify: true` would make the two one.
bool CanUnify(const LockedPackage& left, const LockedPackage& right) {
  Result<Request> left_request = ParseRequest(left.request);
  Result<Request> right_request = ParseRequest(right.request);
  if (!left_request || !right_request) return false;
  std::string source = SourceOf(*left_request);
  if (source.empty() || source != SourceOf(*right_request)) return false;

  std::optional<Version> left_version = ParseVersion(left.version);
  std::optional<Version> right_version = ParseVersion(right.version);
  return left_version && right_version && AreCompatible(*left_version, *right_version);
}

/// An edit stands in for every version of the package, so there must be no doubt which one it starts from.
Result<void> RequireOneVersion(const Lock& lock, const LockedPackage& package) {
  std::set<std::string> others;
  bool can_unify = true;
  for (const LockedPackage& other : lock.packages) {
    if (other.name != package.name || other.version == package.version) continue;
    others.insert(fmt::format("`{}`", other.Label()));
    can_unify = can_unify && CanUnify(package, other);
  }
  if (others.empty()) return {};

  Error error(kCode, fmt::format("the project has {} beside `{}`, and an edit would replace every version",
                                 Join(std::vector(others.begin(), others.end()), ", "), package.Label()));
  if (can_unify) return std::move(error).Help("make them one first, with `unify: true` in `main.yaml`");

  return std::move(error)
      .Help(fmt::format("`august-pkg why {}` shows who asks for each; move those to releases that agree", package.name))
      .Help(fmt::format("or, if one version serves them all, put `\"{}\": \"{}\"` under `overrides:` in `main.yaml`",
                        package.name, package.request.empty() ? "REQUEST" : package.request));
}

/// Its index in the installer's graph.
Result<size_t> FindPackage(const Installer& installer, const std::string& name) {
  const Lock& lock = installer.graph().lock;
  Lock view = AUG_TRY(ViewOf(lock, installer.project(), {}));

  std::vector<std::string> known;
  std::vector<const LockedPackage*> found;
  for (const auto& [alias, index] : view.roots) known.push_back(alias);
  for (const LockedPackage& package : view.packages) {
    known.push_back(package.name);
    if (package.name == name) found.push_back(&package);
  }
  if (auto root = view.roots.find(name); root != view.roots.end()) found = {&view.packages[root->second]};
  if (found.empty()) return UnknownNameError(name, known);

  const LockedPackage& package = *found.front();
  AUG_TRY(RequireOneVersion(lock, package));
  if (package.request.empty()) {
    return Error(kCode, fmt::format("`{}` is a folder on this machine already", name)).Help("edit it where it is");
  }
  return std::ranges::find(lock.packages, package.key, &LockedPackage::key) - lock.packages.begin();
}

/// Returns the package's folder, from the root. A registry has only the files that were published.
Result<Path> EnsureCheckout(const Installer& installer, const Path& root, size_t index) {
  const LockedPackage& package = installer.graph().lock.packages[index];
  bool is_git = !package.commit.empty();
  Request request = is_git ? AUG_TRY(ParseRequest(package.request)) : Request();

  std::string pin = ShortCommit(is_git ? package.commit : package.digest);
  Path checkout =
      Path(kEditsFolder) / fmt::format("{}-{}", AliasFromName(is_git ? request.repository : package.name), pin);
  if (!Exists(root / checkout)) {
    Staging staging = AUG_TRY(Staging::Create(root / kEditsFolder));
    Path copy = staging.path() / "copy";
    AUG_TRY(is_git ? CheckOut(installer.git(), request.repository, package.commit, copy)
                   : WriteFolder(installer.graph().trees[index], copy));
    AUG_TRY(Rename(copy, root / checkout));
  }
  return request.folder.empty() ? checkout : checkout / request.folder;
}

/// A package may ask by a path for another of its repository, which in a checkout is a local folder and so is never
/// unified. Where the real lock has moved that version to a later one, this does the same, and says whether it did.
bool KeepUnified(const Lock& real, const Lock& edited, Requirements& requirements) {
  bool has_added = false;
  for (const LockedPackage& local : edited.packages) {
    if (!local.request.empty() || std::ranges::count(real.packages, local.name, &LockedPackage::name) != 1) continue;

    for (const auto& [identity, unified] : real.unified) {
      if (!unified.package || unified.name != local.name || unified.version != local.version) continue;
      has_added |= requirements.overrides.try_emplace(local.name, real.packages[*unified.package].request).second;
    }
  }
  return has_added;
}

Result<Graph> ResolveEdited(const Installer& installer, const Path& root) {
  Requirements requirements = RequirementsOf(installer.owner());
  for (const Edit& edit : AUG_TRY(ListEdits(root))) {
    if (!IsDirectory(root / edit.folder)) {
      return Error(kCode, fmt::format("the edit of `{}` has lost its folder `{}`", edit.alias, edit.folder))
          .Help(fmt::format("`august-pkg edit {0}` checks it out again, and `edit {0} --undo` ends it", edit.alias));
    }
    requirements.overrides[edit.name] = "./" + edit.folder;
  }

  Graph graph = AUG_TRY(Resolve(requirements, *installer.NewLoader()));
  if (KeepUnified(installer.graph().lock, graph.lock, requirements)) {
    graph = AUG_TRY(Resolve(requirements, *installer.NewLoader()));
  }

  graph.lock.NameGeneration();
  graph.lock.native = installer.graph().lock.native;
  return graph;
}

}  // namespace

bool HasEdits(const Path& root) {
  return Exists(ListPath(root));
}

Result<std::vector<Edit>> ListEdits(const Path& root) {
  std::vector<Edit> edits;
  if (!HasEdits(root)) return edits;

  Path file = ListPath(root);
  Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), kCode, file));
  JsonReader reader(json, kCode, file, "delete the file, which ends every edit and keeps their folders");
  reader.Root()["format"].Integer(1, kFormat);
  for (const JsonField& item : reader.Root()["edits"].Items()) {
    edits.push_back({item["alias"].String(), item["name"].String(), item["folder"].String()});
  }
  AUG_TRY(reader.Finish());
  return edits;
}

Result<void> RefuseEdits(const Path& root, std::string_view what) {
  std::vector<Edit> edits = AUG_TRY(ListEdits(root));
  if (edits.empty()) return {};

  const std::string& alias = edits.front().alias;
  return Error(kCode, fmt::format("{} needs what the lock says, and `{}` is being edited", what, alias))
      .Help(fmt::format("end that with `august-pkg edit {} --undo`, which keeps the folder", alias))
      .Help("to keep the change, push it and request that commit, or name the folder under `overrides:`");
}

Result<Path> StartEdit(const Path& project_folder, const std::string& alias, bool offline) {
  // The plan is not applied, so neither the lock nor the installed sources change.
  std::unique_ptr<Installer> installer = AUG_TRY(PlanUnedited(project_folder, offline));
  const Path& root = installer->owner().root;
  size_t index = AUG_TRY(FindPackage(*installer, alias));
  const std::string& name = installer->graph().lock.packages[index].name;

  FileLock lock = AUG_TRY(LockEdits(root));
  std::vector<Edit> edits = AUG_TRY(ListEdits(root));
  auto active = std::ranges::find(edits, name, &Edit::name);
  if (active != edits.end() && IsDirectory(root / active->folder)) return root / active->folder;
  if (active != edits.end()) edits.erase(active);

  Path folder = AUG_TRY(EnsureCheckout(*installer, root, index));
  edits.push_back({alias, name, folder});
  AUG_TRY(WriteEdits(root, edits));
  return root / folder;
}

Result<Path> EndEdit(const Path& project_folder, const std::string& alias) {
  Path root = LockRootOf(AUG_TRY(FindProject(project_folder)));
  Error inactive =
      Error(kCode, fmt::format("`{}` is not being edited", alias)).Help("`august-pkg edit` lists the edits");
  if (!HasEdits(root)) return inactive;

  FileLock lock = AUG_TRY(LockEdits(root));
  std::vector<Edit> edits = AUG_TRY(ListEdits(root));
  auto found = std::ranges::find_if(edits, [&](const Edit& edit) { return edit.alias == alias || edit.name == alias; });
  if (found == edits.end()) return inactive;

  Path folder = root / found->folder;
  edits.erase(found);
  AUG_TRY(WriteEdits(root, edits));
  if (edits.empty()) RemoveOtherSnapshots(root / kEditsFolder, nullptr);
  return folder;
}

Result<Lock> ResolveEdits(const Project& project, bool offline) {
  std::unique_ptr<Installer> installer = AUG_TRY(PlanUnedited(project.root, offline));
  return AUG_TRY(ResolveEdited(*installer, project.lock_root())).lock;
}

Result<Installation> InstallEdited(const Project& project, const InstallOptions& options) {
  const Path& root = project.lock_root();
  if (options.frozen) AUG_TRY(RefuseEdits(root, "`--frozen`"));

  for (const Edit& edit : AUG_TRY(ListEdits(root))) {
    if (!IsDirectory(root / edit.folder)) continue;
    ReportNote(fmt::format("`{}` is being edited in `{}`", edit.alias, (root / edit.folder).native()));
  }

  std::unique_ptr<Installer> installer = AUG_TRY(PlanUnedited(project.root, options.offline));
  Graph graph = AUG_TRY(ResolveEdited(*installer, root));
  AUG_TRY(installer->Apply());

  Path place = root / kEditsFolder;
  FileLock lock = AUG_TRY(LockEdits(root));
  AUG_TRY(InstallSnapshot(place, graph));
  RemoveOtherSnapshots(place, &graph.lock);

  // Listing does these two steps itself for a project that sees only part of the lock.
  Chains chains(graph.lock, project.Label());
  if (!NeedsView(project)) AUG_TRY(CheckIdentities(graph.lock, chains));
  if (!NeedsView(project) && options.artifacts) {
    AUG_TRY(StoreArtifacts(ListNativeSources(graph.lock, chains, project), installer->settings(), root, options));
  }

  Path packages = place / kInstalledFolder / graph.lock.PackagesFolder();
  Installation installation = AUG_TRY(ListPackages(project, graph.lock, packages, options));
  installation.hold = HoldSnapshot(place, graph.lock);
  return installation;
}

}  // namespace august::pkg
