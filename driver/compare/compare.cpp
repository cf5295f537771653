#include "driver/compare/compare.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/program/front_end.h"
#include "support/text.h"

namespace august::driver {
namespace {

Path TopFolder(const Release& release) {
  const pkg::InstalledPackage& package = release.installation.packages[release.index];
  Path top = (package.source_root / "").parent_path();
  for (ptrdiff_t depth = std::ranges::count(package.source_prefix, '/'); depth > 0; --depth) top = top.parent_path();
  return top;
}

/// The installation as it would be if the release were the project: the release first, then all that it needs.
pkg::Installation AsProject(const Release& release) {
  pkg::Installation result{.packages = {release.installation.packages[release.index]},
                           .level = release.installation.level};

  std::map<size_t, size_t> renumbered = {{release.index, 0}};
  for (size_t next = 0; next < result.packages.size(); ++next) {
    std::map<std::string, size_t> dependencies = result.packages[next].dependencies;
    for (auto& [alias, index] : dependencies) {
      auto [place, is_new] = renumbered.emplace(index, result.packages.size());
      if (is_new) result.packages.push_back(release.installation.packages[index]);
      index = place->second;
    }
    result.packages[next].dependencies = std::move(dependencies);
  }
  return result;
}

Result<check::Api> ReadApi(const Release& release) {
  pkg::Installation installation = AsProject(release);
  pkg::Project project;
  project.root = TopFolder(release);
  project.is_library = true;

  CheckedProject checked = AUG_TRY(CheckProject(project, installation));
  if (!checked.diagnostics.has_errors()) return check::ExportedApi(*checked.program);
  return Error("PACKAGE_DIFF", fmt::format("`{}` does not compile", installation.packages[0].Label()))
      .Cause(std::string(Trim(checked.diagnostics.Render(checked.sources))))
      .Help("only releases that compile can be compared");
}

}  // namespace

Result<void> ReadSurface(const Release& release, Surface& surface) {
  Path file = TopFolder(release) / pkg::kManifestName;
  Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "PACKAGE", file));
  pkg::Manifest manifest = AUG_TRY(pkg::ParseManifest(json, file));
  surface.native = std::move(manifest.native);
  surface.compiler_requirement = manifest.compiler;

  const Path& descriptor = release.installation.packages[release.index].descriptor;
  surface.descriptor = descriptor.empty() ? abi::Descriptor() : AUG_TRY(abi::ReadDescriptor(descriptor));
  surface.api = AUG_TRY(ReadApi(release));
  return {};
}

Result<std::vector<Change>> CompareInstalled(const Release& before, const Release& after) {
  Surface old_surface;
  Surface new_surface;
  AUG_TRY(ReadSurface(before, old_surface));
  AUG_TRY(ReadSurface(after, new_surface));
  return CompareSurfaces(old_surface, new_surface);
}

}  // namespace august::driver
