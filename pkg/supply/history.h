// A repository's commits and tags, without its files. Advisories for C libraries say "from this commit up to that one",
// which only the graph of commits can answer.
//
// It is kept as text in the source cache: a line `COMMIT PARENT…` for each commit, children first, and a line
// `COMMIT refs/tags/NAME` for each tag. Ancestry never changes, so a copy that has the commits in question is enough.

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "pkg/settings/settings.h"

namespace august::pkg {

class History {
 public:
  /// The copy from an earlier Fetch. It has no commits if there was none.
  static History Cached(const Settings& settings, const std::string& url);
  static Result<History> Fetch(const Settings& settings, const std::string& url);

  bool Has(const std::string& commit) const { return indices_.contains(commit); }
  /// Whether the first commit is the second or one of its ancestors. The history must have both.
  bool LeadsTo(const std::string& earlier, const std::string& later) const;
  /// Commits by the tag's name.
  const std::map<std::string, std::string>& tags() const { return tags_; }

 private:
  explicit History(std::string_view text);

  /// A commit's index is lower than those of its parents.
  std::unordered_map<std::string, uint32_t> indices_;
  std::vector<std::vector<uint32_t>> parents_;
  std::map<std::string, std::string> tags_;
};

}  // namespace august::pkg
