#include "driver/compare/rehearsal.h"

#include <algorithm>

#include "driver/compare/compare.h"
#include "driver/program/front_end.h"
#include "pkg/install/snapshot.h"

namespace august::driver {
namespace {

using pkg::Installation;

Result<pkg::Installation> CopyPackages(const pkg::Project& project, const pkg::Graph& graph, const Path& folder) {
  AUG_TRY(pkg::WritePackages(graph, folder));
  return pkg::ListPackages(project, graph.lock, folder, {.artifacts = false});
}

Result<pkg::Installation> CopyPrevious(const pkg::Installer& installer, const Path& folder) {
  pkg::Graph graph{*installer.previous()};
  for (const pkg::LockedPackage& package : graph.lock.packages) {
    graph.trees.push_back(AUG_TRY(installer.LoadPrevious(package)));
  }
  return CopyPackages(installer.project(), graph, folder);
}

Release ReleaseOf(const pkg::Installation& installation, const pkg::LockedPackage& locked) {
  auto found = std::find_if(installation.packages.begin() + 1, installation.packages.end(),
                            [&](const pkg::InstalledPackage& package) { return package.Label() == locked.Label(); });
  return {installation, static_cast<size_t>(found - installation.packages.begin())};
}

Result<void> CompareApi(PackageChange& change, const Result<pkg::Installation>& before,
                        const pkg::Installation& after) {
  if (!before) return before.error();
  for (const Change& difference :
       AUG_TRY(CompareInstalled(ReleaseOf(*before, *change.before), ReleaseOf(after, *change.after)))) {
    // The review has the other areas from the locks, which serve even when the old sources are gone.
    if (difference.area != "api") continue;
    change.findings.push_back({"api", difference.text, difference.impact == Impact::kBreaking});
  }
  return {};
}

/// A failure to check at all, such as a package's broken descriptor, is a verdict too.
Verdict Judge(const Result<CheckedProject>& checked) {
  const std::string heading = "The project does not check:\n";
  if (!checked) {
    std::string error = checked.error().Render();
    return {heading + error, Json::Object({{"passed", false}, {"error", error}})};
  }
  bool passed = !checked->diagnostics.has_errors();
  return {passed ? "The project still checks.\n" : heading + checked->diagnostics.Render(checked->sources),
          Json::Object({{"passed", passed}, {"diagnostics", checked->diagnostics.ToJson(checked->sources)}})};
}

}  // namespace

Result<Verdict> RehearsePlan(const pkg::Installer& installer, Review& review) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  pkg::Installation after = AUG_TRY(CopyPackages(installer.project(), installer.graph(), scratch.path() / "after"));
  std::optional<Result<pkg::Installation>> before;
  for (PackageChange& change : review.changes) {
    if (change.before == nullptr || change.after == nullptr || change.before->digest == change.after->digest) continue;
    if (!before) before = CopyPrevious(installer, scratch.path() / "before");
    if (Result<void> compared = CompareApi(change, *before, after); !compared) {
      change.findings.push_back({"api", "the exported API cannot be compared: " + compared.error().message});
    }
  }
  return Judge(CheckProject(installer.project(), after));
}

Json ReportJson(const Review& review, const Verdict& verdict) {
  Json json = review.ToJson();
  if (!verdict.json.is_null()) json.Set("check", verdict.json);
  return json;
}

}  // namespace august::driver
