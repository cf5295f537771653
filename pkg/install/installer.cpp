#include "pkg/install/installer.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pkg/graph/conflicts.h"
#include "pkg/graph/unused_settings.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/edits.h"
#include "pkg/install/locked.h"
#include "pkg/install/snapshot.h"
#include "pkg/install/view.h"
#include "pkg/lock/difference.h"
#include "pkg/lock/merge.h"
#include "pkg/project/alias.h"
#include "pkg/project/workspace.h"
#include "pkg/store/usage.h"
#include "support/events.h"
#include "support/interrupt.h"
#include "support/parallel.h"
#include "support/text.h"

namespace august::pkg {

Installer::Installer(WriterLock writer, const Path& root, const InstallOptions& options, Relock relock)
    : writer_(std::move(writer)), options_(options), relock_(relock), stamp_(root, options) {}

Result<std::unique_ptr<Installer>> Installer::Open(const Path& folder, const InstallOptions& options, Relock relock) {
  Path opened = AUG_TRY(FindProject(folder));
  Path root = LockRootOf(opened);
  if (options.frozen) AUG_TRY(RefuseEdits(root, "`--frozen`"));

  WriterLock writer = AUG_TRY(WriterLock::Acquire(root));
  RemoveStaging(root);
  RemoveStaging(root / kInstalledFolder);
  AUG_TRY(RecoverChange(root));

  std::unique_ptr<Installer> installer(new Installer(std::move(writer), root, options, relock));
  InstallStamp& stamp = installer->stamp_;
  for (const Path& input : {root / kLockFile, root / kJournalFile, IdentityPath()}) stamp.WatchInput(input);
  installer->settings_ = AUG_TRY(LoadSettings());
  installer->git_ = std::make_shared<GitCache>(installer->settings_.source_cache, options.offline);
  installer->project_ = AUG_TRY(LoadProject(root, [&](const Path& path) { stamp.WatchInput(path); }));
  installer->opened_ = &installer->ProjectAt(opened);

  if (!installer->project_.compiler_requirement.empty()) {
    AUG_TRY(CheckCompilerRequirement(installer->project_.compiler_requirement));
  }
  if (!installer->project_.specifications.empty()) {
    AUG_TRY(BeginUsingStore(StoreLayout(installer->settings_.artifact_cache), root));
  }
  AUG_TRY(installer->ReadPreviousLock());
  return installer;
}

Project& Installer::ProjectAt(const Path& folder) {
  auto member = std::ranges::find(project_.members, folder, &Project::root);
  return member == project_.members.end() ? project_ : *member;
}

std::span<const Project> Installer::programs() const {
  return project_.is_workspace_root() ? std::span(project_.members) : std::span(&project_, 1);
}

/// Projects that have just become a workspace keep the pins that they had on their own.
Result<void> Installer::AdoptMembersLocks() {
  std::vector<Lock> locks;
  for (const Project& member : project_.members) {
    if (options_.frozen || !Exists(member.root / kLockFile)) continue;
    Result<Lock> lock = ReadLock(member.root);
    if (!lock) return lock.TakeError().Context(fmt::format("cannot keep the pins of `{}`", member.membership.path));

    locks.push_back(lock.Take());
    ReportNote(fmt::format("taking the pins of `{}/{}`, which can then be deleted", member.membership.path, kLockFile));
  }

  pins_ = JoinLocks(locks, level_);
  return {};
}

Result<void> Installer::ReadPreviousLock() {
  level_ = project_.config.compiler.empty() ? kNewestLevel : project_.config.compiler;
  if (!Exists(project_.root / kLockFile)) return AdoptMembersLocks();
  previous_text_ = AUG_TRY(ReadTextFile(project_.root / kLockFile));

  if (!options_.frozen && HasConflictMarkers(previous_text_)) {
    MergedLock merged = AUG_TRY(MergeConflictedLock(project_.root, previous_text_, level_));
    ReportNote(fmt::format("`{}` holds merge conflict markers; locking again with the pins of both sides", kLockFile));
    pins_ = std::move(merged.pins);
    previous_native_ = std::move(merged.native);
    return CheckLockedLevel(merged.level);
  }

  // Only a command that was asked to lock again raises the level.
  previous_ = AUG_TRY(ParseLock(previous_text_));
  bool keeps_level = (options_.frozen || relock_ == Relock::kIfStale) && IsLanguageLevel(previous_->compiler);
  if (keeps_level && project_.config.compiler.empty()) level_ = previous_->compiler;

  pins_ = PinsOf(*previous_, level_);
  previous_native_ = std::move(previous_->native);
  return CheckLockedLevel(previous_->compiler);
}

Result<void> Installer::CheckLockedLevel(const std::string& locked) const {
  if (locked.empty() || IsLanguageLevel(locked)) return {};
  std::string fact =
      fmt::format("`{}` is for language level {}, which this release does not compile", kLockFile, locked);

  // A later toolchain may keep things there that we know nothing of, and would drop.
  if (ParseVersion(locked) > ParseVersion(kNewestLevel) && relock_ != Relock::kWithToolchain) {
    return Error("PACKAGE_LOCK", fact)
        .Help("upgrade august-pkg; or move the project back to this release with `august-pkg update --toolchain`");
  }
  if (!options_.frozen) ReportWarning(fmt::format("{}; locking again for {}", fact, level_));
  return {};
}

void Installer::EditFile(Project& project, const char* file, std::string contents) {
  const std::string* before = project.tree.Find(file);
  if (before != nullptr && *before == contents) return;

  // The journal undoes a file in one step, however often it is edited.
  std::string path = FolderPrefix(project.membership.path) + file;
  auto edit = std::ranges::find(edits_, path, &FileEdit::file);
  if (edit == edits_.end())
    edit = edits_.insert(edit, {path, before != nullptr ? std::optional(*before) : std::nullopt});
  edit->after = contents;
  project.tree.files[file] = std::move(contents);
}

Result<void> Installer::Declare(const Path& folder, const std::string& alias, const std::optional<std::string>& request,
                                bool for_tests) {
  // Open has done this for a project that had packages already.
  if (project_.specifications.empty()) AUG_TRY(BeginUsingStore(StoreLayout(settings_.artifact_cache), project_.root));

  Project& project = ProjectAt(folder);
  for_tests = for_tests || project.config.test_packages.contains(alias);
  std::optional<std::string> for_all = for_tests ? std::nullopt : request;

  Json manifest = AUG_TRY(ParseTopFile(project.tree, kManifestName));
  bool in_manifest = manifest["dependencies"].Find(alias) != nullptr;
  if (in_manifest) {
    if (for_all) manifest.Find("dependencies")->Set(alias, *for_all);
    if (!for_all) manifest.Find("dependencies")->Erase(alias);
    EditFile(project, kManifestName, manifest.Pretty());
  }

  auto edit_config = [&](const char* key, const std::optional<std::string>& value) -> Result<void> {
    const std::string* text = project.tree.Find(kConfigFile);
    EditFile(project, kConfigFile, AUG_TRY(EditConfigPackages(text != nullptr ? *text : "", alias, value, key)));
    return {};
  };
  if (project.config.packages.contains(alias) || (for_all && !in_manifest)) AUG_TRY(edit_config(kPackagesKey, for_all));
  if (for_tests) AUG_TRY(edit_config(kTestPackagesKey, request));

  if (&project != &project_) AUG_TRY(project.Reread());
  return project_.Reread();
}

Result<void> Installer::ReleaseName(const std::string& name) {
  std::vector<std::string> known;
  std::set<std::string> requests;
  auto gather = [&](const Project& project) {
    for (const auto& [alias, request] : project.specifications) {
      known.push_back(alias);
      if (alias == name) requests.insert(LockedSpelling(project, request));
    }
  };
  gather(project_);
  std::ranges::for_each(project_.members, gather);

  // An alias also names what it leads to, which an override may have replaced. Any other name is a package's.
  if (previous_ && !requests.empty()) {
    for (const auto& [alias, index] : previous_->roots) {
      if (requests.contains(previous_->specifications.at(alias))) requests.insert(previous_->packages[index].request);
    }
  } else if (previous_) {
    for (const LockedPackage& package : previous_->packages) {
      known.push_back(package.name);
      if (package.name == name) requests.insert(package.request);
    }
  }
  if (requests.empty()) return UnknownNameError(name, known);

  for (const std::string& request : requests) {
    // A registry's version must never change, so its integrity is never released.
    if (!request.starts_with("npm:")) pins_.Release(request);
  }
  return {};
}

Result<void> Installer::Release(const std::vector<std::string>& names) {
  for (const std::string& name : names) AUG_TRY(ReleaseName(name));
  if (names.empty()) pins_.ReleaseCommits();
  return {};
}

LoaderOptions Installer::OptionsForLoader() const {
  return {project_.root,           level_, pins_,           options_.frozen, options_.offline, {},
          project_.config.signers, git_,   project_.members};
}

std::unique_ptr<Loader> Installer::NewLoader() const {
  return std::make_unique<Loader>(settings_, OptionsForLoader());
}

std::vector<Result<SourceTree>> Installer::LoadPrevious(const std::vector<const LockedPackage*>& packages) const {
  const Lock& lock = *previous();
  Loader loader(
      settings_,
      {project_.root, lock.compiler, PinsOf(lock, lock.compiler), /*frozen=*/true, options_.offline, {}, {}, git_});

  std::vector<Result<SourceTree>> trees;
  while (trees.size() < packages.size()) trees.emplace_back(Error("INTERRUPTED", "it was not read"));
  static_cast<void>(ParallelFor(packages.size(), loader.parallelism(), [&](size_t index) {
    Result<Package> package = loader.LoadLocked(*packages[index]);
    trees[index] = package ? Result<SourceTree>(std::move(package->tree)) : package.TakeError();
    return Result<void>();
  }));
  return trees;
}

std::vector<const abi::Target*> Installer::ListLockedTargets() const {
  std::vector<const abi::Target*> targets;
  for (const abi::Target& target : abi::AllTargets()) {
    if (previous_native_["targets"].Find(TargetKey(target)) != nullptr) targets.push_back(&target);
  }
  return targets;
}

std::vector<std::string> Installer::ListLikelyRequests() const {
  std::vector<size_t> queue;
  std::set<size_t> seen;
  for (const auto& [alias, package] : previous_->roots) {
    auto now = project_.specifications.find(alias);
    bool is_unchanged = now != project_.specifications.end() && now->second == previous_->specifications.at(alias);
    if (is_unchanged && seen.insert(package).second) queue.push_back(package);
  }

  // What has been released or overridden may no longer lead where it did.
  std::vector<std::string> requests;
  for (size_t next = 0; next < queue.size(); ++next) {
    const LockedPackage& package = previous_->packages[queue[next]];
    bool is_newly_overridden =
        project_.config.overrides.contains(package.name) && !previous_->overrides.contains(package.name);
    if (pins_.released.contains(package.request) || is_newly_overridden) continue;

    if (!package.request.empty() && !package.request.starts_with("file:")) requests.push_back(package.request);
    for (const auto& [alias, dependency] : package.dependencies) {
      if (seen.insert(dependency).second) queue.push_back(dependency);
    }
  }
  return requests;
}

Result<Graph> Installer::ResolveGraph() {
  if (options_.frozen && !previous_ && !project_.specifications.empty()) return ReadLock(project_.root).TakeError();
  if (options_.frozen && previous_) {
    if (previous_->compiler != level_) {
      return StaleLockError(fmt::format("it is for language level {}, not {}", previous_->compiler, level_));
    }
    if (auto reason = CompareRequests(previous_->specifications, project_.specifications))
      return StaleLockError(*reason);
  }

  // The lock names every level at once, where the walk would wait for one before it asks for the next.
  LoaderOptions options = OptionsForLoader();
  options.watch = [this](const Path& path) { stamp_.WatchInput(path); };
  Loader loader(settings_, std::move(options));
  if (previous_) loader.Prefetch(ListLikelyRequests());

  Requirements requirements = RequirementsOf(project_);
  Result<Graph> graph = Resolve(requirements, loader);
  if (graph) AUG_TRY(CheckOverridesAreUsed(graph->lock, requirements, loader));
  if (graph || graph.error().code != "NATIVE_OFFLINE" || !previous_) return graph;

  // The walk stops at a missing package, but the lock knows what lies beyond it.
  Error missing = graph.TakeError();
  if (Result<size_t> fetched = FetchLocked(project_.root, options_); !fetched) AddMissing(missing, fetched.error());
  return missing;
}

std::optional<Error> Installer::FindStaleness() const {
  if (!previous_) return StaleLockError("there is none");
  if (std::optional<std::string> reason = CompareGraphs(*previous_, graph_.lock)) return StaleLockError(*reason);

  const abi::Target& target = TargetOf(options_);
  if (!options_.artifacts || natives_.empty() || NeedsView(project_) || LocksTarget(previous_native_, target, natives_))
    return std::nullopt;
  return Error("NATIVE_LOCK",
               fmt::format("`{}` does not lock these packages' artifacts for {}", kLockFile, target.triple))
      .Help("run `august-pkg install` without `--frozen`, and commit the lock");
}

Result<void> Installer::CheckPrograms() {
  for (const Project& program : programs()) {
    // A build looks at its own view, and must not fail for another member's sake.
    if (NeedsView(program) && !options_.artifacts) continue;
    const Lock& view = NeedsView(program)
                           ? views_.emplace_back(AUG_TRY(ViewOf(graph_.lock, program, {.members = project_.members})))
                           : graph_.lock;

    Chains chains(view, program.Label());
    AUG_TRY(CheckIdentities(view, chains));
    if (!options_.artifacts) continue;

    std::vector<NativeSource> natives = ListNativeSources(view, chains, program);
    AUG_TRY(SelectArtifacts(natives, TargetOf(options_)));
    wanted_.insert(wanted_.end(), natives.begin(), natives.end());
  }
  return {};
}

Result<void> Installer::Plan() {
  graph_ = AUG_TRY(ResolveGraph());
  Lock& lock = graph_.lock;
  natives_ = ListNativeSources(lock, Chains(lock, project_.Label()), project_);
  AUG_TRY(CheckPrograms());

  for (const std::string& downgrade : graph_.downgrades) ReportWarning(downgrade);
  WarnOfUnusedSigners(lock, project_.config.signers);

  if (!options_.frozen && relock_ != Relock::kIfStale) return ComposeLock();
  if (options_.frozen && !previous_ && natives_.empty()) return {};  // There is nothing to lock.
  if (std::optional<Error> stale = FindStaleness()) return options_.frozen ? std::move(*stale) : ComposeLock();

  lock.generation = previous_->generation;
  lock.native = std::move(previous_native_);
  return {};
}

Result<void> Installer::ComposeLock() {
  Lock& lock = graph_.lock;
  lock.NameGeneration();
  lock.native = WithTargets(previous_native_, natives_);
  RecordToolchain(lock.native, AUG_TRY(ReadToolchainIdentity()), relock_ == Relock::kWithToolchain);
  lock_is_newest_ = relock_ != Relock::kIfStale;

  std::string text = LockText(lock);
  if (edits_.empty() && text == ReplaceAll(previous_text_, "\r\n", "\n")) return {};
  lock_text_ = std::move(text);
  ReportLostTargets();
  return {};
}

void Installer::ReportLostTargets() const {
  auto is_new = [&](const NativeSource& source) {
    return !previous_ || std::none_of(previous_->packages.begin(), previous_->packages.end(),
                                      [&](const LockedPackage& package) { return package.digest == source.digest; });
  };

  for (const abi::Target& target : abi::AllTargets()) {
    std::vector<std::string> lacking;
    bool any_new = false;
    for (const NativeSource& source : natives_) {
      if (WidestArtifact(*source.native, target) != nullptr) continue;
      lacking.push_back(source.label);
      any_new = any_new || is_new(source);
    }

    bool was_locked = previous_native_["targets"].Find(TargetKey(target)) != nullptr;
    if (lacking.empty() || !(was_locked || (any_new && lacking.size() < natives_.size()))) continue;
    ReportWarning(fmt::format("the lock {} {}: there is no artifact of `{}`", was_locked ? "loses" : "leaves out",
                              target.triple, Join(lacking, "`, `")));
  }
}

Result<void> Installer::Publish() {
  // Only a lock that stays has spares, or each edit of a local package would leave some more in the cache.
  wrote_snapshot_ = AUG_TRY(InstallSnapshot(project_.root, graph_, changes_lock() ? Path() : settings_.source_cache));
  AUG_TRY(CheckInterrupt());
  return changes_lock() ? CommitChange(project_.root, edits_, lock_text_) : Result<void>();
}

Result<void> Installer::Apply() {
  if (options_.artifacts) {
    for (const Path& entry : AUG_TRY(StoreArtifacts(wanted_, settings_, project_.root, options_)))
      stamp_.outputs().WatchOutput(entry);
  }

  if (Result<void> published = Publish(); !published) {
    // The lock on disk says which snapshot is in force: a failure may have come after its rename.
    Result<Lock> in_force = ReadLock(project_.root);
    if (in_force || previous_text_.empty()) RemoveOtherSnapshots(project_.root, in_force ? &*in_force : nullptr);
    return published;
  }
  RemoveOtherSnapshots(project_.root, &graph_.lock);
  hold_ = HoldSnapshot(project_.root, graph_.lock);

  // A stamp must see its inputs before they are read, so after writing a lock it falls to the next run.
  if (previous_ && !changes_lock() && KeepOutOfGit(project_.root)) {
    WatchSnapshot(project_.root, graph_, stamp_.outputs());
    stamp_.Save({graph_.trees.size(), options_.artifacts, lock_is_newest_, NeedsView(project_)});
  }
  writer_.Release();
  return {};
}

}  // namespace august::pkg
