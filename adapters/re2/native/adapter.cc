#include "adapter.h"

#include <re2/re2.h>

#include <memory>
#include <vector>

#include "aug_native.hpp"

struct augpkg_re2_pattern : RE2 {
  using RE2::RE2;
};

struct augpkg_re2_texts {
  std::vector<std::string> items;
};

namespace {

/// Our own failures. A pattern that does not compile has RE2's error code, which is smaller.
enum Failure : int32_t { kNoSuchGroup = 100, kBadRewrite = 101, kSplitCharacter = 102 };

re2::StringPiece Piece(const void* data, uint64_t length) {
  return {aug::View(data, length).data(), length};
}

using Groups = std::vector<re2::StringPiece>;

bool IsInsideCharacter(re2::StringPiece text, size_t offset) {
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
void RequireWholeCharacters(re2::StringPiece text, re2::StringPiece part) {
  if (part.empty()) return;
  if (IsInsideCharacter(text, part.begin() - text.begin()) || IsInsideCharacter(text, part.end() - text.begin())) {
    throw aug::Error(kSplitCharacter, "the pattern matched only part of a character");
  }
}

std::vector<std::string> FindAll(const RE2& pattern, re2::StringPiece text, int group) {
  std::vector<std::string> found;
  ForEachMatch(pattern, text, group + 1, [&](const Groups& groups) {
    RequireWholeCharacters(text, groups[group]);
    found.emplace_back(groups[group]);
    return true;
  });
  return found;
}

std::string ReplaceAll(const RE2& pattern, re2::StringPiece text, re2::StringPiece rewrite) {
  std::string replaced;
  const char* copied_to = text.begin();

  ForEachMatch(pattern, text, RE2::MaxSubmatch(rewrite) + 1, [&](const Groups& groups) {
    for (re2::StringPiece group : groups) RequireWholeCharacters(text, group);
    replaced.append(copied_to, groups[0].begin());
    pattern.Rewrite(&replaced, rewrite, groups.data(), static_cast<int>(groups.size()));
    copied_to = groups[0].end();
    return true;
  });
  return replaced.append(copied_to, text.end());
}

bool Occurs(const RE2& pattern, re2::StringPiece text) {
  bool found = false;
  ForEachMatch(pattern, text, 1, [&](const Groups&) {
    found = true;
    return false;
  });
  return found;
}

}  // namespace

int32_t augpkg_re2_compile_v1(const void* source, uint64_t source_length, augpkg_re2_pattern** result,
                              aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] {
    auto pattern = std::make_unique<augpkg_re2_pattern>(Piece(source, source_length), RE2::Quiet);
    if (!pattern->ok()) throw aug::Error(pattern->error_code(), pattern->error());
    *result = pattern.release();
  });
}

int32_t augpkg_re2_match_v1(const augpkg_re2_pattern* pattern, const void* text, uint64_t text_length, uint8_t whole,
                            uint8_t* matched, aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] {
    const re2::StringPiece piece = Piece(text, text_length);
    *matched = whole != 0 ? RE2::FullMatch(piece, *pattern) : Occurs(*pattern, piece);
  });
}

int32_t augpkg_re2_replace_v1(const augpkg_re2_pattern* pattern, const void* text, uint64_t text_length,
                              const void* rewrite, uint64_t rewrite_length, void** result, uint64_t* result_length,
                              aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] {
    std::string problem;
    if (!pattern->CheckRewriteString(Piece(rewrite, rewrite_length), &problem)) throw aug::Error(kBadRewrite, problem);
    aug::ReturnText(ReplaceAll(*pattern, Piece(text, text_length), Piece(rewrite, rewrite_length)), result,
                    result_length);
  });
}

int32_t augpkg_re2_find_v1(const augpkg_re2_pattern* pattern, const void* text, uint64_t text_length, int64_t group,
                           augpkg_re2_texts** result, aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] {
    if (group < 0 || group > pattern->NumberOfCapturingGroups()) {
      throw aug::Error(kNoSuchGroup, "the pattern has no group " + std::to_string(group));
    }
    *result = new augpkg_re2_texts{FindAll(*pattern, Piece(text, text_length), static_cast<int>(group))};
  });
}

int64_t augpkg_re2_count_v1(const augpkg_re2_texts* texts) noexcept {
  return static_cast<int64_t>(texts->items.size());
}

int32_t augpkg_re2_item_v1(const augpkg_re2_texts* texts, int64_t index, void** result, uint64_t* result_length,
                           aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] { aug::ReturnText(texts->items.at(index), result, result_length); });
}

void augpkg_re2_release_pattern_v1(augpkg_re2_pattern* pattern) noexcept {
  delete pattern;
}

void augpkg_re2_release_texts_v1(augpkg_re2_texts* texts) noexcept {
  delete texts;
}

void augpkg_re2_free_v1(void* buffer) noexcept {
  std::free(buffer);
}
