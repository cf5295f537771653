#include "pkg/sources/git.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "pkg/manifest/names.h"
#include "pkg/sources/git_command.h"
#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// An id of SHA-1 or of SHA-256, with no digit left out.
bool IsWholeId(std::string_view text) {
  return IsLowerHex(text, 40, 40) || IsSha256(text);
}

Error Unreachable(Error error, const std::string& url) {
  if (error.code != "PACKAGE") return error;

  std::string help = fmt::format("check that `git ls-remote {}` works", url);
  if (url.starts_with("https:")) {
    help += "; a password must come from a git credential helper, and a private authority from `SSL_CERT_FILE`";
  }
  return std::move(error).Context(fmt::format("cannot read the repository `{}`", url)).Help(help);
}

Error NoSuchCommit(const std::string& url, const std::string& id) {
  return Error("PACKAGE", fmt::format("the repository `{}` has no commit or reference `{}`", url, id))
      .Help("if its history was rewritten, `august-pkg update` accepts what is there now");
}

std::vector<Reference> ParseReferences(std::string_view listing) {
  std::vector<Reference> references;
  for (std::string_view line : SplitLines(listing)) {
    std::vector<std::string_view> fields = Split(line, '\t');
    if (fields.size() != 2 || !IsWholeId(fields[0])) continue;

    // An annotated tag is listed twice: itself, then its commit as `NAME^{}`.
    std::string id(fields[0]);
    if (!references.empty() && fields[1] == references.back().name + "^{}") {
      references.back().commit = id;
    } else {
      references.push_back({std::string(fields[1]), id, id});
    }
  }
  return references;
}

/// Makes the repository, and fetches one object into it, without history.
Result<Path> FetchShallow(const Path& repository, const std::string& url, const std::string& id) {
  AUG_TRY(CreateRepository(repository, id.size()));
  AUG_TRY(GitOnline(repository, url,
                    {"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--depth=1",
                     "--", url, id}));
  return repository;
}

/// Makes the repository, and fetches every branch and tag into it, and whatever else is wanted, with their history.
Result<Path> FetchWhole(const Path& repository, const std::string& url, size_t id_length, const GitWords& wanted) {
  GitWords words = {"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--", url};
  words.insert(words.end(), {"refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*"});
  words.insert(words.end(), wanted.begin(), wanted.end());

  AUG_TRY(CreateRepository(repository, id_length));
  Result<std::string> fetched = GitOnline(repository, url, words);
  if (fetched) return repository;
  if (fetched.error().code != "PACKAGE") return fetched.TakeError();

  // The server has just given its list of references, so the fault may well lie here.
  return fetched.TakeError()
      .Context(fmt::format("cannot fetch from `{}`", url))
      .Help(fmt::format("check that there is space on the disk of `{}`, and try again",
                        repository.parent_path().parent_path().native()));
}

/// The commit that an id or an abbreviation leads to; empty if there is none.
Result<std::string> Peel(const Path& repository, const std::string& id) {
  ProcessResult peeled = AUG_TRY(RunGit(repository, {"rev-parse", "--verify", "--quiet", id + "^{commit}"}));
  return std::string(peeled.ok() ? Trim(peeled.output) : "");
}

}  // namespace

std::string ShortCommit(const std::string& commit) {
  return commit.substr(0, 12);
}

GitCache::Question& GitCache::QuestionAbout(const std::string& subject) {
  std::lock_guard guard(mutex_);
  return questions_[subject];
}

Path GitCache::EntryPath(const std::string& url, const std::string& name) const {
  return folder_ / UrlKey(url) / name;
}

Result<std::vector<Reference>> GitCache::List(const std::string& url, bool all) {
  if (offline_) return Error("NATIVE_OFFLINE", fmt::format("the tags of `{}` are not cached", url));

  Question& question = QuestionAbout(url);
  std::lock_guard guard(question.mutex);
  if (question.failure) return *question.failure;
  if (question.references && (question.has_all_references || !all)) return *question.references;

  Result<std::string> listing = GitOnline(
      {}, url, all ? GitWords{"ls-remote", "--", url} : GitWords{"ls-remote", "--heads", "--tags", "--", url});
  if (!listing) return *(question.failure = Unreachable(listing.TakeError(), url));
  question.has_all_references = all;
  return *(question.references = ParseReferences(*listing));
}

Result<std::optional<Reference>> GitCache::FindReference(const Request& request) {
  for (bool all : {request.revision == "HEAD", true}) {
    std::vector<Reference> references = AUG_TRY(List(request.repository, all));

    // This is the order in which git itself reads a short name.
    for (const char* prefix : {"", "refs/", "refs/tags/", "refs/heads/", "refs/remotes/"}) {
      auto found = std::ranges::find(references, prefix + request.revision, &Reference::name);
      if (found != references.end()) return *found;
    }
  }
  return std::nullopt;
}

Result<std::vector<Reference>> GitCache::ListTags(const std::string& url) {
  std::vector<Reference> references = AUG_TRY(List(url, /*all=*/false));
  std::erase_if(references, [](const Reference& reference) { return !reference.is_tag(); });
  return references;
}

/// Returns a repository below `staging` that has the object, if the server does. Nearly every server sends one object
/// by its id. Some send only what a reference names, some nothing shallow, and none can look up an abbreviation.
Result<Path> GitCache::FetchSomehow(const std::string& url, const std::string& id, const Path& staging) {
  if (IsWholeId(id)) {
    Result<Path> direct = FetchShallow(staging / "direct", url, id);
    if (direct || direct.error().code != "PACKAGE") return direct;
  }

  // The list tells a server that cannot be reached from one that is merely strict.
  std::vector<Reference> references = AUG_TRY(List(url, /*all=*/true));
  if (references.empty()) return NoSuchCommit(url, id);

  GitWords wanted;
  auto naming = std::ranges::find_if(
      references, [&](const Reference& reference) { return reference.id == id || reference.commit == id; });
  if (naming != references.end()) wanted.push_back(naming->id);
  if (!wanted.empty() && naming->id != id) {
    if (Result<Path> by_tag = FetchShallow(staging / "tag", url, naming->id)) return by_tag;
  }

  Path whole = AUG_TRY(FetchWhole(staging / "whole", url, references.front().id.size(), wanted));
  if (AUG_TRY(Peel(whole, id)).empty()) return NoSuchCommit(url, id);
  return whole;
}

Result<std::string> GitCache::FetchAndPublish(const std::string& url, const std::string& id, std::string commit) {
  TemporaryDirectory staging = AUG_TRY(Stage());
  Path repository = AUG_TRY(FetchSomehow(url, id, staging.path()));
  if (commit.empty()) commit = AUG_TRY(Peel(repository, id));
  if (commit.empty()) return NoSuchCommit(url, id);

  // Another process may have published the same commit meanwhile.
  Path entry = EntryPath(url, commit);
  AUG_TRY(CreateDirectories(entry.parent_path()));
  if (Result<void> published = Rename(repository, entry); !published && !IsDirectory(entry)) {
    return published.TakeError();
  }
  return commit;
}

Result<std::string> GitCache::Fetch(const std::string& url, const std::string& id, const std::string& commit) {
  const std::string& subject = commit.empty() ? id : commit;
  Question& question = QuestionAbout(url + " " + subject);
  std::lock_guard guard(question.mutex);
  if (question.failure) return *question.failure;

  for (const std::string& known : {subject, question.commit}) {
    if (!known.empty() && IsDirectory(EntryPath(url, known))) return known;
  }
  if (offline_) {
    return Error("NATIVE_OFFLINE", fmt::format("commit {} of `{}` is not cached", ShortCommit(subject), url));
  }

  Result<std::string> fetched = FetchAndPublish(url, id, commit);
  if (!fetched) return *(question.failure = fetched.TakeError());
  return question.commit = *fetched;
}

std::vector<std::string> GitCache::History(const Request& request) const {
  Result<std::string> record = ReadFile(EntryPath(request.repository, UrlKey(request.revision)));
  std::vector<std::string> commits;
  for (std::string_view line : SplitLines(record ? std::string_view(*record) : "")) {
    if (IsCommit(line)) commits.emplace_back(line);
  }
  return commits;
}

Result<std::string> GitCache::ResolveOnline(const Request& request) {
  const std::string& url = request.repository;
  const std::string& revision = request.revision;
  if (IsWholeId(revision)) return Fetch(url, revision, "");

  if (std::optional<Reference> reference = AUG_TRY(FindReference(request))) {
    return Fetch(url, reference->id, reference->commit);
  }
  if (!IsLowerHex(revision, 7, 63)) {
    return Error("PACKAGE", fmt::format("the repository `{}` has no tag or branch `{}`", url, revision))
        .Help(fmt::format("`git ls-remote {}` lists them", url));
  }

  // Expanding an abbreviation takes the whole history, so an earlier answer is worth using again.
  std::vector<std::string> history = History(request);
  if (!history.empty() && history.back().starts_with(revision)) return Fetch(url, history.back(), history.back());
  return Fetch(url, revision, "");
}

Result<std::string> GitCache::Resolve(const Request& request) {
  if (IsDirectory(EntryPath(request.repository, request.revision)) && IsWholeId(request.revision)) {
    return request.revision;
  }

  std::vector<std::string> history = History(request);
  if (offline_) {
    if (history.empty()) return Error("NATIVE_OFFLINE", fmt::format("`{}` has never been fetched", request.text));
    return history.back();
  }

  constexpr size_t kLongestHistory = 100;
  std::string commit = AUG_TRY(ResolveOnline(request));
  std::erase(history, commit);
  if (history.size() >= kLongestHistory) history.erase(history.begin());
  history.push_back(commit);
  AUG_TRY(ReplaceFile(EntryPath(request.repository, UrlKey(request.revision)), Join(history, "\n")));
  return commit;
}

Result<void> GitCache::Inspect(const std::string& url, const std::string& commit, const GitReader& read) {
  AUG_TRY(Fetch(url, commit, commit));

  // Pruning goes by when an entry was last used.
  Path entry = EntryPath(url, commit);
  utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);

  Result<void> outcome = ReadRepository(entry, read);
  if (outcome || outcome.error().code != kDamagedRepository) return outcome;

  // Several folders may meet the same damage. One thread mends it, and the others then find it mended.
  std::lock_guard guard(QuestionAbout(entry).mutex);
  if (ReadRepository(entry, read)) return {};
  AUG_TRY(RemoveTree(entry));
  AUG_TRY(Fetch(url, commit, commit));
  return ReadRepository(entry, read);
}

Result<SourceTree> GitCache::Read(const Request& request, const std::string& commit) {
  SourceTree tree;
  AUG_TRY(Inspect(request.repository, commit, [&](GitObjects& objects) -> Result<void> {
    tree = AUG_TRY(ReadPackageFolder(objects, commit, request.folder));
    return {};
  }));
  return tree;
}

Result<std::string> GitCache::ReadTag(const std::string& url, const Reference& tag) {
  // The commit's entry has the tag only if it was fetched through it.
  Result<std::string> cached = Git(EntryPath(url, tag.commit), {"cat-file", "tag", tag.id});
  if (cached) return cached;

  TemporaryDirectory staging = AUG_TRY(Stage());
  return Git(AUG_TRY(FetchSomehow(url, tag.id, staging.path())), {"cat-file", "tag", tag.id});
}

Result<std::string> GitCache::FindDescendant(const std::string& url, const std::string& first,
                                             const std::string& second) {
  AUG_TRY(List(url, /*all=*/false));
  TemporaryDirectory staging = AUG_TRY(Stage());
  Path whole = AUG_TRY(FetchWhole(staging.path() / "whole", url, first.size(), {}));

  if (AUG_TRY(RunGit(whole, {"merge-base", "--is-ancestor", first, second})).ok()) return second;
  if (AUG_TRY(RunGit(whole, {"merge-base", "--is-ancestor", second, first})).ok()) return first;
  return "";
}

}  // namespace august::pkg
