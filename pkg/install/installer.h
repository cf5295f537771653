// One change to a project's packages, from taking the writer's lock to committing:
//
//   Open  ->  Declare, Release  ->  Plan  ->  Apply
//
// Nothing in the project changes before Apply, which fetches artifacts, then publishes the snapshot beside the old one,
// then renames the lock into place. Whenever it fails or is killed, the project is in its old state or its new one.

#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pkg/graph/resolver.h"
#include "pkg/install/installation.h"
#include "pkg/install/journal.h"
#include "pkg/install/up_to_date.h"
#include "pkg/install/writer_lock.h"
#include "pkg/lock/targets.h"

namespace august::pkg {

enum class Relock : uint8_t {
  /// Leave a lock that still describes the project, however old its layout.
  kIfStale,
  /// Also bring it to the newest level, and record every target and the toolchain.
  kAlways,
  /// The same, replacing any toolchain that it records.
  kWithToolchain,
};

class Installer {
 public:
  static Result<std::unique_ptr<Installer>> Open(const Path& folder, const InstallOptions& options, Relock relock);

  /// Sets or removes a dependency of the project in that folder, where it is declared: in the manifest, or under either
  /// key of `main.yaml`. A new one goes under `packages`. With `for_tests`, it goes or moves under `test_packages`.
  Result<void> Declare(const Path& folder, const std::string& alias, const std::optional<std::string>& request,
                       bool for_tests = false);
  /// Lets the requests behind these aliases or package names move; with no names, every git request.
  Result<void> Release(const std::vector<std::string>& names);

  /// A loader for looking around before Plan. What it learns from servers, Plan need not ask again.
  std::unique_ptr<Loader> NewLoader() const;

  /// Works out the new graph and lock, fetching sources but no artifact.
  Result<void> Plan();
  Result<void> Apply();

  /// The project that was opened, and the one that owns the lock. They differ for a member of a workspace.
  const Project& project() const { return *opened_; }
  const Project& owner() const { return project_; }
  /// The projects that have sources: the workspace's members, or else the one.
  std::span<const Project> programs() const;
  const Settings& settings() const { return settings_; }
  const InstallOptions& options() const { return options_; }
  GitCache& git() const { return *git_; }
  /// The lock as it was found, or null if it was absent or in conflict.
  const Lock* previous() const { return previous_ ? &*previous_ : nullptr; }
  /// The sources of some of its packages, fetched again if need be. Call it before Apply.
  std::vector<Result<SourceTree>> LoadPrevious(const std::vector<const LockedPackage*>& packages) const;
  /// The targets for which it locks artifacts.
  std::vector<const abi::Target*> ListLockedTargets() const;
  /// These are known after Plan.
  const Graph& graph() const { return graph_; }
  bool changes_lock() const { return !lock_text_.empty(); }
  /// Known after Apply.
  bool wrote_snapshot() const { return wrote_snapshot_; }
  const std::shared_ptr<File>& hold() const { return hold_; }

 private:
  Installer(WriterLock writer, const Path& root, const InstallOptions& options, Relock relock);

  Result<void> ReadPreviousLock();
  Result<void> CheckLockedLevel(const std::string& locked) const;
  Result<void> AdoptMembersLocks();
  Project& ProjectAt(const Path& folder);
  void EditFile(Project& project, const char* file, std::string contents);
  Result<void> ReleaseName(const std::string& name);
  LoaderOptions OptionsForLoader() const;
  /// The pinned requests that the new graph is all but sure to need.
  std::vector<std::string> ListLikelyRequests() const;
  Result<Graph> ResolveGraph();
  /// Checks that the packages of each program can stand together, and lists the artifacts to fetch.
  Result<void> CheckPrograms();
  /// Says why the previous lock does not describe the graph, if it does not.
  std::optional<Error> FindStaleness() const;
  Result<void> ComposeLock();
  void ReportLostTargets() const;
  Result<void> Publish();

  WriterLock writer_;
  InstallOptions options_;
  Relock relock_;
  InstallStamp stamp_;
  Settings settings_;
  Project project_;
  const Project* opened_ = nullptr;
  std::shared_ptr<GitCache> git_;

  std::string previous_text_;
  std::optional<Lock> previous_;
  Json previous_native_;
  std::string level_;
  Pins pins_;
  std::vector<FileEdit> edits_;

  Graph graph_;
  /// The native packages of the lock, and those of the programs. The latter may point into the views.
  std::vector<NativeSource> natives_;
  std::vector<NativeSource> wanted_;
  std::deque<Lock> views_;
  /// Empty if the lock stays as it is.
  std::string lock_text_;
  bool lock_is_newest_ = false;
  bool wrote_snapshot_ = false;
  std::shared_ptr<File> hold_;
};

}  // namespace august::pkg
