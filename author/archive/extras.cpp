#include "author/archive/extras.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "author/compile/origin.h"

namespace august::author {
namespace {

/// From a name in the archive's folder to the file that goes there.
using Files = std::map<std::string, Path>;

Error Refusal(const std::string& listed, std::string_view problem) {
  return {"NATIVE_RECIPE", fmt::format("`{}`, under `[archive]`, {}", listed, problem)};
}

/// A file goes in under its own name. A folder's contents go in as they lie in it.
Result<Files> FindFiles(const Job& job, const std::string& listed) {
  Path path = job.workspace.native() / AUG_TRY(ExpandWords({listed}, job.placeholders))[0];
  if (!Exists(path))
    return Refusal(listed, "does not exist").Help("name a file or folder from `native/`, `{sources}` or `{build}`");

  Files files;
  if (IsDirectory(path)) {
    std::vector<DirectoryEntry> entries = AUG_TRY(ListTree(path));
    for (const DirectoryEntry& entry : entries) files[entry.name] = path / entry.name;
  } else {
    files[path.filename()] = path;
  }

  // A `..`, or a link in somebody's tarball, must not publish a file that the author did not name.
  bool is_own = path.native().starts_with(job.workspace.root().native());
  for (const auto& [name, file] : files) {
    if (!IsFile(file)) return Refusal(listed, fmt::format("holds `{}`, which is not a file", name));
    if (is_own && !job.workspace.Holds(RealPath(file))) {
      return Refusal(listed, "leads out of the package")
          .Cause(fmt::format("`{}` is `{}`", name, RealPath(file).string()))
          .Help("copy it into `native/`; a file of the system's is named by its absolute path");
    }
  }
  return files;
}

Result<void> AddOwner(const Path& file, LibraryOrigins& origins, std::vector<RecipeComponent>& components) {
  std::optional<RecipeComponent> owner = AUG_TRY(origins.FindOwner(RealPath(file)));
  if (!owner) return {};

  owner->linkage = "static";
  bool is_known = std::ranges::any_of(components, [&](const RecipeComponent& component) {
    return component.id == owner->id || component.debian_package == owner->id;
  });
  if (!is_known) components.push_back(*owner);
  return {};
}

Result<void> Copy(const Job& job, const std::string& listed, const Files& files, const Path& folder,
                  std::vector<Path>& outside) {
  for (const auto& [name, file] : files) {
    if (Exists(folder / name)) return Refusal(listed, fmt::format("has `{}`, and so does an earlier entry", name));
    AUG_TRY(CopyFile(file, folder / name));
    if (!job.workspace.Holds(file)) outside.push_back(file);
  }
  return {};
}

}  // namespace

std::string DataFolder(const Recipe& recipe) {
  return "data/" + recipe.library;
}

Result<std::vector<Path>> StageExtras(const Job& job, std::vector<RecipeComponent>& components) {
  std::vector<Path> outside;
  for (const std::string& listed : job.recipe.headers) {
    AUG_TRY(Copy(job, listed, AUG_TRY(FindFiles(job, listed)), job.workspace.stage() / "include", outside));
  }

  LibraryOrigins origins;
  for (const std::string& listed : job.recipe.data) {
    Files files = AUG_TRY(FindFiles(job, listed));
    AUG_TRY(Copy(job, listed, files, job.workspace.stage() / DataFolder(job.recipe), outside));

    // One file stands for its folder, since asking dpkg about each would take long.
    if (files.empty() || job.workspace.Holds(files.begin()->second)) continue;
    AUG_TRY(AddOwner(files.begin()->second, origins, components));
  }
  return outside;
}

}  // namespace august::author
