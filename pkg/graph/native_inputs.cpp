#include "pkg/graph/native_inputs.h"

#include <fmt/core.h>

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "pkg/project/overlay.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Kind = GitEntry::Kind;

/// What to ask git for, by path from the package's top.
using Inputs = std::map<std::string, std::string>;

constexpr size_t kEntryLimit = 1'000'000;

/// Empty if some of them are out of reach.
Result<std::optional<Inputs>> ListInputs(GitObjects& objects, const std::string& commit, const std::string& folder) {
  std::optional<GitEntry> top = AUG_TRY(objects.Find(commit, folder));
  if (!top) return std::nullopt;

  Inputs inputs;
  size_t count = 0;
  for (std::vector<std::pair<std::string, std::string>> pending = {{"", top->id}}; !pending.empty();) {
    auto [prefix, tree] = std::move(pending.back());
    pending.pop_back();

    for (const GitEntry& entry : AUG_TRY(objects.ListTree(tree))) {
      std::string path = prefix + entry.name;
      if (!IsNativeInput(path)) continue;
      if (++count > kEntryLimit) {
        return Error("PACKAGE", fmt::format("`native/` holds more than the limit of {} entries", kEntryLimit));
      }

      if (entry.kind == Kind::kSubmodule || path.find('\n') != std::string::npos) return std::nullopt;
      if (entry.kind == Kind::kFolder) pending.emplace_back(path + "/", entry.id);
      if (entry.kind == Kind::kFile) inputs[path] = entry.id;
      if (entry.kind == Kind::kLink) inputs[path] = fmt::format("{}:{}{}", commit, FolderPrefix(folder), path);
    }
  }
  return inputs;
}

/// The SHA-256 of the file that a checkout has. For a file in Git LFS, its pointer says that.
Result<std::string> DigestAsCheckedOut(GitObjects& objects, const GitObject& blob) {
  constexpr uint64_t kLargestPointer = 1024;
  constexpr std::string_view kDigestLine = "\noid sha256:";
  if (blob.size > kLargestPointer) return objects.Digest(blob);

  std::string contents = AUG_TRY(objects.Contents(blob));
  size_t line = contents.find(kDigestLine);
  if (!IsLfsPointer(contents) || line == std::string::npos) return Sha256(contents);
  return contents.substr(line + kDigestLine.size(), 64);
}

/// Empty if it cannot be told.
Result<std::string> DigestInputs(GitObjects& objects, const std::string& commit, const std::string& folder) {
  std::optional<Inputs> inputs = AUG_TRY(ListInputs(objects, commit, folder));
  if (!inputs || !inputs->contains(kRecipeFile)) return "";

  Hasher hasher;
  for (const auto& [path, name] : *inputs) {
    objects.Ask(name);
    GitObject blob = AUG_TRY(objects.Next());
    if (blob.type != "blob") return "";
    hasher.AddField(path).AddField(AUG_TRY(DigestAsCheckedOut(objects, blob)));
  }
  return hasher.FinishHex();
}

}  // namespace

Result<void> CheckNativeInputs(GitCache& git, const Request& request, const std::string& commit,
                               const Package& package) {
  if (!package.manifest.native) return {};
  std::string recorded = AUG_TRY(ParseTopFile(package.tree, kManifestName))["nativeInputs"].string();
  if (recorded.empty()) return {};

  std::string found;
  AUG_TRY(git.Inspect(request.repository, commit, [&](GitObjects& objects) -> Result<void> {
    found = AUG_TRY(DigestInputs(objects, commit, request.folder));
    return {};
  }));
  if (found.empty() || found == recorded) return {};

  return Error("NATIVE_LOCAL_STALE",
               fmt::format("the archives of `{}` were not built from commit {}", package.Label(), ShortCommit(commit)))
      .Cause("`native/`, the descriptor, the licence or the notices have changed since they were recorded")
      .Help(
          "request a release; or, in the repository, run `august-pkg package build --record`, commit the manifest "
          "and upload the archives");
}

}  // namespace august::pkg
