#include "author/compile/dependencies.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "abi/system_libraries.h"
#include "pkg/install/edits.h"
#include "pkg/install/installation.h"
#include "pkg/install/view.h"
#include "pkg/lock/lock.h"
#include "pkg/settings/settings.h"
#include "pkg/store/store.h"
#include "support/digest.h"

namespace august::author {
namespace {

struct UsedPackage {
  std::string name;
  std::string label;
  pkg::Artifact artifact;
};

/// `-lz` looks for `libz.so`, where an archive has only `libz.so.1`; or for `libz.dylib` beside `libz.1.dylib`.
Result<void> AddLinkName(const Path& library) {
  std::string name = library.filename();
  bool is_dylib = name.ends_with(".dylib");
  size_t stem_end = name.find(is_dylib ? "." : ".so.");
  if (stem_end == std::string::npos) return {};

  Path link = library.parent_path() / (name.substr(0, stem_end) + (is_dylib ? ".dylib" : ".so"));
  if (!Exists(link) && symlink(name.c_str(), link.c_str()) != 0) return FileError("create", link, errno);
  return {};
}

/// Copies a member of a stored archive, unless another package has put the same file there.
Result<void> CopyMember(const pkg::WantedArtifact& wanted, const pkg::StoreEntry& entry, const std::string& member,
                        const Path& to) {
  bool is_new = !Exists(to);
  if (is_new) AUG_TRY(CopyFile(entry.folder / member, to));
  if (AUG_TRY(Sha256OfFile(to)) == entry.members.at(member).sha256) return {};

  if (is_new) {
    return Error("NATIVE_INTEGRITY", fmt::format("`{}` of `{}` is damaged in the store", member, wanted.label))
        .Help("run `august-pkg verify`, which repairs it");
  }
  return Error("NATIVE_CONFLICT",
               fmt::format("`{}` and another package have different files as `{}`", wanted.label, member))
      .Help("take one of them out of `uses` in `native/recipe.toml`");
}

Result<void> CopyArtifact(const UsedPackage& package, const pkg::Store& store, const Path& folder,
                          Suppliers& suppliers) {
  pkg::WantedArtifact wanted{package.label, &package.artifact};
  pkg::StoreEntry entry = AUG_TRY(store.Ensure(wanted));

  for (const auto& [member, digest] : entry.members) {
    if (member.starts_with("include/")) AUG_TRY(CopyMember(wanted, entry, member, folder / member));
  }
  for (const std::string& member : package.artifact.runtime_files) {
    std::string name = Path(member).filename();
    // Every binding may carry its own, since a program keeps the one that serves them all.
    if (abi::IsCompilerRuntime(name)) continue;

    AUG_TRY(CopyMember(wanted, entry, member, folder / "lib" / name));
    AUG_TRY(AddLinkName(folder / "lib" / name));
    suppliers.emplace(name, package.name);
  }
  return {};
}

/// The graph that the package's own tests would get: its part of a workspace's, with any edits in force.
Result<pkg::Lock> ReadGraph(const Path& package, bool offline) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(package));
  const Path& root = project.lock_root();

  pkg::Lock lock;
  if (pkg::HasEdits(root)) {
    lock = AUG_TRY(pkg::ResolveEdits(project, offline));
  } else {
    // The package's own artifact may not exist yet, so only sources are installed in the usual way.
    AUG_TRY(pkg::EnsureInstalled(project, {.offline = offline, .artifacts = false}));
    if (IsFile(root / pkg::kLockFile)) lock = AUG_TRY(pkg::ReadLock(root));
  }
  return pkg::ViewOf(lock, project, {.test_packages = false, .artifacts = true});
}

/// The places in the lock of the packages that the recipe names.
Result<std::vector<size_t>> FindNamed(const Recipe& recipe, const pkg::Lock& lock) {
  std::vector<size_t> used;
  for (const std::string& alias : recipe.uses) {
    auto root = lock.roots.find(alias);
    if (root == lock.roots.end() || !lock.packages[root->second].native) {
      return Error("NATIVE_RECIPE", fmt::format("the recipe uses `{}`, which is no native dependency", alias))
          .Help(fmt::format("add the library's package with `august-pkg add REQUEST --as {}`", alias));
    }
    used.push_back(root->second);
  }
  return used;
}

Result<std::vector<UsedPackage>> FindUsed(const Path& package, const Recipe& recipe, const RecipeTarget& target,
                                          bool offline) {
  std::vector<UsedPackage> used;
  if (recipe.uses.empty()) return used;

  pkg::Lock lock = AUG_TRY(ReadGraph(package, offline));
  std::vector<size_t> places = AUG_TRY(FindNamed(recipe, lock));
  for (size_t next = 0; next < places.size(); ++next) {
    const pkg::LockedPackage& locked = lock.packages[places[next]];
    Result<const pkg::Artifact*> artifact = pkg::SelectArtifact(*locked.native, *target.platform);
    if (!artifact) return artifact.TakeError().Context(fmt::format("cannot build against `{}`", locked.Label()));
    used.push_back({locked.name, locked.Label(), **artifact});

    // Its headers may include those of its own suppliers, and its libraries do not load without theirs.
    for (size_t index = 0; index < lock.packages.size(); ++index) {
      const pkg::LockedPackage& other = lock.packages[index];
      bool supplies = std::ranges::count((*artifact)->supplied, other.name, &pkg::SuppliedLibrary::package) > 0;
      if (supplies && other.native && std::ranges::count(places, index) == 0) places.push_back(index);
    }
  }
  return used;
}

UsedArchives ArchivesOf(const std::vector<UsedPackage>& used) {
  UsedArchives archives;
  for (const UsedPackage& package : used) archives.emplace(package.artifact.sha256, package.label);
  return archives;
}

}  // namespace

Result<UsedArchives> ListUsedArchives(const Path& package, const Recipe& recipe, const RecipeTarget& target,
                                      bool offline) {
  return ArchivesOf(AUG_TRY(FindUsed(package, recipe, target, offline)));
}

Result<Dependencies> CopyDependencies(const Recipe& recipe, const RecipeTarget& target, const Workspace& workspace,
                                      bool offline) {
  std::vector<UsedPackage> used = AUG_TRY(FindUsed(workspace.package(), recipe, target, offline));
  Dependencies dependencies{.archives = ArchivesOf(used)};
  if (used.empty()) return dependencies;

  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::Store store(settings, workspace.package(), offline);
  for (const UsedPackage& package : used) {
    AUG_TRY(CopyArtifact(package, store, workspace.dependencies(), dependencies.suppliers));
  }
  return dependencies;
}

}  // namespace august::author
