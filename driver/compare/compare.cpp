#include "driver/compare/compare.h"

#include <fmt/core.h>

#include <algorithm>

#include "driver/compare/api_changes.h"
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

Result<std::vector<Change>> CompareInstalled(const Release& before, const Release& after) {
  check::Api old_api = AUG_TRY(ReadApi(before));
  std::vector<Change> changes = CompareApis(old_api, AUG_TRY(ReadApi(after)));
  std::vector<Change> others = AUG_TRY(CompareReleases(TopFolder(before), TopFolder(after)));
  changes.insert(changes.end(), others.begin(), others.end());
  std::ranges::stable_sort(changes, std::ranges::greater(), &Change::impact);
  return changes;
}

}  // namespace august::driver
