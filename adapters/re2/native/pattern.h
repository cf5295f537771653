// RE2, on whole characters. Its own functions take templates and pointers, and may match half of one.

#pragma once

#include <re2/re2.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aug_native.hpp"

namespace detail {

/// Our own failures. A pattern that does not compile has RE2's error code, which is smaller.
enum Failure : int32_t { kNoSuchGroup = 100, kBadRewrite = 101, kSplitCharacter = 102 };

using Groups = std::vector<re2::StringPiece>;

inline bool IsInsideCharacter(re2::StringPiece text, size_t offset) {
  return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80;
}

/// Calls `visit` with the first `count` groups of each match, until it returns false.
///
/// RE2 matches bytes, so it finds empty matches inside a character. Those are passed over, and so is an empty match
/// that touches the match before it, as in RE2::GlobalReplace.
template <typename Visitor>
void ForEachMatch(const RE2& pattern, re2::StringPiece text, int count, Visitor visit) {
  Groups groups(count);
  size_t last_end = re2::StringPiece::npos;
  size_t offset = 0;

  while (offset <= text.size() && pattern.Match(text, offset, text.size(), RE2::UNANCHORED, groups.data(), count)) {
    const size_t end = groups[0].end() - text.begin();
    const bool is_passed_over = groups[0].empty() && (end == last_end || IsInsideCharacter(text, end));
    if (!is_passed_over && !visit(groups)) return;

    last_end = end;
    offset = groups[0].empty() ? end + 1 : end;
    while (groups[0].empty() && IsInsideCharacter(text, offset)) ++offset;
  }
}

/// `\C` matches one byte, and what is left of a character is not text.
inline void RequireWholeCharacters(re2::StringPiece text, re2::StringPiece part) {
  if (part.empty()) return;
  if (IsInsideCharacter(text, part.begin() - text.begin()) || IsInsideCharacter(text, part.end() - text.begin())) {
    throw aug::Error(kSplitCharacter, "the pattern matched only part of a character");
  }
}

}  // namespace detail

class Pattern {
 public:
  explicit Pattern(std::string source) : pattern_(source, RE2::Quiet) {
    if (!pattern_.ok()) throw aug::Error(pattern_.error_code(), pattern_.error());
  }

  bool matches(std::string_view text) const { return RE2::FullMatch(text, pattern_); }

  bool occurs(std::string_view text) const {
    bool found = false;
    detail::ForEachMatch(pattern_, text, 1, [&](const detail::Groups&) {
      found = true;
      return false;
    });
    return found;
  }

  std::vector<std::string_view> findAll(std::string_view text, int64_t group) const {
    if (group < 0 || group > pattern_.NumberOfCapturingGroups()) {
      throw aug::Error(detail::kNoSuchGroup, "the pattern has no group " + std::to_string(group));
    }

    std::vector<std::string_view> found;
    detail::ForEachMatch(pattern_, text, static_cast<int>(group) + 1, [&](const detail::Groups& groups) {
      found.push_back(Whole(text, groups[group]));
      return true;
    });
    return found;
  }

  std::optional<std::vector<std::string_view>> captures(std::string_view text) const {
    std::optional<std::vector<std::string_view>> found;
    detail::ForEachMatch(pattern_, text, pattern_.NumberOfCapturingGroups() + 1, [&](const detail::Groups& groups) {
      found.emplace();
      for (re2::StringPiece group : groups) found->push_back(Whole(text, group));
      return false;
    });
    return found;
  }

  std::string replaceAll(std::string_view text, std::string_view rewrite) const {
    std::string problem;
    if (!pattern_.CheckRewriteString(rewrite, &problem)) throw aug::Error(detail::kBadRewrite, problem);

    std::string replaced;
    const char* copied_to = text.data();
    detail::ForEachMatch(pattern_, text, RE2::MaxSubmatch(rewrite) + 1, [&](const detail::Groups& groups) {
      for (re2::StringPiece group : groups) detail::RequireWholeCharacters(text, group);
      replaced.append(copied_to, groups[0].begin());
      pattern_.Rewrite(&replaced, rewrite, groups.data(), static_cast<int>(groups.size()));
      copied_to = groups[0].end();
      return true;
    });
    return replaced.append(copied_to, text.data() + text.size());
  }

 private:
  static std::string_view Whole(std::string_view text, re2::StringPiece part) {
    detail::RequireWholeCharacters(text, part);
    return {part.data(), part.size()};
  }

  RE2 pattern_;
};
