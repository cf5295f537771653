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
enum Failure : int32_t { kNoSuchGroup = 100, kBadRewrite = 101 };

re2::StringPiece Piece(const void* data, uint64_t length) {
  return {aug::View(data, length).data(), length};
}

size_t NextCharacter(re2::StringPiece text, size_t offset) {
  ++offset;
  while (offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0) == 0x80) ++offset;
  return offset;
}

std::vector<std::string> FindAll(const RE2& pattern, re2::StringPiece text, int group) {
  std::vector<std::string> found;
  std::vector<re2::StringPiece> groups(group + 1);
  size_t offset = 0;
  while (offset <= text.size() && pattern.Match(text, offset, text.size(), RE2::UNANCHORED, groups.data(), group + 1)) {
    found.emplace_back(groups[group]);
    size_t end = groups[0].end() - text.begin();
    offset = groups[0].empty() ? NextCharacter(text, end) : end;
  }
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
    RE2::Anchor anchor = whole != 0 ? RE2::ANCHOR_BOTH : RE2::UNANCHORED;
    *matched = pattern->Match(Piece(text, text_length), 0, text_length, anchor, nullptr, 0);
  });
}

int32_t augpkg_re2_replace_v1(const augpkg_re2_pattern* pattern, const void* text, uint64_t text_length,
                              const void* rewrite, uint64_t rewrite_length, void** result, uint64_t* result_length,
                              aug_native_error_v1* error) noexcept {
  return aug::Guard(error, [&] {
    std::string problem;
    if (!pattern->CheckRewriteString(Piece(rewrite, rewrite_length), &problem)) throw aug::Error(kBadRewrite, problem);
    std::string replaced(aug::View(text, text_length));
    RE2::GlobalReplace(&replaced, *pattern, Piece(rewrite, rewrite_length));
    aug::ReturnText(replaced, result, result_length);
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
