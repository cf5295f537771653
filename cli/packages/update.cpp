// update and outdated.

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.h"
#include "cli/packages/commands.h"
#include "driver/compare/rehearsal.h"
#include "pkg/graph/outdated.h"
#include "pkg/install/stale_lock.h"
#include "support/text.h"

namespace august::cli {
namespace {

Json UpgradeJson(const pkg::Upgrade& upgrade) {
  const pkg::LockedPackage& package = *upgrade.package;
  Json json = Json::Object({{"name", package.name}, {"version", package.version}, {"request", package.request}});
  json.Set("aliases", upgrade.aliases);
  if (!package.commit.empty()) json.Set("commit", package.commit);
  if (!upgrade.moved_to.empty()) json.Set("movedTo", upgrade.moved_to);
  json.Set("newer", upgrade.newer);
  if (!upgrade.newest_request.empty()) json.Set("newestRequest", upgrade.newest_request);
  return json;
}

std::string UpgradeText(const pkg::Upgrade& upgrade) {
  const pkg::LockedPackage& package = *upgrade.package;
  std::string text = driver::NameWithCommit(package) + "\n";
  if (!upgrade.moved_to.empty()) {
    text += fmt::format("    its revision has moved to {}\n    august-pkg update {}\n",
                        driver::ShortCommit(upgrade.moved_to),
                        upgrade.aliases.empty() ? package.name : upgrade.aliases.front());
  }
  if (upgrade.newer.empty()) return text;
  text += fmt::format("    newer: {}\n", Join(upgrade.newer, ", "));
  std::string request = Json(upgrade.newest_request).Compact();
  if (upgrade.aliases.empty()) return text + fmt::format("    under `overrides:`, \"{}\": {}\n", package.name, request);
  if (upgrade.aliases.front().starts_with("url_")) return text + fmt::format("    import it from {}\n", request);
  return text + fmt::format("    august-pkg add {} --as {}\n", request, upgrade.aliases.front());
}

}  // namespace

Result<int> RunUpdate(const Arguments& arguments) {
  std::vector<std::string> names = arguments.All("ALIAS");
  Path folder = arguments.Folder();
  // The original toolchain's `update DIR` can be told apart: no alias is a path, and outside a project there is none.
  if (names.size() == 1 && IsDirectory(names[0]) && (!pkg::IsPackageName(names[0]) || !pkg::FindProject(folder))) {
    folder = std::exchange(names, {})[0];
  }
  bool preview = arguments.Has("--preview");
  bool toolchain = arguments.Has("--toolchain");
  pkg::InstallOptions options{.offline = arguments.Has("--offline"), .artifacts = !preview};
  if (preview) {
    if (Result<pkg::Lock> lock = pkg::ReadLock(folder); !lock)
      return lock.TakeError().Context("UPDATE_LOCK", "a preview needs a valid lock");
  }
  std::unique_ptr<pkg::Installer> installer =
      AUG_TRY(pkg::Installer::Open(folder, options, toolchain ? pkg::Relock::kWithToolchain : pkg::Relock::kAlways));
  if (!toolchain || !names.empty()) AUG_TRY(installer->Release(names));
  AUG_TRY(installer->Plan());

  driver::Review review = driver::ReviewPlan(*installer, options.offline);
  driver::Verdict verdict = review.changes.empty() ? driver::Verdict{"No package changes.\n"}
                                                   : AUG_TRY(driver::RehearsePlan(*installer, review));
  Json json = driver::ReportJson(review, verdict);
  std::string text = Printable(review.Text(/*detail_additions=*/true)) + verdict.text;
  if (!preview) AUG_TRY(installer->Apply());
  PrintData(arguments.Has("--json") ? json.Pretty() : text);
  if (!preview && installer->changes_lock()) PrintStatus("Updated", fmt::format("`{}`", pkg::kLockFile));
  return 0;
}

Result<int> RunOutdated(const Arguments& arguments) {
  pkg::Lock lock = AUG_TRY(pkg::ReadLockAndWarnIfStale(arguments.Folder()));
  Json json = Json::Array();
  std::string text;
  int status = 0;
  for (const Result<pkg::Upgrade>& upgrade : AUG_TRY(pkg::FindUpgrades(lock, AUG_TRY(pkg::LoadSettings())))) {
    if (upgrade) {
      json.Append(UpgradeJson(*upgrade));
      text += UpgradeText(*upgrade);
    } else {
      PrintError(upgrade.error());
      status = 1;
    }
  }
  if (text.empty() && status == 0) text = "Every package is up to date.\n";
  PrintData(arguments.Has("--json") ? json.Pretty() : Printable(text));
  return status;
}

}  // namespace august::cli
