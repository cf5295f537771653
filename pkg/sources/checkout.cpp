#include "pkg/sources/checkout.h"

#include <fmt/core.h>

#include "pkg/sources/git_command.h"

namespace august::pkg {

Result<void> CheckOut(GitCache& git, const std::string& url, const std::string& commit, const Path& folder) {
  AUG_TRY(git.Inspect(url, commit, [&](GitObjects& objects) -> Result<void> {
    AUG_TRY(objects.Read(commit));
    return {};
  }));

  // The cache's repository may be pruned, so its objects are copied. A depth of one takes only that commit's.
  Path repository = folder / ".git";
  std::string cached = std::filesystem::absolute(git.EntryPath(url, commit));
  AUG_TRY(CreateRepository(repository, commit.size()));
  const std::vector<GitWords> steps = {
      {"-c", "protocol.file.allow=always", "-c", "protocol.version=2", "fetch", "--quiet", "--no-tags", "--depth=1",
       "--no-recurse-submodules", cached, commit},
      {"config", "core.bare", "false"},
      {"remote", "add", "origin", url},
      // The files must have the commit's own bytes, since a binding's archives are matched to them by digest.
      {"config", "core.autocrlf", "false"},
      {"--work-tree=" + folder.native(), "checkout", "--quiet", "--detach", commit}};

  for (const GitWords& words : steps) {
    Result<std::string> done = Git(repository, words);
    if (!done) return done.TakeError().Context(fmt::format("cannot check out `{}`", url));
  }
  return {};
}

}  // namespace august::pkg
