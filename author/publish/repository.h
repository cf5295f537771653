// The git repository that an author's package lies in, perhaps in a subfolder and among other packages.
//
// A release's tag is `vVERSION`. It may have another prefix, as in `geo/v1.2.0`, so that each package of a repository
// can count its own versions.

#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pkg/sources/source_tree.h"
#include "support/files.h"

namespace august::author {

class Repository {
 public:
  /// Nothing if the package's folder is in no repository.
  static Result<std::optional<Repository>> Find(const Path& folder);
  /// Here that is `PACKAGE_RELEASE`, like the failures below.
  static Result<Repository> Open(const Path& folder);

  const Path& top() const { return top_; }
  /// The way from there to the package, such as `bindings/geo`. Empty for a package at the top.
  const std::string& subfolder() const { return subfolder_; }

  /// The request by which a consumer on this machine gets the package at the tag.
  std::string Request(const std::string& tag) const;

  /// Requires that the tag is this version's and names the current commit, and that the package's folder is exactly
  /// as committed, with no native input that git ignores. Returns the commit.
  Result<std::string> RequireCleanTag(const std::string& tag, const std::string& version) const;

  /// The tag of the package's highest release below the version. Prereleases promise nothing, so they do not count.
  Result<std::optional<std::string>> FindPreviousRelease(const std::string& name, const std::string& version) const;

  /// Makes a new folder with the files of the whole repository, as the tag has them.
  Result<void> CheckOut(const std::string& tag, const Path& destination) const;

  /// Those of the paths, which start from the package's folder, that git ignores and does not track.
  Result<std::set<std::string>> FindIgnored(const std::vector<std::string>& paths) const;

 private:
  explicit Repository(Path folder) : folder_(std::move(folder)) {}

  /// The output of a git command that must succeed, less its final line end.
  Result<std::string> Git(std::vector<std::string> arguments) const;
  Result<void> RequireCommitted() const;
  Result<void> RequireInputsTracked() const;

  Path folder_;
  Path top_;
  std::string subfolder_;
};

/// Takes out of a package's files those that its repository ignores, as they would be missing from a tag too. Fails if
/// the package cannot do without one.
Result<void> LeaveOutIgnored(const Path& folder, pkg::SourceTree& tree);

}  // namespace august::author
