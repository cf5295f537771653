#include "driver/tools/tools.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "driver/program/bundler.h"
#include "driver/tools/tool_source.h"
#include "support/events.h"
#include "support/file_lock.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/staging.h"
#include "support/text.h"

namespace august::driver {
namespace {

constexpr char kCode[] = "TOOL";
constexpr char kRecord[] = "tool.json";
constexpr char kFiles[] = "files";
constexpr int kFormat = 1;

/// The XDG specification has a relative value ignored.
Result<Path> UserFolder(const char* variable, const char* in_home) {
  if (Path chosen = Environment(variable).value_or(""); chosen.is_absolute()) return RealPath(chosen);
  if (std::optional<std::string> home = Environment("HOME")) return RealPath(Path(*home) / in_home);
  return Error(kCode, "there is no home folder to keep tools in").Help(fmt::format("set `HOME` or `{}`", variable));
}

Result<Path> ToolsFolder() {
  return AUG_TRY(UserFolder("XDG_DATA_HOME", ".local/share")) / "august-pkg/tools";
}

Result<FileLock> LockTools(const Path& tools) {
  return FileLock::Acquire(tools / ".lock", FileLock::Mode::kExclusive, "another change to the tools");
}

/// Empty if the path is not a link.
Path ReadLink(const Path& link) {
  std::error_code not_a_link;
  return std::filesystem::read_symlink(link, not_a_link);
}

std::vector<std::string> ListSubfolders(const Path& folder) {
  std::vector<std::string> names;
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder);
  if (!entries) return names;

  for (const DirectoryEntry& entry : *entries) {
    if (entry.kind == DirectoryEntry::Kind::kDirectory && !entry.name.starts_with('.')) names.push_back(entry.name);
  }
  return names;
}

/// The tool that a build's folder holds, if its link still leads there.
std::optional<Tool> ReadLinkedBuild(const Path& build) {
  Result<std::string> text = ReadFile(build / kRecord);
  Result<Json> json = ParseJson(text ? *text : "", "", "");
  if (!json) return std::nullopt;

  Tool tool{build.parent_path().filename(), (*json)["request"].string(), (*json)["commit"].string(),
            (*json)["link"].string()};
  return ReadLink(tool.link) == build / kFiles / tool.name ? std::optional(tool) : std::nullopt;
}

/// More than one only if the tool was installed under several values of `XDG_BIN_HOME`.
std::vector<Tool> ListLinkedBuilds(const Path& tool_folder) {
  std::vector<Tool> tools;
  for (const std::string& id : ListSubfolders(tool_folder)) {
    if (std::optional<Tool> tool = ReadLinkedBuild(tool_folder / id)) tools.push_back(*tool);
  }
  return tools;
}

/// These are earlier builds, and those of installs that were killed.
Result<void> RemoveUnlinkedBuilds(const Path& tool_folder) {
  for (const std::string& id : ListSubfolders(tool_folder)) {
    if (!ReadLinkedBuild(tool_folder / id)) AUG_TRY(RemoveTree(tool_folder / id));
  }
  rmdir(tool_folder.c_str());
  return {};
}

/// Says whether an earlier link of ours is there.
Result<bool> CheckLinkIsFree(const Tool& tool, const Path& tool_folder, bool is_named) {
  struct stat status{};
  if (lstat(tool.link.c_str(), &status) != 0) return false;

  Path build = ReadLink(tool.link).parent_path().parent_path();
  if (build.parent_path() != tool_folder) {
    return Error(kCode, fmt::format("`{}` exists, and is not a tool that august-pkg installed", tool.link.native()))
        .Help("choose another name with `--as`, or move that file away");
  }

  std::optional<Tool> earlier = ReadLinkedBuild(build);
  if (!earlier || is_named || IsSameSource(earlier->request, tool.request)) return true;
  return Error(kCode, fmt::format("the tool `{}` is installed from `{}`", tool.name, earlier->request))
      .Help(fmt::format("choose another name with `--as`, or replace that one with `--as {}`", tool.name));
}

/// Creating a link fails if anything has its name, so only a replacement goes through a rename.
Result<void> PointLink(const Path& link, const Path& program, bool replaces) {
  Staging staging = AUG_TRY(Staging::Create(link.parent_path()));
  Path made = replaces ? staging.path() / "link" : link;
  if (symlink(program.c_str(), made.c_str()) != 0) return FileError("create", link, errno);
  return replaces ? Rename(made, link) : Result<void>();
}

void NoteIfOffPath(const Path& folder) {
  std::string path = Environment("PATH").value_or("");
  if (std::ranges::none_of(Split(path, ':'), [&](std::string_view entry) { return RealPath(entry) == folder; })) {
    ReportNote(fmt::format("`{}` is not on `PATH`", folder.native()));
  }
}

}  // namespace

Result<Tool> InstallTool(const std::string& request, const std::optional<std::string>& name, bool offline) {
  if (name) AUG_TRY(CheckProgramName(*name));
  Path tools = AUG_TRY(ToolsFolder());
  Path commands = AUG_TRY(UserFolder("XDG_BIN_HOME", ".local/bin"));

  Staging staging = AUG_TRY(Staging::Create(tools));
  ToolSource source = AUG_TRY(FetchToolSource(request, staging.path() / "source", offline));
  Tool tool{name.value_or(source.name), source.request, source.commit, commands / name.value_or(source.name)};
  Path tool_folder = tools / tool.name;
  AUG_TRY(CheckProgramName(tool.name));
  AUG_TRY(CheckLinkIsFree(tool, tool_folder, name.has_value()));

  Path staged = staging.path() / "build";
  AUG_TRY(MakeBundle({.folder = source.folder, .install = {.frozen = true, .offline = offline}}, staged / kFiles,
                     tool.name));
  Json record = Json::Object({{"format", kFormat}, {"request", tool.request}, {"link", tool.link.native()}});
  if (!tool.commit.empty()) record.Set("commit", tool.commit);
  AUG_TRY(WriteFile(staged / kRecord, record.Pretty()));
  AUG_TRY(CheckInterrupt());

  // The build took a while, so look at the link again.
  FileLock lock = AUG_TRY(LockTools(tools));
  bool replaces = AUG_TRY(CheckLinkIsFree(tool, tool_folder, name.has_value()));
  Path build = tool_folder / RandomSuffix();
  AUG_TRY(CreateDirectories(tool_folder));
  AUG_TRY(Rename(staged, build));

  Result<void> linked = PointLink(tool.link, build / kFiles / tool.name, replaces);
  AUG_TRY(RemoveUnlinkedBuilds(tool_folder));
  AUG_TRY(linked);
  NoteIfOffPath(commands);
  return tool;
}

Result<std::vector<Tool>> ListTools() {
  Path tools = AUG_TRY(ToolsFolder());
  std::vector<Tool> installed;
  for (const std::string& name : ListSubfolders(tools)) {
    for (const Tool& tool : ListLinkedBuilds(tools / name)) installed.push_back(tool);
  }
  return installed;
}

Result<void> RemoveTool(const std::string& name) {
  Path tools = AUG_TRY(ToolsFolder());
  std::vector<std::string> known = ListSubfolders(tools);
  if (std::ranges::count(known, name) == 0) {
    std::optional<std::string> closest = ClosestSpelling(name, known);
    return Error(kCode, fmt::format("there is no tool `{}`", name))
        .Help(closest ? fmt::format("did you mean `{}`?", *closest) : "`august-pkg tool list` shows them");
  }

  // A file that has taken the place of our link is the user's, and stays.
  FileLock lock = AUG_TRY(LockTools(tools));
  for (const Tool& tool : ListLinkedBuilds(tools / name)) AUG_TRY(RemoveTree(tool.link));
  return RemoveUnlinkedBuilds(tools / name);
}

}  // namespace august::driver
