#include "author/archive/debug.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <cstdint>

#include "pkg/fetch/client.h"
#include "support/digest.h"
#include "support/helper.h"
#include "support/text.h"

namespace august::author {
namespace {

Path DebugFolder(const Workspace& workspace) {
  return workspace.root() / "debug";
}

std::string DebugArchiveName(const RecipeTarget& target, const std::string& build_id) {
  return fmt::format("debug-{}-{}.tar.gz", target.Id(), build_id);
}

/// `./configure --prefix={build}` and the like put a folder's name into strings, where no compiler flag reaches. It
/// names the author and exists on no other machine. Its stand-in is just as long, so nothing in the file moves.
Result<void> BlankWorkspacePath(const Job& job, const Path& file) {
  std::string original = AUG_TRY(ReadFile(file, UINT64_MAX));
  std::string bytes = original;
  for (const std::string folder : {job.workspace.real_root(), job.workspace.root()}) {
    std::string blank = "/nonexistent/";
    blank.resize(folder.size(), '_');
    bytes = ReplaceAll(bytes, folder, blank);
  }
  if (bytes == original) return {};

  if (job.target.platform->is_macos()) {
    return Error("NATIVE_BUILD", fmt::format("`{}` names the folder that it was built in", file.filename().string()))
        .Cause("the library is signed, so the name cannot be taken out afterwards")
        .Help("give the library's build a prefix that is not below `{build}` or `{sources}`");
  }
  return ReplaceFile(file, bytes);
}

}  // namespace

Result<std::string> FinishLibrary(const Job& job, const Path& library) {
  AUG_TRY(BlankWorkspacePath(job, library));
  if (job.target.platform->is_macos()) return std::string();

  Json request = Json::Object({{"library", library.string()}, {"debug", DebugFolder(job.workspace).string()}});
  return AUG_TRY(CallHelper("bind", "split", request, {.code = "NATIVE_BUILD"}))["buildId"].string();
}

Result<std::optional<DebugArchive>> PackDebugInformation(const Job& job, const std::string& build_id) {
  if (!IsDirectory(DebugFolder(job.workspace))) return std::nullopt;

  std::string name = DebugArchiveName(job.target, build_id);
  Path file = job.workspace.root() / name;
  AUG_TRY(pkg::PackFolder(DebugFolder(job.workspace), file));
  std::string bytes = AUG_TRY(ReadFile(file, UINT64_MAX));
  return DebugArchive{name, build_id, Sha256(bytes), bytes.size()};
}

bool IsDebugArchiveName(const RecipeTarget& target, const std::string& name) {
  return fnmatch(DebugArchiveName(target, "*").c_str(), name.c_str(), 0) == 0;
}

}  // namespace august::author
