// `package diff`.

#include <fmt/core.h>

#include "author/publish/consumer.h"
#include "cli/author/commands.h"
#include "cli/console.h"
#include "driver/compare/compare.h"
#include "support/text.h"

namespace august::cli {
namespace {

/// Installs the sources of a folder, an archive or a request as the only dependency of an application in `scratch`.
Result<pkg::Installation> InstallAlone(const std::string& operand, const Path& scratch, bool offline) {
  AUG_TRY(author::WriteConsumer(scratch, Exists(operand) ? RealPath(operand).string() : operand));
  Result<pkg::Installation> installation =
      pkg::EnsureInstalled(AUG_TRY(pkg::LoadProject(scratch)), {.offline = offline, .artifacts = false});
  if (!installation) return installation.TakeError().Context(fmt::format("cannot read the release `{}`", operand));
  return installation;
}

driver::Release OnlyDependency(const pkg::Installation& installation) {
  return {installation, installation.packages[0].dependencies.at(author::kConsumerAlias)};
}

Json ChangesJson(const std::vector<driver::Change>& changes) {
  Json json = Json::Array();
  for (const driver::Change& change : changes) {
    json.Append(
        Json::Object({{"impact", driver::ImpactName(change.impact)}, {"area", change.area}, {"text", change.text}}));
  }
  return json;
}

}  // namespace

Result<int> RunPackageDiff(const Arguments& arguments) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  bool offline = arguments.Has("--offline");
  pkg::Installation old_graph = AUG_TRY(InstallAlone(arguments.All("OLD")[0], scratch.path() / "old", offline));
  pkg::Installation new_graph = AUG_TRY(InstallAlone(arguments.All("NEW")[0], scratch.path() / "new", offline));
  const pkg::InstalledPackage& before = old_graph.packages[OnlyDependency(old_graph).index];
  const pkg::InstalledPackage& after = new_graph.packages[OnlyDependency(new_graph).index];
  std::vector<driver::Change> changes =
      AUG_TRY(driver::CompareInstalled(OnlyDependency(old_graph), OnlyDependency(new_graph)));
  std::string lowest = driver::LowestVersionAfter(before.version, changes);
  bool understated = driver::UnderstatesChanges(before.version, after.version, changes);

  const std::vector<std::string> unchecked = {"what the code does", "the packages that it depends on"};
  if (arguments.Has("--json")) {
    PrintData(Json::Object({{"before", before.Label()},
                            {"after", after.Label()},
                            {"changes", ChangesJson(changes)},
                            {"lowestVersion", lowest},
                            {"understated", understated},
                            {"notChecked", unchecked}})
                  .Pretty());
  } else {
    PrintData(fmt::format("{} -> {}: {}\n", before.Label(), after.Label(), Count(changes.size(), "change")));
    for (const driver::Change& change : changes) {
      PrintData(fmt::format("  {:<10}  {:<10}  {}\n", driver::ImpactName(change.impact), change.area,
                            Printable(change.text)));
    }
    PrintNote("not compared: " + Join(unchecked, "; "));
  }
  if (!understated) return 0;
  return Error("PACKAGE_DIFF",
               fmt::format("the step from {} to {} understates the changes", before.version, after.version))
      .Cause(Printable(changes[0].text))
      .Help(fmt::format("release it as {} or later", lowest));
}

}  // namespace august::cli
