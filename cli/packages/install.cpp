// init, install, add, remove and fetch.

#include <fmt/core.h>

#include "cli/console.h"
#include "cli/packages/commands.h"
#include "driver/compare/rehearsal.h"
#include "driver/compare/review.h"
#include "pkg/install/installer.h"
#include "pkg/install/locked.h"
#include "support/text.h"

namespace august::cli {
namespace {

using pkg::Installer;
using pkg::Relock;
using pkg::Request;

constexpr char kHelloMain[] = R"(import greeting from greetings

print(value=greeting(name="world"))
)";

constexpr char kHelloModule[] = R"(greeting(string name) returns string:
    return "Hello, " + name + "!"

test greeting:
    when "given a name":
        it greets:
            assert(greeting(name="Ada") == "Hello, Ada!")
)";

constexpr char kConfigTemplate[] = "# Settings and dependencies. `august-pkg add URL` lists packages here.\n";

/// Keeps what the file already says.
Result<void> IgnoreOurFolders(const Path& file) {
  const std::string before = Exists(file) ? AUG_TRY(ReadFile(file)) : "";
  std::string_view line_end = before.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  std::string text = before;
  for (const char* folder : {".aug-build", ".aug-packages"}) {
    if (before.find(folder) != std::string::npos) continue;
    text += fmt::format("{}/{}/{}", text.empty() || text.ends_with('\n') ? "" : line_end, folder, line_end);
  }
  return text == before ? Result<void>() : ReplaceFile(file, text);
}

Result<pkg::InstallOptions> ReadOptions(const Arguments& arguments) {
  pkg::InstallOptions options{.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  if (std::optional<std::string> triple = arguments.Get("--target")) {
    options.target = AUG_TRY(abi::RequireSupportedTarget(*triple));
  }
  return options;
}

/// Carries out what has been declared, and says what that changed. An upgrade is reviewed as `update` reviews one.
Result<int> Finish(pkg::Installer& installer, const Arguments& arguments, bool is_upgrade = false) {
  AUG_TRY(installer.Plan());
  driver::Review review = driver::ReviewPlan(installer, arguments.Has("--offline"));
  driver::Verdict verdict =
      is_upgrade && !review.changes.empty() ? AUG_TRY(driver::RehearsePlan(installer, review)) : driver::Verdict{};
  AUG_TRY(installer.Apply());
  std::string count = Count(installer.graph().lock.packages.size(), "package");
  if (arguments.Has("--json")) {
    PrintData(driver::ReportJson(review, verdict).Pretty());
  } else {
    PrintMessage(Printable(review.Text(/*detail_additions=*/false)) + verdict.text);
  }
  PrintStatus(installer.wrote_snapshot() ? "Installed" : installer.changes_lock() ? "Locked" : "Checked", count);
  return 0;
}

std::string NameOfLocal(const Path& path) {
  if (!IsDirectory(path)) return path.stem();
  Result<std::string> text = ReadFile(path / pkg::kManifestName);
  Result<Json> manifest = ParseJson(text ? *text : "", "", "");
  return manifest && (*manifest)["name"].is_string() ? (*manifest)["name"].string() : path.filename().string();
}

std::string NameOf(const pkg::Request& request, const Path& root) {
  if (request.kind == Request::Kind::kLocal) return NameOfLocal(RealPath(root / request.path));
  if (request.kind == Request::Kind::kNpm) return request.name;
  std::string_view name = request.folder.empty() ? request.repository : request.folder;
  for (std::string_view ending : {"/", ".git", "/"}) {
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return std::string(name);
}

/// Whether the two differ in nothing but the version.
bool SameSource(const pkg::Request& request, const std::string& other_text) {
  Result<pkg::Request> other = pkg::ParseRequest(other_text);
  return other && std::tie(request.repository, request.folder, request.name, request.path) ==
                      std::tie(other->repository, other->folder, other->name, other->path);
}

Result<std::string> DeriveAlias(const pkg::Request& request, const pkg::Project& project) {
  std::string alias = pkg::AliasFromName(NameOf(request, project.root));
  if (!pkg::IsAlias(alias)) {
    return Error("CONFIG", fmt::format("`{}` cannot be the alias of `{}`", alias, request.text))
        .Help("give one with `--as`");
  }
  auto taken = project.specifications.find(alias);
  if (taken == project.specifications.end() || SameSource(request, taken->second)) return alias;
  return Error("CONFIG", fmt::format("the alias `{}` already stands for `{}`", alias, taken->second))
      .Help(fmt::format("choose another with `--as`, or replace that one with `--as {}`", alias));
}

Result<void> CheckRemovable(const pkg::Project& project, const std::string& alias) {
  if (project.config.packages.contains(alias) || project.manifest["dependencies"].Find(alias) != nullptr) return {};
  std::vector<std::string> known;
  for (const auto& [other, request] : project.specifications) {
    known.push_back(other);
    if (other != alias && !(request == alias && other.starts_with("url_"))) continue;
    return Error("CONFIG", fmt::format("`{}` is imported by its URL", request))
        .Help("delete that import, then run `august-pkg install`");
  }
  return pkg::UnknownNameError(alias, known);
}

}  // namespace

Result<int> RunInit(const Arguments& arguments) {
  Path folder = arguments.Folder();
  bool is_empty = arguments.Get("--template") == "empty";
  // `main.aug` makes the folder a project, so it comes last.
  std::vector<std::pair<std::string, std::string>> sources = {{"main.aug", is_empty ? "" : kHelloMain}};
  if (!is_empty) sources.insert(sources.begin(), {"greetings.aug", kHelloModule});
  if (pkg::FindProject(folder)) {
    return Error("PROJECT", fmt::format("`{}` is already a project", folder.native())).Help("choose another folder");
  }
  for (const auto& [name, text] : sources) {
    if (!Exists(folder / name)) continue;
    return Error("PROJECT", fmt::format("`{}` is in the way", (folder / name).native())).Help("choose another folder");
  }
  if (!Exists(folder / pkg::kConfigFile)) AUG_TRY(WriteFile(folder / pkg::kConfigFile, kConfigTemplate));
  AUG_TRY(IgnoreOurFolders(folder / ".gitignore"));
  for (const auto& [name, text] : sources) AUG_TRY(WriteFile(folder / name, text));
  PrintStatus("Created", fmt::format("an application in `{}`", folder.native()));
  return 0;
}

Result<int> RunInstall(const Arguments& arguments) {
  pkg::InstallOptions options = AUG_TRY(ReadOptions(arguments));
  bool update = arguments.Has("--update");
  if (update && options.frozen) return UsageError("`--update` changes the lock, which `--frozen` forbids");
  std::optional<pkg::InstallStamp::Facts> facts = pkg::InstallStamp(RealPath(arguments.Folder()), options).Check();
  if (facts && facts->has_artifacts && (facts->lock_is_newest || options.frozen) && !update &&
      !arguments.Has("--json")) {
    PrintStatus("Checked", Count(facts->package_count, "package"));
    return 0;
  }
  std::unique_ptr<pkg::Installer> installer = AUG_TRY(Installer::Open(arguments.Folder(), options, Relock::kAlways));
  if (update) AUG_TRY(installer->Release({}));
  return Finish(*installer, arguments);
}

Result<int> RunAdd(const Arguments& arguments) {
  std::optional<std::string> alias = arguments.Get("--as");
  if (alias && !pkg::IsAlias(*alias)) {
    return Error("CONFIG", fmt::format("`{}` cannot be an alias", *alias))
        .Help("use lower-case letters, digits and `_`, start with a letter, and avoid `august`");
  }
  pkg::Request request = AUG_TRY(pkg::ParseRequest(*arguments.Get("REQUEST")));
  pkg::InstallOptions options = AUG_TRY(ReadOptions(arguments));
  std::unique_ptr<pkg::Installer> installer = AUG_TRY(Installer::Open(arguments.Folder(), options, Relock::kAlways));
  if (!alias) alias = AUG_TRY(DeriveAlias(request, installer->project()));
  bool is_upgrade = installer->previous() != nullptr && installer->previous()->roots.contains(*alias);
  AUG_TRY(installer->Declare(*alias, request.text));
  AUG_TRY(Finish(*installer, arguments, is_upgrade));
  PrintStatus("Added", fmt::format("`{}`", *alias));
  return 0;
}

Result<int> RunRemove(const Arguments& arguments) {
  pkg::InstallOptions options = AUG_TRY(ReadOptions(arguments));
  std::unique_ptr<pkg::Installer> installer = AUG_TRY(Installer::Open(arguments.Folder(), options, Relock::kAlways));
  std::vector<std::string> aliases = arguments.All("ALIAS");
  for (const std::string& alias : aliases) AUG_TRY(CheckRemovable(installer->project(), alias));
  for (const std::string& alias : aliases) AUG_TRY(installer->Declare(alias, std::nullopt));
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
