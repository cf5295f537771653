#include "pkg/sources/git.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/manifest/names.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/process.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Words = std::vector<std::string>;

constexpr int64_t kDeadlineMilliseconds = 30 * 60 * 1000;

ProcessOptions GitOptions() {
  ProcessOptions options;
  options.timeout_ms = kDeadlineMilliseconds;
  // Run from a hook, we inherit variables that point at the user's own repository.
  for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY",
                           "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_NAMESPACE", "GIT_QUARANTINE_PATH"}) {
    options.environment[name] = std::nullopt;
  }
  options.environment["LC_ALL"] = "C";
  options.environment["GIT_TERMINAL_PROMPT"] = "0";
  options.environment["GIT_HTTP_LOW_SPEED_LIMIT"] = Environment("GIT_HTTP_LOW_SPEED_LIMIT").value_or("1");
  options.environment["GIT_HTTP_LOW_SPEED_TIME"] = Environment("GIT_HTTP_LOW_SPEED_TIME").value_or("60");
  if (!Environment("GIT_SSL_CAINFO")) options.environment["GIT_SSL_CAINFO"] = Environment("SSL_CERT_FILE");
  return options;
}

/// Returns git's output. A failure's message is what git said.
Result<std::string> Git(const Path& repository, const Words& words, std::string input = "") {
  Words command = {Environment("AUG_GIT").value_or("git")};
  if (!repository.empty()) command.push_back("--git-dir=" + repository.string());
  for (const char* setting :
       {"core.hooksPath=/dev/null", "gc.auto=0", "maintenance.auto=false", "fetch.unpackLimit=1"}) {
    command.insert(command.end(), {"-c", setting});
  }
  command.insert(command.end(), words.begin(), words.end());
  ProcessOptions options = GitOptions();
  options.input = std::move(input);
  Result<ProcessResult> ran = RunProcess(command, options);
  if (!ran)
    return ran.error().code == "IO" ? ran.TakeError().Help("install git, or name it in `AUG_GIT`") : ran.TakeError();
  ProcessResult result = ran.Take();
  if (result.ok()) return std::move(result.output);
  std::string_view said = Trim(result.errors);
  return Error("PACKAGE", said.empty() || result.timed_out ? "git " + result.Describe() : std::string(said));
}

bool Mentions(const Error& error, std::string_view words) {
  return error.message.find(words) != std::string::npos;
}

Error Unreachable(Error error, const std::string& url) {
  if (error.code != "PACKAGE") return error;
  std::string help = fmt::format("check that `git ls-remote {}` works", url);
  if (Mentions(error, "certificate")) help = "if your network signs TLS itself, set `SSL_CERT_FILE` to its certificate";
  if (Mentions(error, "terminal prompts disabled")) help = "store the credentials with a git credential helper";
  return std::move(error).Context(fmt::format("cannot read the repository `{}`", url)).Help(help);
}

Result<std::string> Peel(const Path& repository, const std::string& name) {
  return std::string(Trim(AUG_TRY(Git(repository, {"rev-parse", "--verify", "--quiet", name + "^{commit}"}))));
}

/// Returns the commit, or nothing if the repository has no such one.
Result<std::string> FetchInto(const Path& repository, const std::string& url, const std::string& revision,
                              const std::string& object_format) {
  AUG_TRY(Git({}, {"init", "--quiet", "--bare", "--template=", "--object-format=" + object_format, repository}));
  auto fetch = [&](const Words& what) {
    Words words = {"fetch", "--quiet", "--no-tags", "--no-recurse-submodules"};
    words.insert(words.end(), what.begin(), what.end());
    return Git(repository, words);
  };
  Result<std::string> shallow = fetch({"--depth=1", "--", url, revision + ":refs/fetched"});
  if (shallow) return Peel(repository, "refs/fetched");

  // Some servers send nothing shallow, or only what a reference names; and none can look up an abbreviated commit.
  const Error& error = shallow.error();
  bool is_abbreviation = IsLowerHex(revision, 7, 39) && Mentions(error, "couldn't find remote ref");
  if (!is_abbreviation && !Mentions(error, "shallow") && !Mentions(error, "not our ref") &&
      !Mentions(error, "unadvertised object")) {
    return error;
  }
  AUG_TRY(fetch({"--", url, "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*"}));
  if (revision == "HEAD") AUG_TRY(fetch({"--", url, "HEAD:refs/fetched"}));
  Result<std::string> commit = Peel(repository, revision == "HEAD" ? "refs/fetched" : revision);
  AUG_TRY(CheckInterrupt());
  return commit ? *commit : "";
}

struct Blob {
  std::string path;
  std::string id;
  uint64_t size = 0;
};

/// Sorts a commit's entries into the blobs to read and the links and submodules to remember.
Result<std::vector<Blob>> SelectBlobs(std::string_view listing, const std::string& folder, SourceTree& tree) {
  std::string prefix = FolderPrefix(folder);
  std::vector<Blob> blobs;
  SourceBudget budget;
  // Each entry is `MODE TYPE ID SIZE`, the size padded with spaces, then a tab and the path.
  for (std::string_view entry : Split(listing, '\0')) {
    size_t tab = entry.find('\t');
    if (tab == std::string_view::npos) continue;
    std::vector<std::string_view> fields = Split(entry.substr(0, tab), ' ');
    std::string_view path = entry.substr(tab + 1);
    bool is_submodule = fields[0] == "160000";
    if (is_submodule && prefix.starts_with(FolderPrefix(path))) tree.submodules.emplace_back(".");
    if (!path.starts_with(prefix) || fields.size() < 4) continue;
    path.remove_prefix(prefix.size());
    if (is_submodule) {
      tree.submodules.emplace_back(path);
    } else if (IsShipped(path) && fields[0] == "120000") {
      tree.links.emplace_back(path);
    } else if (IsShipped(path)) {
      auto size = static_cast<uint64_t>(ParseInteger(fields.back()).value_or(0));
      AUG_TRY(budget.Spend(path, size));
      blobs.push_back({std::string(path), std::string(fields[2]), size});
    }
  }
  return blobs;
}

Result<void> ReadBlobs(const Path& repository, const std::vector<Blob>& blobs, SourceTree& tree) {
  std::string ids;
  for (const Blob& blob : blobs) ids += blob.id + "\n";
  std::string output = AUG_TRY(Git(repository, {"cat-file", "--batch"}, ids));
  std::string_view rest = output;
  for (const Blob& blob : blobs) {
    std::string heading = fmt::format("{} blob {}\n", blob.id, blob.size);
    if (!rest.starts_with(heading) || rest.size() <= heading.size() + blob.size) {
      return Error("PACKAGE", fmt::format("git cannot read `{}`", blob.path));
    }
    tree.files.emplace(blob.path, rest.substr(heading.size(), blob.size));
    rest.remove_prefix(heading.size() + blob.size + 1);
  }
  return {};
}

/// The outer failure is the package's fault; the inner one means that the repository is damaged.
Result<Result<SourceTree>> ReadCommit(const Path& repository, const std::string& commit, const std::string& folder) {
  using Inner = Result<SourceTree>;
  Result<std::string> listing = Git(repository, {"ls-tree", "-r", "-l", "-z", "--full-tree", commit});
  if (!listing) return Inner(listing.TakeError());
  SourceTree tree;
  std::vector<Blob> blobs = AUG_TRY(SelectBlobs(*listing, folder, tree));
  Result<void> read = ReadBlobs(repository, blobs, tree);
  return read ? Inner(std::move(tree)) : Inner(read.TakeError());
}

}  // namespace

GitCache::Repository& GitCache::Find(const std::string& url) {
  std::lock_guard guard(mutex_);
  return repositories_[url];
}

Path GitCache::EntryPath(const std::string& url, const std::string& name) const {
  return folder_ / UrlKey(url) / name;
}

Result<std::string> GitCache::Fetch(const std::string& url, const std::string& revision) {
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(folder_, ".staging-"));
  Path repository = staging.path() / "sha1";
  Result<std::string> commit = FetchInto(repository, url, revision, "sha1");
  if (!commit && (Mentions(commit.error(), "mismatched algorithms") || revision.size() == 64)) {
    repository = staging.path() / "sha256";
    commit = FetchInto(repository, url, revision, "sha256");
  }
  if (!commit && Mentions(commit.error(), "couldn't find remote ref")) {
    return Error("PACKAGE", fmt::format("the repository `{}` has no tag or branch `{}`", url, revision))
        .Help(fmt::format("`git ls-remote {}` lists them", url));
  }
  if (!commit) return Unreachable(commit.TakeError(), url);
  if (!IsCommit(*commit)) {
    return Error("PACKAGE", fmt::format("the repository `{}` has no commit or reference `{}`", url, revision))
        .Help("if its history was rewritten, `august-pkg update` accepts what is there now");
  }
  Path entry = EntryPath(url, *commit);
  AUG_TRY(CreateDirectories(entry.parent_path()));
  // Another process may have published the same commit meanwhile.
  if (Result<void> published = Rename(repository, entry); !published && !IsDirectory(entry))
    return published.TakeError();
  return commit;
}

Result<std::string> GitCache::Resolve(const Request& request) {
  if (IsCommit(request.revision) && IsDirectory(EntryPath(request.repository, request.revision)))
    return request.revision;
  Repository& repository = Find(request.repository);
  std::lock_guard guard(repository.mutex);
  if (auto known = repository.commits.find(request.revision); known != repository.commits.end()) return known->second;

  Path record = EntryPath(request.repository, UrlKey(request.revision));
  if (offline_) {
    Result<std::string> commit = ReadFile(record);
    if (commit && IsCommit(*commit)) return commit;
    return Error("NATIVE_OFFLINE", fmt::format("`{}` has never been fetched", request.text));
  }
  std::string commit = AUG_TRY(Fetch(request.repository, request.revision));
  AUG_TRY(ReplaceFile(record, commit));
  return repository.commits[request.revision] = commit;
}

Result<void> GitCache::FetchLocked(const std::string& url, const std::string& commit) {
  std::lock_guard guard(Find(url).mutex);
  if (IsDirectory(EntryPath(url, commit))) return {};
  if (offline_)
    return Error("NATIVE_OFFLINE", fmt::format("commit {} of `{}` is not cached", commit.substr(0, 12), url));
  if (AUG_TRY(Fetch(url, commit)) == commit) return {};
  return Error("PACKAGE_LOCK", fmt::format("{} is not a commit of `{}`", commit, url))
      .Help("`august-pkg update` locks the request afresh");
}

Result<SourceTree> GitCache::Read(const Request& request, const std::string& commit) {
  Path entry = EntryPath(request.repository, commit);
  AUG_TRY(FetchLocked(request.repository, commit));
  Result<SourceTree> tree = AUG_TRY(ReadCommit(entry, commit, request.folder));
  if (tree || tree.error().code != "PACKAGE") return tree;
  // The entry is damaged, or was pruned under us.
  AUG_TRY(RemoveTree(entry));
  AUG_TRY(FetchLocked(request.repository, commit));
  return AUG_TRY(ReadCommit(entry, commit, request.folder));
}

Result<std::map<std::string, std::string>> ListRemoteReferences(const std::string& url) {
  // With no repository of its own, git would read the settings of whichever one we stand in.
  Result<std::string> listing = Git("/dev/null", {"ls-remote", "--", url, "HEAD", "refs/heads/*", "refs/tags/*"});
  if (!listing) return Unreachable(listing.TakeError(), url);
  std::map<std::string, std::string> references;
  for (std::string_view line : SplitLines(*listing)) {
    std::vector<std::string_view> fields = Split(line, '\t');
    if (fields.size() != 2) continue;
    // An annotated tag is listed twice: itself, then its commit as `NAME^{}`.
    references[ReplaceAll(fields[1], "^{}", "")] = fields[0];
  }
  return references;
}

}  // namespace august::pkg
