// Where a request leads, given who made it. Two requests with the same identity are the same node of the graph.

#pragma once

#include <string>

#include "pkg/sources/request.h"
#include "support/files.h"

namespace august::pkg {

struct Location {
  enum class Kind : uint8_t { kFolder, kGit, kArchive };

  Kind kind = Kind::kFolder;
  /// A remote request's text, or `file:` and a path from the project. For a package further inside an archive, `//`
  /// and its folder follow.
  std::string identity;
  /// For an archive, the request for the whole of it, whose text is what the lock pins.
  Request request;
  /// A local folder or archive, with links resolved.
  Path path;
  /// The same before resolving, by which a stamp notices a link that has come to lead elsewhere.
  Path written;
  /// The package's folder inside an archive.
  std::string inner;
  /// Whether another folder of the same commit asked for it, by a path.
  bool is_sibling = false;
};

/// Where the project itself stands, as the maker of requests.
Location ProjectLocation(const Path& root);

/// Follows a request that `declarer` made; `commit` is the declarer's, if it came from git. From a repository or an
/// archive a path can only lead to another folder of the same, which for git is requested at that same commit.
Result<Location> Locate(const std::string& text, const Location& declarer, const std::string& commit, const Path& root);

}  // namespace august::pkg
