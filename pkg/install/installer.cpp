#include "pkg/install/installer.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/graph/conflicts.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/locked.h"
#include "pkg/install/snapshot.h"
#include "pkg/store/usage.h"
#include "support/events.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// The first key under which the two differ, if any does.
std::optional<std::string> FirstDifference(const Requests& left, const Requests& right) {
  auto [one, other] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
  if (one == left.end()) return other == right.end() ? std::nullopt : std::optional(other->first);
  return other == right.end() ? one->first : std::min(one->first, other->first, Collated());
}

Requests OverrideRequests(const Lock& lock) {
  Requests requests;
  for (const auto& [name, entry] : lock.overrides) requests[name] = entry.request;
  return requests;
}

/// The name made up for a package without a manifest tells its user nothing, so its alias goes with it.
std::string QuoteName(const Lock& lock, const LockedPackage& package) {
  std::string name = fmt::format("`{}`", package.Label());
  if (!package.name.starts_with("@git/")) return name;
  std::vector<const Edges*> all = {&lock.roots};
  for (const LockedPackage& other : lock.packages) all.push_back(&other.dependencies);
  for (const Edges* edges : all) {
    for (const auto& [alias, index] : *edges) {
      if (&lock.packages[index] == &package) return fmt::format("`{}` ({})", alias, name);
    }
  }
  return name;
}

/// Says how two locks differ in what they would install, if they do.
std::optional<std::string> CompareGraphs(const Lock& locked, const Lock& found) {
  if (locked.compiler != found.compiler) return fmt::format("it is for language level {}", locked.compiler);
  if (auto alias = FirstDifference(locked.specifications, found.specifications)) {
    return fmt::format("the request for `{}` has changed", *alias);
  }
  if (auto name = FirstDifference(OverrideRequests(locked), OverrideRequests(found))) {
    return fmt::format("the override of `{}` has changed", *name);
  }
  std::map<std::string_view, const LockedPackage*> by_key;
  for (const LockedPackage& package : locked.packages) by_key[package.key] = &package;
  auto contents = [](const LockedPackage& package) {
    return std::tie(package.name, package.version, package.source, package.digest, package.commit, package.native_json);
  };
  for (const LockedPackage& package : found.packages) {
    if (!by_key.contains(package.key)) return "it lacks " + QuoteName(found, package);
    if (contents(*by_key[package.key]) != contents(package)) return QuoteName(found, package) + " has changed";
  }
  auto same_edges = [](const LockedPackage& left, const LockedPackage& right) {
    return left.dependencies == right.dependencies;
  };
  bool same_shape = locked.roots == found.roots && std::equal(locked.packages.begin(), locked.packages.end(),
                                                              found.packages.begin(), found.packages.end(), same_edges);
  return same_shape ? std::nullopt : std::optional<std::string>("its packages depend on one another differently");
}

}  // namespace

Installer::Installer(WriterLock writer, const Path& root, const InstallOptions& options, Relock relock)
    : writer_(std::move(writer)), options_(options), relock_(relock), stamp_(root, options) {}

Result<std::unique_ptr<Installer>> Installer::Open(const Path& folder, const InstallOptions& options, Relock relock) {
  Path root = AUG_TRY(FindProject(folder));
  WriterLock writer = AUG_TRY(WriterLock::Acquire(root));
  RemoveStaging(root);
  RemoveStaging(root / kInstalledFolder);
  AUG_TRY(RecoverChange(root));

  std::unique_ptr<Installer> installer(new Installer(std::move(writer), root, options, relock));
  InstallStamp& stamp = installer->stamp_;
  for (const Path& input : {root / kLockFile, root / kJournalFile, IdentityPath()}) stamp.WatchInput(input);
  installer->settings_ = AUG_TRY(LoadSettings());
  installer->project_ = AUG_TRY(LoadProject(root, [&](const Path& path) { stamp.WatchInput(path); }));
  if (!installer->project_.specifications.empty()) {
    AUG_TRY(BeginUsingStore(StoreLayout(installer->settings_.artifact_cache), root));
  }
  AUG_TRY(installer->ReadPreviousLock());
  AUG_TRY(installer->ChooseLevel());
  return installer;
}

Result<void> Installer::ReadPreviousLock() {
  if (!Exists(project_.root / kLockFile)) return {};
  previous_text_ = AUG_TRY(ReadTextFile(project_.root / kLockFile));
  if (options_.frozen || !HasConflictMarkers(previous_text_)) {
    previous_ = AUG_TRY(ParseLock(previous_text_));
    previous_native_ = std::move(previous_->native);
    return {};
  }
  MergedLock merged = MergeConflictedLock(previous_text_);
  ReportNote(fmt::format("`{}` holds merge conflict markers; locking again with the pins of both sides", kLockFile));
  for (const std::string& request : merged.disputed) {
    ReportWarning(fmt::format("the two sides pin `{}` differently; keeping ours", request));
  }
  pins_ = std::move(merged.pins);
  previous_native_ = std::move(merged.native);
  return {};
}

Result<void> Installer::ChooseLevel() {
  level_ = project_.config.compiler;
  if (level_.empty()) {
    bool keeps_level =
        previous_ && (options_.frozen || relock_ == Relock::kIfStale) && IsLanguageLevel(previous_->compiler);
    level_ = keeps_level ? previous_->compiler : std::string(kNewestLevel);
  }
  if (previous_ && !options_.frozen && !IsLanguageLevel(previous_->compiler)) {
    ReportWarning(
        fmt::format("`{}` is for language level {}, which this release does not compile; locking again for {}",
                    kLockFile, previous_->compiler, level_));
  }
  if (previous_) pins_ = PinsOf(*previous_, level_);
  if (project_.compiler_requirement.empty()) return {};
  return CheckCompilerRequirement(project_.compiler_requirement);
}

void Installer::EditFile(const char* file, std::string contents) {
  const std::string* before = project_.tree.Find(file);
  if (before != nullptr && *before == contents) return;
  edits_.push_back({file, before != nullptr ? std::optional(*before) : std::nullopt, contents});
  project_.tree.files[file] = std::move(contents);
}

Result<void> Installer::Declare(const std::string& alias, const std::optional<std::string>& request) {
  Json manifest = AUG_TRY(ParseTopFile(project_.tree, kManifestName));
  bool in_manifest = manifest["dependencies"].Find(alias) != nullptr;
  if (in_manifest) {
    Json& dependencies = *manifest.Find("dependencies");
    if (request) {
      dependencies.Set(alias, *request);
    } else {
      dependencies.Erase(alias);
    }
    EditFile(kManifestName, manifest.Pretty());
  }
  if (project_.config.packages.contains(alias) || (request && !in_manifest)) {
    const std::string* config = project_.tree.Find(kConfigFile);
    EditFile(kConfigFile, AUG_TRY(EditConfigPackages(config != nullptr ? *config : "", alias, request)));
  }
  return project_.Reread();
}

Result<void> Installer::ReleaseName(const std::string& name) {
  std::vector<std::string> known;
  std::vector<std::string> requests;
  for (const auto& [alias, request] : project_.specifications) {
    known.push_back(alias);
    if (alias == name) requests.push_back(request);
  }
  bool is_alias = !requests.empty();
  for (size_t index = 0; previous_ && index < previous_->packages.size(); ++index) {
    const LockedPackage& package = previous_->packages[index];
    known.push_back(package.name);
    auto root = previous_->roots.find(name);
    bool is_named = is_alias ? root != previous_->roots.end() && root->second == index : package.name == name;
    if (is_named) requests.push_back(package.request);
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
  while (names.empty() && !pins_.commits.empty()) pins_.Release(std::string(pins_.commits.begin()->first));
  return {};
}

Result<SourceTree> Installer::LoadPrevious(const LockedPackage& package) const {
  const Lock& lock = *previous();
  if (!previous_loader_) {
    previous_loader_ = std::make_unique<Loader>(
        settings_,
        LoaderOptions{project_.root, lock.compiler, PinsOf(lock, lock.compiler), /*frozen=*/true, options_.offline});
  }
  return AUG_TRY(previous_loader_->LoadLocked(package)).tree;
}

Result<Graph> Installer::ResolveGraph() {
  if (options_.frozen && !previous_ && !project_.specifications.empty()) return ReadLock(project_.root).TakeError();
  if (options_.frozen && previous_) {
    if (!IsLanguageLevel(previous_->compiler) || previous_->compiler != level_) {
      return StaleLockError(fmt::format("it is for language level {}, not {}", previous_->compiler, level_));
    }
    if (auto alias = FirstDifference(previous_->specifications, project_.specifications)) {
      return StaleLockError(fmt::format("the request for `{}` has changed", *alias));
    }
  }
  Loader loader(settings_, {project_.root, level_, pins_, options_.frozen, options_.offline,
                            [this](const Path& path) { stamp_.WatchInput(path); }});
  Result<Graph> graph = Resolve(project_, loader);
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
  if (!options_.artifacts || natives_.empty() || LocksTarget(previous_native_, target, natives_)) return std::nullopt;
  return Error("NATIVE_LOCK",
               fmt::format("`{}` does not lock these packages' artifacts for {}", kLockFile, target.triple))
      .Help("run `august-pkg install` without `--frozen`, and commit the lock");
}

Result<void> Installer::Plan() {
  graph_ = AUG_TRY(ResolveGraph());
  Lock& lock = graph_.lock;
  Chains chains(lock, project_.Label());
  AUG_TRY(CheckIdentities(lock, chains));
  natives_ = ListNativeSources(lock, chains, project_);
  if (options_.artifacts) AUG_TRY(SelectArtifacts(natives_, TargetOf(options_)));
  for (const auto& [name, request] : project_.config.overrides) {
    if (!lock.overrides.contains(name))
      ReportWarning(fmt::format("nothing needs `{}`, so its override is unused", name));
  }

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
  wrote_snapshot_ = AUG_TRY(InstallSnapshot(project_.root, graph_));
  AUG_TRY(CheckInterrupt());
  return changes_lock() ? CommitChange(project_.root, edits_, lock_text_) : Result<void>();
}

Result<void> Installer::Apply() {
  if (options_.artifacts) {
    for (const Path& entry : AUG_TRY(StoreArtifacts(natives_, settings_, project_.root, options_)))
      stamp_.outputs().WatchOutput(entry);
  }
  if (Result<void> published = Publish(); !published) {
    // The lock on disk says which snapshot is in force: a failure may have come after its rename.
    Result<Lock> in_force = ReadLock(project_.root);
    if (in_force || previous_text_.empty()) RemoveOtherSnapshots(project_.root, in_force ? &*in_force : nullptr);
    return published;
  }
  RemoveOtherSnapshots(project_.root, &graph_.lock);
  // A stamp must see its inputs before they are read, so after writing a lock it falls to the next run.
  if (previous_ && !changes_lock()) {
    WatchSnapshot(project_.root, graph_, stamp_.outputs());
    stamp_.Save({graph_.trees.size(), options_.artifacts, lock_is_newest_});
  }
  writer_.Release();
  return {};
}

}  // namespace august::pkg
