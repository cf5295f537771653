#include "author/publish/diff.h"

#include <fmt/core.h>

#include "author/publish/consumer.h"
#include "driver/compare/compare.h"
#include "support/text.h"

namespace august::author {
namespace {

/// Installs the sources of a folder, an archive or a request as the only dependency of an application in `scratch`.
Result<pkg::Installation> InstallAlone(const std::string& operand, const Path& scratch, bool offline) {
  AUG_TRY(WriteConsumer(scratch, Exists(operand) ? RealPath(operand).string() : operand));
  Result<pkg::Installation> installation =
      pkg::EnsureInstalled(AUG_TRY(pkg::LoadProject(scratch)), {.offline = offline, .artifacts = false});
  if (!installation) return installation.TakeError().Context(fmt::format("cannot read the release `{}`", operand));
  return installation;
}

driver::Release OnlyDependency(const pkg::Installation& installation) {
  return {installation, installation.packages[0].dependencies.at(kConsumerAlias)};
}

ReleaseDiff::Side SideOf(const driver::Release& release) {
  const pkg::InstalledPackage& package = release.installation.packages[release.index];
  return {package.name, package.version};
}

}  // namespace

Result<void> ReleaseDiff::RequireHonestVersion() const {
  if (!is_understated) return {};
  return Error("PACKAGE_DIFF",
               fmt::format("the step from {} to {} understates the changes", before.version, after.version))
      .Cause(Printable(changes[0].text))
      .Help(fmt::format("release it as {} or later", lowest_version));
}

Result<ReleaseDiff> DiffReleases(const std::string& before, const std::string& after, bool offline) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  pkg::Installation old_graph = AUG_TRY(InstallAlone(before, scratch.path() / "old", offline));
  pkg::Installation new_graph = AUG_TRY(InstallAlone(after, scratch.path() / "new", offline));
  driver::Release old_release = OnlyDependency(old_graph);
  driver::Release new_release = OnlyDependency(new_graph);

  ReleaseDiff diff{SideOf(old_release), SideOf(new_release),
                   AUG_TRY(driver::CompareInstalled(old_release, new_release))};
  diff.lowest_version = driver::LowestVersionAfter(diff.before.version, diff.changes);
  diff.is_understated = driver::UnderstatesChanges(diff.before.version, diff.after.version, diff.changes);
  return diff;
}

}  // namespace august::author
