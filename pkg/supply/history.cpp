#include "pkg/supply/history.h"

#include <fmt/core.h>

#include "pkg/sources/git_command.h"
#include "pkg/sources/request.h"
#include "pkg/supply/database.h"
#include "support/events.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr std::string_view kTagPrefix = "refs/tags/";
constexpr uint64_t kHistoryByteLimit = uint64_t{256} << 20;

Path CacheFile(const Settings& settings, const std::string& url) {
  return settings.source_cache / kAdvisoriesFolder / (UrlKey(url) + ".history");
}

}  // namespace

History::History(std::string_view text) {
  std::vector<std::string_view> commits;
  for (std::string_view line : SplitLines(text)) {
    std::string_view commit = line.substr(0, line.find(' '));
    size_t tag = line.find(kTagPrefix);
    if (tag == std::string_view::npos) {
      indices_.emplace(commit, commits.size());
      commits.push_back(line);
    } else {
      // An annotated tag is listed twice: itself, then its commit as `NAME^{}`.
      tags_[ReplaceAll(line.substr(tag + kTagPrefix.size()), "^{}", "")] = commit;
    }
  }

  for (std::string_view line : commits) {
    std::vector<uint32_t>& parents = parents_.emplace_back();
    for (std::string_view word : Split(line, ' ')) {
      auto parent = indices_.find(std::string(word));
      if (parent != indices_.end() && parent->second >= parents_.size()) parents.push_back(parent->second);
    }
  }
}

History History::Cached(const Settings& settings, const std::string& url) {
  Result<std::string> text = ReadFile(CacheFile(settings, url), kHistoryByteLimit);
  return History(text ? *text : std::string_view());
}

Result<History> History::Fetch(const Settings& settings, const std::string& url) {
  ReportStatus("Fetching", fmt::format("the history of {}", url));
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(CacheFile(settings, url).parent_path(), ".staging-"));
  Path clone = staging.path() / "clone";

  // A server that knows no filters sends the files too, which only takes longer.
  AUG_TRY(GitOnline({}, url, {"clone", "--quiet", "--bare", "--template=", "--filter=tree:0", "--", url, clone}));
  std::string text = AUG_TRY(Git(clone, {"rev-list", "--all", "--topo-order", "--parents"}));
  text += AUG_TRY(RunGit(clone, {"show-ref", "--tags", "--dereference"})).output;  // It fails if there is no tag.

  AUG_TRY(ReplaceFile(CacheFile(settings, url), text));
  return History(text);
}

bool History::LeadsTo(const std::string& earlier, const std::string& later) const {
  uint32_t goal = indices_.at(earlier);
  uint32_t start = indices_.at(later);

  // Parents come later in the order, so one sweep marks every ancestor up to the goal.
  std::vector<bool> is_ancestor(parents_.size());
  is_ancestor[start] = true;
  for (uint32_t index = start; index < goal; ++index) {
    if (!is_ancestor[index]) continue;
    for (uint32_t parent : parents_[index]) is_ancestor[parent] = true;
  }
  return is_ancestor[goal];
}

}  // namespace august::pkg
