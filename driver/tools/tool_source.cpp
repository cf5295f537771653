#include "driver/tools/tool_source.h"

#include <fmt/core.h>

#include "pkg/lock/lock.h"
#include "pkg/project/project.h"
#include "pkg/settings/settings.h"
#include "pkg/sources/checkout.h"

namespace august::driver {
namespace {

/// Our own folders hold state that a build trusts and writes through, so none may come from a stranger's commit.
Result<void> RemoveCommittedState(const Path& folder) {
  for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(folder))) {
    if (entry.name.starts_with(".aug-")) {
      AUG_TRY(RemoveTree(folder / entry.name));
    } else if (entry.kind == DirectoryEntry::Kind::kDirectory && entry.name != ".git") {
      AUG_TRY(RemoveCommittedState(folder / entry.name));
    }
  }
  return {};
}

Result<ToolSource> CheckOutTool(const pkg::Request& request, const Path& scratch, bool offline) {
  pkg::GitCache git(AUG_TRY(pkg::LoadSettings()).source_cache, offline);
  std::string commit = AUG_TRY(git.Resolve(request));

  // The checkout has the repository's name, which messages then call the project by.
  std::string name = Path(pkg::CanonicalRepository(request.repository)).filename();
  Path checkout = scratch / (name.empty() || name.starts_with('.') ? "repository" : name);
  AUG_TRY(pkg::CheckOut(git, request.repository, commit, checkout));
  AUG_TRY(RemoveCommittedState(checkout));

  Path folder = RealPath(checkout / request.folder);
  if (!IsDirectory(folder) || *folder.lexically_relative(checkout).begin() == "..") {
    return Error("TOOL", fmt::format("the repository has no folder `{}`", request.folder));
  }
  return ToolSource{.folder = folder, .request = request.text, .commit = commit};
}

}  // namespace

Result<ToolSource> FetchToolSource(const std::string& text, const Path& scratch, bool offline) {
  pkg::Request request = AUG_TRY(pkg::ParseRequest(text));
  bool is_git = request.kind == pkg::Request::Kind::kGit;
  if (!is_git && (request.kind == pkg::Request::Kind::kNpm || IsFile(request.path))) {
    return Error("TOOL", fmt::format("`{}` is an archive, which holds a library and no lock", text))
        .Help("name the application's repository or folder");
  }

  ToolSource source = is_git ? AUG_TRY(CheckOutTool(request, scratch, offline))
                             : ToolSource{.folder = RealPath(request.path), .request = RealPath(request.path)};
  if (!IsFile(source.folder / "main.aug")) {
    return Error("TOOL", fmt::format("`{}` is not an application: it has no `main.aug`", text))
        .Help("name the application's own folder, as in `URL//apps/NAME`; a library is added with `august-pkg add`");
  }

  pkg::Project project = AUG_TRY(pkg::LoadProject(source.folder));
  if (!project.specifications.empty() && !Exists(project.lock_root() / pkg::kLockFile)) {
    return Error("TOOL", fmt::format("`{}` has packages but no `{}`", text, pkg::kLockFile))
        .Help(
            "a tool is built from its author's pins: ask for the lock to be committed, or install a clone of it "
            "after running `august-pkg install` there");
  }
  source.name = (project.config.output.empty() ? project.root : Path(project.config.output)).filename();
  return source;
}

bool IsSameSource(const std::string& left, const std::string& right) {
  auto source = [](const std::string& text) {
    Result<pkg::Request> request = pkg::ParseRequest(text);
    return request && request->kind == pkg::Request::Kind::kGit ? pkg::SourceOf(*request) : text;
  };
  return source(left) == source(right);
}

}  // namespace august::driver
