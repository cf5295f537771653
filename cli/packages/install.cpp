// init, install, add, remove and fetch.

#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "cli/core/console.h"
#include "cli/packages/commands.h"
#include "cli/packages/review_output.h"
#include "driver/program/linkable.h"
#include "pkg/install/add.h"
#include "pkg/install/installer.h"
#include "pkg/install/locked.h"
#include "pkg/project/alias.h"
#include "pkg/project/new_application.h"
#include "support/text.h"

namespace august::cli {
namespace {

using driver::Rehearse;
using pkg::Installer;

Result<pkg::InstallOptions> ReadOptions(const Arguments& arguments) {
  pkg::InstallOptions options{.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  if (std::optional<std::string> triple = arguments.Get("--target")) {
    options.target = AUG_TRY(abi::RequireSupportedTarget(*triple));
  }
  return options;
}

Result<std::unique_ptr<Installer>> OpenInstaller(const Arguments& arguments) {
  return Installer::Open(arguments.Folder(), AUG_TRY(ReadOptions(arguments)), pkg::Relock::kAlways);
}

/// Carries out what has been declared, and says what that changed.
Result<int> Finish(Installer& installer, const Arguments& arguments, bool is_upgrade = false) {
  // JSON says whether the change is breaking, so it must never rest on the locks alone.
  bool json = arguments.Has("--json");
  AUG_TRY(installer.Plan());
  driver::Review review = AUG_TRY(driver::ReviewPlan(installer, is_upgrade ? Rehearse::kIfAnyChanges
                                                                : json     ? Rehearse::kIfAnyMoves
                                                                           : Rehearse::kNever));

  // What the user wrote in `main.yaml` is installed as it stands. What a command chose must not break the build, and
  // nor must an override, which puts a library under bindings that were never built with it.
  bool is_chosen = arguments.Has("REQUEST") || arguments.Has("--update") || !installer.owner().config.overrides.empty();
  AUG_TRY(is_chosen ? driver::ApplyIfLinkable(installer) : installer.Apply());

  if (json) PrintData(ReviewJson(review).Pretty());
  if (!json) PrintMessage(ReviewText(review, /*detail_additions=*/false));
  std::string count = Count(installer.graph().lock.packages.size(), "package");
  PrintStatus(installer.wrote_snapshot() ? "Installed" : installer.changes_lock() ? "Locked" : "Checked", count);
  return 0;
}

}  // namespace

Result<int> RunInit(const Arguments& arguments) {
  AUG_TRY(pkg::StartApplication(arguments.Folder(), {.is_empty = arguments.Get("--template") == "empty",
                                                     .block_style = arguments.Get("--block-style").value_or(""),
                                                     .indentation = arguments.Get("--indentation").value_or(""),
                                                     .assignment = arguments.Get("--assignment").value_or("")}));
  PrintStatus("Created", fmt::format("an application in `{}`", arguments.Folder().native()));
  return 0;
}

Result<int> RunInstall(const Arguments& arguments) {
  pkg::InstallOptions options = AUG_TRY(ReadOptions(arguments));
  bool update = arguments.Has("--update");
  if (update && options.frozen) return UsageError("`--update` changes the lock, which `--frozen` forbids");

  if (!update && !arguments.Has("--json")) {
    if (std::optional<size_t> count = pkg::CountIfNothingToInstall(arguments.Folder(), options)) {
      PrintStatus("Checked", Count(*count, "package"));
      return 0;
    }
  }

  std::unique_ptr<Installer> installer = AUG_TRY(OpenInstaller(arguments));
  if (update) AUG_TRY(installer->Release({}));
  return Finish(*installer, arguments, /*is_upgrade=*/update && installer->previous() != nullptr);
}

Result<int> RunAdd(const Arguments& arguments) {
  std::vector<std::string> requests = arguments.All("REQUEST");
  if (requests.size() > 1 && arguments.Has("--as")) return UsageError("`--as` names one request, not several");

  std::unique_ptr<Installer> installer = AUG_TRY(OpenInstaller(arguments));
  pkg::Requests before = installer->project().specifications;
  std::vector<pkg::Addition> additions = AUG_TRY(pkg::DeclareAdditions(
      *installer, requests, {arguments.Get("--as"), arguments.Has("--latest"), arguments.Has("--test")}));
  auto replaces = [&](const pkg::Addition& addition) { return before.contains(addition.alias); };
  AUG_TRY(Finish(*installer, arguments, installer->previous() != nullptr && std::ranges::any_of(additions, replaces)));

  for (const auto& [alias, request, newest] : additions) {
    PrintStatus("Added", fmt::format("`{}`", alias));
    if (newest.empty()) continue;
    PrintNote(fmt::format("`{}` follows `HEAD`; `--latest` takes its newest release, {}", alias, newest));
  }
  return 0;
}

Result<int> RunRemove(const Arguments& arguments) {
  std::unique_ptr<Installer> installer = AUG_TRY(OpenInstaller(arguments));
  std::vector<std::string> aliases = arguments.All("ALIAS");
  for (const std::string& alias : aliases) AUG_TRY(pkg::CheckRemovable(installer->project(), alias));
  for (const std::string& alias : aliases) AUG_TRY(installer->Declare(installer->project().root, alias, std::nullopt));

  AUG_TRY(Finish(*installer, arguments));
  PrintStatus("Removed", fmt::format("`{}`", Join(aliases, "`, `")));
  return 0;
}

Result<int> RunFetch(const Arguments& arguments) {
  size_t count = AUG_TRY(pkg::FetchLocked(arguments.Folder(), AUG_TRY(ReadOptions(arguments))));
  PrintStatus("Fetched", Count(count, "package"));
  return 0;
}

}  // namespace august::cli
