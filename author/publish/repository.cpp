#include "author/publish/repository.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "abi/descriptor.h"
#include "author/archive/binding.h"
#include "author/compile/workspace.h"
#include "pkg/manifest/names.h"
#include "pkg/project/overlay.h"
#include "pkg/version/version.h"
#include "support/json.h"
#include "support/process.h"
#include "support/text.h"

namespace august::author {
namespace {

Error Refusal(std::string message) {
  return {"PACKAGE_RELEASE", std::move(message)};
}

Error NotCommitted(const Path& folder) {
  return Refusal(fmt::format("`{}` is not committed to a git repository", folder.string()))
      .Help("commit the package, and tag the commit");
}

Result<ProcessResult> RunGit(const Path& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), Environment("AUG_GIT").value_or("git"));
  return RunProcess(arguments, {.directory = folder});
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

/// `v1.2.0`, `geo/v1.2.0`, `geo-v1.2.0` and `geo@1.2.0` are all tags of 1.2.0.
bool IsTagOf(std::string_view tag, const std::string& version) {
  std::optional<pkg::VersionTag> parsed = pkg::ParseVersionTag(tag);
  return parsed && parsed->version.Text() == version;
}

/// The tags of releases below the version, with their versions, highest first.
std::vector<std::pair<pkg::Version, std::string>> EarlierReleases(std::string_view listing,
                                                                  const std::string& version) {
  std::vector<std::pair<pkg::Version, std::string>> releases;
  for (std::string_view tag : SplitLines(listing)) {
    std::optional<pkg::VersionTag> parsed = pkg::ParseVersionTag(tag);
    if (!parsed || !parsed->version.prerelease.empty()) continue;
    if (parsed->version < pkg::ParseVersion(version)) releases.emplace_back(parsed->version, tag);
  }
  std::ranges::sort(releases, std::greater());
  return releases;
}

}  // namespace

Result<std::optional<Repository>> Repository::Find(const Path& folder) {
  // Without a `.git` on the way up there is nothing to ask, and git need not be installed.
  Repository repository(RealPath(folder));
  for (Path above = repository.folder_; !Exists(above / ".git"); above = above.parent_path()) {
    if (above == above.parent_path()) return std::nullopt;
  }

  repository.top_ = AUG_TRY(repository.Git({"rev-parse", "--show-toplevel"}));
  repository.subfolder_ = AUG_TRY(repository.Git({"rev-parse", "--show-prefix"}));
  if (!repository.subfolder_.empty()) repository.subfolder_.pop_back();
  return repository;
}

Result<Repository> Repository::Open(const Path& folder) {
  std::optional<Repository> repository = AUG_TRY(Find(folder));
  if (!repository) return NotCommitted(RealPath(folder));
  return *repository;
}

Result<std::string> Repository::Git(std::vector<std::string> arguments) const {
  ProcessResult result = AUG_TRY(RunGit(folder_, std::move(arguments)));
  if (!result.ok()) return NotCommitted(folder_).Cause(std::string(Trim(result.errors)));
  if (result.output.ends_with('\n')) result.output.pop_back();
  return result.output;
}

std::string Repository::Request(const std::string& tag) const {
  std::string path = subfolder_.empty() ? top_.string() : top_.string() + "//" + subfolder_;
  return fmt::format("git+file://{}#{}", PercentEncoded(path), tag);
}

Result<std::string> Repository::RequireCleanTag(const std::string& tag, const std::string& version) const {
  if (!IsTagOf(tag, version)) {
    return Refusal(fmt::format("the tag `{}` does not match the version, {}", tag, version))
        .Help(fmt::format("release `v{0}` or `FOLDER/v{0}`, or change `version` in `aug-package.json`", version));
  }
  std::string head = AUG_TRY(Git({"rev-parse", "--verify", "HEAD"}));
  AUG_TRY(RequireCommitted());

  ProcessResult tagged =
      AUG_TRY(RunGit(folder_, {"rev-parse", "--verify", fmt::format("refs/tags/{}^{{commit}}", tag)}));
  if (!tagged.ok()) {
    return Refusal(fmt::format("there is no tag `{}`", tag)).Help(fmt::format("run `git tag {}`", tag));
  }
  if (Trim(tagged.output) != head) {
    return Refusal(fmt::format("the tag `{}` is not on the current commit", tag))
        .Cause(fmt::format("the tag names {}, and the current commit is {}", Trim(tagged.output), head))
        .Help("check the tag out, or move it if it has not been published");
  }
  return head;
}

Result<void> Repository::RequireCommitted() const {
  std::string changes = AUG_TRY(Git({"status", "--porcelain", "--untracked-files=normal", "--", "."}));
  if (!changes.empty()) {
    return Refusal("the package has changes that are not committed")
        .Cause("git reports:\n" + changes)
        .Help("commit them and move the tag, or list build products in `.gitignore`");
  }
  return pkg::HasRecipe(folder_) ? RequireInputsTracked() : Result<void>();
}

Result<void> Repository::RequireInputsTracked() const {
  std::string listing = AUG_TRY(Git({"ls-files", "-z"}));
  std::vector<std::string_view> paths = Split(listing, '\0');
  std::set<std::string_view> tracked(paths.begin(), paths.end());

  std::vector<std::string> inputs = AUG_TRY(pkg::ListNativeInputs(folder_));
  for (const std::string& input : inputs) {
    if (tracked.contains(input)) continue;
    Error error = Refusal(fmt::format("the native input `{}` is not in the commit", input));

    // The only folder that git lists as an entry is a submodule.
    for (Path above = Path(input).parent_path(); !above.empty(); above = above.parent_path()) {
      if (!tracked.contains(above.native())) continue;
      return std::move(error)
          .Cause(fmt::format("`{}` is a submodule, whose files consumers do not get", above.string()))
          .Help("list the library's tarball under `[[sources]]` in the recipe, or commit a copy of its files");
    }
    return std::move(error).Help("commit it, or remove it and build again");
  }
  return {};
}

Result<std::optional<std::string>> Repository::FindPreviousRelease(const std::string& name,
                                                                   const std::string& version) const {
  std::string listing = AUG_TRY(Git({"for-each-ref", "--format=%(refname:lstrip=2)", "refs/tags"}));

  // A tag may be another package's. It is this one's if the manifest there has its name, and the tag's version. Where
  // that holds for two, as for `v1.0.0` and `geo/v1.0.0`, the folder's own is the release.
  std::optional<std::string> previous;
  for (const auto& [earlier, tag] : EarlierReleases(listing, version)) {
    if (previous && !IsTagOf(*previous, earlier.Text())) break;
    std::string object = fmt::format("refs/tags/{}:./{}", tag, pkg::kManifestName);
    Result<Json> manifest = ParseJson(AUG_TRY(RunGit(folder_, {"cat-file", "blob", object})).output, "PACKAGE", "");
    if (!manifest || (*manifest)["name"].string() != name || (*manifest)["version"].string() != earlier.Text())
      continue;
    if (!previous || tag.starts_with(subfolder_ + "/")) previous = tag;
  }

  if (!previous && AUG_TRY(Git({"rev-parse", "--is-shallow-repository"})) == "true") {
    return Refusal("this clone is shallow, so the release before this one may be missing from it")
        .Cause("the version number is checked against what has changed since that release")
        .Help("run `git fetch --unshallow --tags`; in GitHub Actions, check out with `fetch-depth: 0`");
  }
  return previous;
}

Result<void> Repository::CheckOut(const std::string& tag, const Path& destination) const {
  AUG_TRY(Git({"clone", "--quiet", "--shared", "--no-checkout", "--template=", "--", top_, destination}));
  AUG_TRY(Git({"-C", destination, "checkout", "--quiet", "--detach", "refs/tags/" + tag}));
  return {};
}

Result<std::set<std::string>> Repository::FindIgnored(const std::vector<std::string>& paths) const {
  // Where the whole package is ignored, as in a scratch folder of some repository, those rules are not about it.
  if (AUG_TRY(RunGit(folder_, {"check-ignore", "--quiet", "."})).ok()) return std::set<std::string>();

  // A folder that is ignored as a whole is listed once, with a final slash.
  std::string listing =
      AUG_TRY(Git({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", "--", "."}));
  std::vector<std::string_view> entries = Split(listing, '\0');
  std::set<std::string_view> listed(entries.begin(), entries.end());

  std::set<std::string> ignored;
  for (const std::string& path : paths) {
    bool is_ignored = listed.contains(path);
    for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
      is_ignored = is_ignored || listed.contains(std::string_view(path).substr(0, slash + 1));
    }
    if (is_ignored) ignored.insert(path);
  }
  return ignored;
}

Result<void> LeaveOutIgnored(const Path& folder, pkg::SourceTree& tree) {
  std::optional<Repository> repository = AUG_TRY(Repository::Find(folder));
  if (!repository) return {};

  std::vector<std::string> paths;
  paths.reserve(tree.files.size());
  for (const auto& [path, contents] : tree.files) paths.push_back(path);
  std::set<std::string> ignored = AUG_TRY(repository->FindIgnored(paths));

  // Others may import a module among the sources, so leaving it out could ship a package that does not compile.
  Json manifest = AUG_TRY(ReadOwnManifest(folder));
  Path sources = (Path(manifest["source"].string()) / "").lexically_normal();
  for (const std::string& path : ignored) {
    bool is_module = path.ends_with(".aug") && IsWithin(path, sources);
    if (is_module || Path(path).filename() == pkg::kManifestName || path == abi::kDescriptorFile) {
      return Error("PACKAGE", fmt::format("git ignores `{}`, which is part of the package", path))
          .Help("to publish it, commit it with `git add --force`; to keep it private, move it out of the sources");
    }
    tree.files.erase(path);
  }
  return {};
}

}  // namespace august::author
