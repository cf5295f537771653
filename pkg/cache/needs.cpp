#include "pkg/cache/needs.h"

#include <algorithm>

#include "pkg/lock/lock.h"
#include "pkg/project/overlay.h"
#include "pkg/sources/source_tree.h"
#include "pkg/store/usage.h"

namespace august::pkg {
namespace {

/// False if we merely may not look.
bool IsGone(const Path& path) {
  std::error_code status;
  return std::filesystem::status(path, status).type() == std::filesystem::file_type::not_found;
}

void AddDigests(std::string_view text, std::set<std::string>& digests) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  constexpr size_t kShortestDigest = 40;
  for (size_t start = 0, end = 0; (start = text.find_first_of(kDigits, end)) != std::string_view::npos;) {
    end = std::min(text.find_first_not_of(kDigits, start), text.size());
    if (end - start >= kShortestDigest) digests.emplace(text.substr(start, end - start));
  }
}

void AddProject(const Path& project, Needs& needs) {
  for (const Path& file :
       {project / kLockFile, project / kManifestName, OverlayPath(project), project / "native/recipe.toml"}) {
    if (IsGone(file)) continue;
    Result<std::string> text = ReadFile(file);
    if (!text) return needs.unreadable.push_back(project);
    AddDigests(*text, needs.digests);
  }
}

}  // namespace

Result<Needs> FindNeeds(const StoreLayout& store, const Path& project) {
  Needs needs;
  AddProject(project, needs);

  for (const StoreUser& user : AUG_TRY(ListStoreUsers(store))) {
    if (!user.project) {
      needs.unreadable.push_back(user.record);
    } else if (IsGone(*user.project)) {
      needs.dead_records.push_back(user.record);
    } else if (*user.project != project) {
      AddProject(*user.project, needs);
    }
  }
  return needs;
}

}  // namespace august::pkg
