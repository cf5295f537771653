#include "author/publish/tagged.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "pkg/project/overlay.h"
#include "support/process.h"
#include "support/text.h"

namespace august::author {
namespace {

Error Refusal(std::string message) {
  return {"PACKAGE_RELEASE", std::move(message)};
}

Result<ProcessResult> RunGit(const Path& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), Environment("AUG_GIT").value_or("git"));
  return RunProcess(arguments, {.directory = folder});
}

/// The output of a git command that must succeed, less its final line end.
Result<std::string> Git(const Path& folder, std::vector<std::string> arguments) {
  ProcessResult result = AUG_TRY(RunGit(folder, std::move(arguments)));
  if (!result.ok()) {
    return Refusal(fmt::format("`{}` is not committed to a git repository", folder.string()))
        .Cause(std::string(Trim(result.errors)))
        .Help("commit the package, and tag the commit");
  }
  if (result.output.ends_with('\n')) result.output.pop_back();
  return result.output;
}

Result<void> RequireCommitted(const Path& folder) {
  std::string changes = AUG_TRY(Git(folder, {"status", "--porcelain", "--untracked-files=normal", "--", "."}));
  if (!changes.empty()) {
    return Refusal("the package has changes that are not committed")
        .Cause("git reports:\n" + changes)
        .Help("commit them and move the tag, or list build products in `.gitignore`");
  }
  if (!pkg::HasRecipe(folder)) return {};
  std::string listing = AUG_TRY(Git(folder, {"ls-files", "-z"}));
  std::vector<std::string_view> tracked = Split(listing, '\0');
  std::vector<std::string> inputs = AUG_TRY(pkg::ListNativeInputs(folder));
  for (const std::string& input : inputs) {
    if (std::find(tracked.begin(), tracked.end(), input) != tracked.end()) continue;
    return Refusal(fmt::format("the native input `{}` is not in the commit", input))
        .Help("commit it, or remove it and build again");
  }
  return {};
}

std::string PercentEncoded(std::string_view path) {
  std::string encoded;
  for (unsigned char byte : path) {
    bool plain =
        std::isalnum(byte) != 0 || std::string_view("/-_.~").find(static_cast<char>(byte)) != std::string::npos;
    encoded += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace

Result<TaggedCommit> RequireCleanTag(const Path& folder, const std::string& tag, const std::string& version) {
  if (tag != "v" + version) {
    return Refusal(fmt::format("the tag `{}` does not match the version, {}", tag, version))
        .Help(fmt::format("release `v{}`, or change `version` in `aug-package.json`", version));
  }
  std::string head = AUG_TRY(Git(folder, {"rev-parse", "--verify", "HEAD"}));
  AUG_TRY(RequireCommitted(folder));
  ProcessResult tagged =
      AUG_TRY(RunGit(folder, {"rev-parse", "--verify", fmt::format("refs/tags/{}^{{commit}}", tag)}));
  if (!tagged.ok()) {
    return Refusal(fmt::format("there is no tag `{}`", tag)).Help(fmt::format("run `git tag {}`", tag));
  }
  if (Trim(tagged.output) != head) {
    return Refusal(fmt::format("the tag `{}` is not on the current commit", tag))
        .Cause(fmt::format("the tag names {}, and the current commit is {}", Trim(tagged.output), head))
        .Help("check the tag out, or move it if it has not been published");
  }
  std::string top = AUG_TRY(Git(folder, {"rev-parse", "--show-toplevel"}));
  std::string subfolder = AUG_TRY(Git(folder, {"rev-parse", "--show-prefix"}));
  if (!subfolder.empty()) subfolder = "//" + subfolder.substr(0, subfolder.size() - 1);
  return TaggedCommit{head, fmt::format("git+file://{}#{}", PercentEncoded(top + subfolder), tag)};
}

}  // namespace august::author
