// Repositories, read through the user's own `git`, so that whatever lets `git clone` work lets an install work.
//
// The cache holds one shallow bare repository for each commit, which appears by a rename and never changes:
//
//   git-v1/REPOSITORY/COMMIT/           git-v1/REPOSITORY/REVISION      what the revision last named, for `--offline`
//
// So processes share it without locks, a killed git leaves no lock file in the way, and a force-push changes nothing
// that is already there. Files are read from the object database: no checkout, hook, filter or line-end conversion.

#pragma once

#include <map>
#include <mutex>
#include <string>

#include "pkg/sources/request.h"
#include "pkg/sources/source_tree.h"

namespace august::pkg {

/// Safe to use from several threads. Each revision is fetched at most once.
class GitCache {
 public:
  GitCache(const Path& source_cache, bool offline) : folder_(source_cache / "git-v1"), offline_(offline) {}

  /// The commit that the request's revision names now.
  Result<std::string> Resolve(const Request& request);
  /// What the request's folder ships at that commit.
  Result<SourceTree> Read(const Request& request, const std::string& commit);

 private:
  struct Repository {
    std::mutex mutex;
    std::map<std::string, std::string> commits;
  };

  Repository& Find(const std::string& url);
  Path EntryPath(const std::string& url, const std::string& name) const;
  /// Adds the commit that a tag, branch or commit names to the cache, and returns it.
  Result<std::string> Fetch(const std::string& url, const std::string& revision);
  Result<void> FetchLocked(const std::string& url, const std::string& commit);

  Path folder_;
  bool offline_;
  std::mutex mutex_;
  std::map<std::string, Repository> repositories_;
};

/// The commits that a repository's `HEAD`, branches and tags name now, by full name such as `refs/tags/v1.0.0`.
Result<std::map<std::string, std::string>> ListRemoteReferences(const std::string& url);

}  // namespace august::pkg
