// update, upgrade and outdated.

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "cli/core/console.h"
#include "cli/core/lock_options.h"
#include "cli/packages/commands.h"
#include "cli/packages/review_output.h"
#include "driver/program/linkable.h"
#include "pkg/graph/outdated.h"
#include "pkg/install/current_lock.h"
#include "pkg/install/upgrade.h"
#include "pkg/project/workspace.h"
#include "support/text.h"

namespace august::cli {
namespace {

using pkg::Installer;
using pkg::Relock;

/// One word of a command that the user may paste into a shell. Nothing is special inside single quotes.
std::string QuoteForShell(std::string_view word) {
  return "'" + ReplaceAll(word, "'", R"('\'')") + "'";
}

Json OutdatedJson(const pkg::Outdated& entry) {
  const pkg::LockedPackage& package = *entry.package;
  Json json = Json::Object({{"name", package.name}, {"version", package.version}, {"request", package.request}});
  json.Set("aliases", entry.aliases);
  if (!package.commit.empty()) json.Set("commit", package.commit);
  if (!entry.moved_to.empty()) json.Set("movedTo", entry.moved_to);
  json.Set("newer", entry.newer);
  if (!entry.newest_request.empty()) json.Set("newestRequest", entry.newest_request);
  return json;
}

std::string OutdatedText(const pkg::Outdated& entry) {
  const pkg::LockedPackage& package = *entry.package;
  std::string name = entry.aliases.empty() ? package.name : entry.aliases.front();
  std::string text = NameWithCommit(package) + "\n";
  if (!entry.moved_to.empty()) {
    text += fmt::format("    its revision has moved to {}\n", pkg::ShortCommit(entry.moved_to));
    text += fmt::format("    august-pkg update {}\n", name);
  }
  if (entry.newer.empty()) return text;

  text += fmt::format("    newer: {}\n", Join(entry.newer, ", "));
  std::string quoted = Json(entry.newest_request).Compact();
  if (entry.aliases.empty()) return text + fmt::format("    under `overrides:`, \"{}\": {}\n", name, quoted);
  if (name.starts_with("url_")) return text + fmt::format("    import it from {}\n", quoted);

  std::string where = entry.declared_in.empty() ? "" : " --project " + QuoteForShell(entry.declared_in.native());
  return text + fmt::format("    august-pkg add {} --as {}{}\n", QuoteForShell(entry.newest_request), name, where);
}

Json UpgradesJson(const std::vector<pkg::Upgrade>& upgrades) {
  Json json = Json::Array();
  for (const auto& [member, alias, from, to, passed_over] : upgrades) {
    Json others = Json::Array();
    for (const auto& [version, reason] : passed_over)
      others.Append(Json::Object({{"version", version}, {"reason", reason}}));
    json.Append(Json::Object(
        {{"alias", alias}, {"from", from}, {"to", to.empty() ? Json() : Json(to)}, {"passedOver", others}}));
    if (!member.empty()) json.items().back().Set("member", member);
  }
  return json;
}

std::string UpgradesText(const std::vector<pkg::Upgrade>& upgrades) {
  std::string text;
  for (const auto& [member, alias, from, to, passed_over] : upgrades) {
    text += member.empty() ? alias : fmt::format("{} in {}", alias, member);
    text += to.empty() ? fmt::format(": stays at {}\n", from) : fmt::format(": {}\n", to);
    for (const auto& [version, reason] : passed_over) text += fmt::format("    passed over {}: {}\n", version, reason);
  }
  return Printable(text);
}

std::string ChangesText(const driver::Review& review) {
  return review.changes.empty() ? "No package changes.\n" : ReviewText(review, /*detail_additions=*/true);
}

/// A preview downloads no artifact, and needs a lock to compare with.
Result<std::unique_ptr<Installer>> OpenToMove(const Path& folder, const Arguments& arguments, Relock relock) {
  bool preview = arguments.Has("--preview");
  if (Result<pkg::Lock> lock = preview ? pkg::ReadLock(pkg::LockRootOf(folder)) : pkg::Lock(); !lock) {
    return lock.TakeError().Context("UPDATE_LOCK", "a preview needs a valid lock");
  }
  return Installer::Open(folder, {.offline = arguments.Has("--offline"), .artifacts = !preview}, relock);
}

}  // namespace

Result<int> RunUpdate(const Arguments& arguments) {
  // The original toolchain's `update DIR` can be told apart: no alias is a path, and outside a project there is none.
  std::vector<std::string> names = arguments.All("ALIAS");
  Path folder = arguments.Folder();
  if (names.size() == 1 && IsDirectory(names[0]) && (!pkg::IsPackageName(names[0]) || !pkg::FindProject(folder))) {
    folder = std::exchange(names, {})[0];
  }

  bool toolchain = arguments.Has("--toolchain");
  std::unique_ptr<Installer> installer =
      AUG_TRY(OpenToMove(folder, arguments, toolchain ? Relock::kWithToolchain : Relock::kAlways));
  if (!toolchain || !names.empty()) AUG_TRY(installer->Release(names));
  AUG_TRY(installer->Plan());
  driver::Review review = AUG_TRY(driver::ReviewPlan(*installer, driver::Rehearse::kIfAnyChanges));

  bool applies = !arguments.Has("--preview");
  if (applies) AUG_TRY(driver::ApplyIfLinkable(*installer));
  PrintData(arguments.Has("--json") ? ReviewJson(review).Pretty() : ChangesText(review));
  if (applies && installer->changes_lock()) PrintStatus("Updated", fmt::format("`{}`", pkg::kLockFile));
  return 0;
}

Result<int> RunUpgrade(const Arguments& arguments) {
  std::unique_ptr<Installer> installer = AUG_TRY(OpenToMove(arguments.Folder(), arguments, Relock::kAlways));
  std::vector<pkg::Upgrade> upgrades =
      AUG_TRY(pkg::DeclareUpgrades(*installer, arguments.All("ALIAS"), arguments.Has("--major")));
  AUG_TRY(installer->Plan());
  driver::Review review = AUG_TRY(driver::ReviewPlan(*installer, driver::Rehearse::kIfAnyChanges));

  bool preview = arguments.Has("--preview");
  bool is_refused = !preview && review.verdict && !review.verdict->passed && !arguments.Has("--force");
  bool applies = !preview && !is_refused;
  if (applies) AUG_TRY(driver::ApplyIfLinkable(*installer));

  Json json = ReviewJson(review);
  json.Set("upgrades", UpgradesJson(upgrades));
  json.Set("applied", applies);
  PrintData(arguments.Has("--json") ? json.Pretty() : UpgradesText(upgrades) + ChangesText(review));
  if (is_refused) {
    return Error("UPGRADE", "the project would no longer check, so nothing was changed")
        .Help("upgrade the other aliases by name, or take it with `--force` and mend the project");
  }
  if (applies && installer->changes_lock()) PrintStatus("Updated", fmt::format("`{}`", pkg::kLockFile));
  return 0;
}

Result<int> RunOutdated(const Arguments& arguments) {
  Path root = pkg::LockRootOf(arguments.Folder());
  pkg::Lock lock = AUG_TRY(pkg::ReadCurrentLock(root, ReadLockOptions(arguments)));
  pkg::OutdatedReport report = AUG_TRY(pkg::FindOutdated(lock, root));

  Json json = Json::Array();
  std::string text = report.packages.empty() && report.failures.empty() ? "Every package is up to date.\n" : "";
  for (const pkg::Outdated& entry : report.packages) {
    json.Append(OutdatedJson(entry));
    text += OutdatedText(entry);
  }

  for (const Error& failure : report.failures) PrintError(failure);
  PrintData(arguments.Has("--json") ? json.Pretty() : Printable(text));
  return report.failures.empty() ? 0 : 1;
}

}  // namespace august::cli
