#include "author/archive/stage.h"

#include <fmt/core.h>

#include "author/archive/closure.h"
#include "author/archive/debug.h"
#include "author/archive/extras.h"
#include "author/archive/notices.h"
#include "author/compile/trace.h"
#include "driver/deploy/shared_library.h"

namespace august::author {
namespace {

bool IsSharedElfFor(const Path& file, const abi::Target& platform) {
  Result<driver::SharedLibrary> library = driver::ReadSharedLibrary(file);
  return library && library->triple == platform.triple;
}

/// Mach-O libraries are not patched, so those beside the adapter are taken as they are, and the audit judges them. Nor
/// are they read, so each library of a package that the recipe uses counts as needed.
Result<Closure> CopyDylibs(const Job& job, const Path& folder, const OnCopy& on_copy) {
  Closure closure{.supplied = job.dependencies.suppliers};
  if (!IsDirectory(folder)) return closure;

  Path lib = job.Output().parent_path();
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(folder));
  for (const DirectoryEntry& entry : entries) {
    if (!entry.name.ends_with(".dylib") || entry.name.starts_with('.')) continue;
    if (Exists(lib / entry.name) || job.dependencies.suppliers.contains(entry.name)) continue;
    AUG_TRY(CopyFile(folder / entry.name, lib / entry.name));
    AUG_TRY(on_copy(closure.bundled.emplace_back(BundledLibrary{entry.name, folder / entry.name})));
  }
  return closure;
}

/// Bundles what the adapter needs, loads the result once, and adds the rest. Dylibs come from `dylib_folder`.
Result<void> CompleteStage(const Job& job, const std::vector<Path>& search_paths, const Path& dylib_folder,
                           const OnCopy& on_copy, StagedLibraries& staged) {
  const abi::Target* platform = job.target.platform;
  Closure closure = AUG_TRY(platform->is_macos() ? CopyDylibs(job, dylib_folder, on_copy)
                                                 : CollectClosure(job, search_paths, on_copy));
  staged.provenance.supplied = closure.supplied;
  if (platform == abi::CurrentHost().target) AUG_TRY(LoadTest(job));

  std::vector<RecipeComponent>& components = staged.provenance.components;
  AUG_TRY(CoverBundledLibraries(closure.bundled, components));
  std::vector<Path> extras = AUG_TRY(StageExtras(job, components));
  staged.outside_files.insert(staged.outside_files.end(), extras.begin(), extras.end());

  AUG_TRY(WriteNotices(job, components));
  Path license = job.workspace.root() / "LICENSE";
  if (IsFile(license)) AUG_TRY(CopyFile(license, job.workspace.stage() / "LICENSE"));
  return {};
}

}  // namespace

Result<StagedLibraries> StageBuilt(const AdapterBuild& build, Ingredients ingredients,
                                   std::vector<RecipeComponent> components) {
  const Job& job = build.job();
  StagedLibraries staged{.provenance = {.tools = job.tools}, .outside_files = std::move(ingredients.files)};
  std::string build_id = AUG_TRY(FinishLibrary(job, job.Output()));

  AUG_TRY(CoverStaticLibraries(AUG_TRY(TracedStaticLibraries(job.workspace)), components));

  // Advisories know a crate by that name, even if the recipe takes its notice from a Debian package.
  for (RecipeComponent& component : components) {
    if (ingredients.listed_crates.contains(component.id)) component.origin = ingredients.listed_crates[component.id];
  }
  components.insert(components.end(), ingredients.components.begin(), ingredients.components.end());
  staged.provenance.components = std::move(components);

  // A bundled library is either another product of this build, or one more of its inputs.
  OnCopy on_copy = [&](const BundledLibrary& library) -> Result<void> {
    if (job.workspace.Holds(library.origin)) {
      AUG_TRY(FinishLibrary(job, job.Output().parent_path() / library.name));
    } else {
      staged.outside_files.push_back(library.origin);
    }
    return {};
  };
  AUG_TRY(CompleteStage(job, AUG_TRY(build.LibrarySearchPaths()), job.workspace.build() / "lib", on_copy, staged));

  staged.provenance.debug = AUG_TRY(PackDebugInformation(job, build_id));
  return staged;
}

Result<void> CopyPrebuiltAdapter(const Job& job, const Path& folder) {
  const abi::Target& platform = *job.target.platform;
  std::string adapter = job.Output().filename();
  if (!IsFile(folder / adapter)) {
    return Error("NATIVE_BUILD", fmt::format("there is no `{}` in `{}`", adapter, folder.string()))
        .Help("give `--prebuilt` the folder that holds the adapter under that name, with the libraries that it needs");
  }

  // It is patched and loaded before the audit sees it, and those steps would fail without saying why.
  if (!platform.is_macos() && !IsSharedElfFor(folder / adapter, platform)) {
    return Error("NATIVE_BUILD", fmt::format("`{}` is not a shared library for `{}`", adapter, platform.triple))
        .At(folder / adapter)
        .Help("name the target that it was compiled for with `--target`, or compile it again");
  }
  return CopyFile(folder / adapter, job.Output());
}

Result<StagedLibraries> StagePrebuilt(const Job& job, const Path& folder, std::vector<RecipeComponent> components) {
  // It gets nothing from this machine's system, whose libraries it was not linked with.
  OnCopy as_it_is = [](const BundledLibrary&) { return Result<void>(); };
  StagedLibraries staged{.provenance = {.components = std::move(components)}};
  AUG_TRY(CompleteStage(job, {folder}, folder, as_it_is, staged));
  return staged;
}

}  // namespace august::author
