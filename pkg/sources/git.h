// Repositories, read through the user's own `git`, so that whatever lets `git clone` work lets an install work.
//
// A locked commit costs two processes: one fetches it by its id, and one reads it. A revision that is not locked is
// first looked up in the repository's list of references, so a commit that is cached is never downloaded again.
//
// The cache holds one shallow bare repository for each commit, which appears by a rename and never changes:
//
//   git-v1/REPOSITORY/COMMIT/           git-v1/REPOSITORY/REVISION      the commits that it has named, for `--offline`
//
// So processes share it without locks, a killed git leaves no lock file in the way, and a force-push changes nothing
// that is already there.

#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "pkg/sources/git_objects.h"
#include "pkg/sources/request.h"
#include "pkg/sources/source_tree.h"

namespace august::pkg {

struct Reference {
  bool is_tag() const { return name.starts_with("refs/tags/"); }
  /// The name of a tag or a branch, less `refs/tags/` or `refs/heads/`.
  std::string ShortName() const { return name.substr(name.find('/', name.find('/') + 1) + 1); }

  /// In full, such as `refs/tags/v1.0.0`.
  std::string name;
  /// The object that it names, and the commit that this leads to. They differ for an annotated tag.
  std::string id;
  std::string commit;
};

/// Safe to use from several threads. Each list and each commit is asked for at most once, even if that fails.
class GitCache {
 public:
  GitCache(const Path& source_cache, bool offline) : folder_(source_cache / "git-v1"), offline_(offline) {}

  /// The commit that the request's revision names now; offline, the one that it named last.
  Result<std::string> Resolve(const Request& request);
  /// The commits that this machine has seen the revision name, oldest first.
  std::vector<std::string> History(const Request& request) const;

  /// What the request's folder ships at that commit.
  Result<SourceTree> Read(const Request& request, const std::string& commit);
  /// Calls `read` with the objects of that commit, and calls it again if they had to be fetched anew.
  Result<void> Inspect(const std::string& url, const std::string& commit, const GitReader& read);

  /// These ask the server, and fail offline.
  Result<std::optional<Reference>> FindReference(const Request& request);
  Result<std::vector<Reference>> ListTags(const std::string& url);
  /// The text of an annotated tag.
  Result<std::string> ReadTag(const std::string& url, const Reference& tag);
  /// Whichever of two commits descends from the other; empty if neither does.
  Result<std::string> FindDescendant(const std::string& url, const std::string& first, const std::string& second);

  /// Where the cache keeps something about a repository.
  Path EntryPath(const std::string& url, const std::string& name) const;
  Result<TemporaryDirectory> Stage() const { return TemporaryDirectory::Create(folder_, ".staging-"); }

 private:
  /// One question to a server, which threads that have the same question wait for.
  struct Question {
    std::mutex mutex;
    std::optional<Error> failure;

    std::optional<std::vector<Reference>> references;
    bool has_all_references = false;
    std::string commit;
  };

  Question& QuestionAbout(const std::string& subject);
  /// The branches and tags; with `all`, also `HEAD` and the rest, of which a host may keep one for each pull request.
  Result<std::vector<Reference>> List(const std::string& url, bool all);

  /// Adds to the cache the commit that an object id leads to, and returns it. `commit` is that, if it is known.
  Result<std::string> Fetch(const std::string& url, const std::string& id, const std::string& commit);
  Result<std::string> FetchAndPublish(const std::string& url, const std::string& id, std::string commit);
  Result<Path> FetchSomehow(const std::string& url, const std::string& id, const Path& staging);
  Result<std::string> ResolveOnline(const Request& request);

  Path folder_;
  bool offline_;
  std::mutex mutex_;
  std::map<std::string, Question> questions_;
};

/// The first 12 digits, as messages show a commit.
std::string ShortCommit(const std::string& commit);

}  // namespace august::pkg
