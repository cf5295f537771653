// Names as lists of words, since names are most of the evidence that a header gives.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace august::author::generate {

class WordList {
 public:
  WordList() = default;
  /// `ZSTD_freeCCtx` is `zstd free c ctx`, and `gzclose_w` is `gz close w`.
  explicit WordList(std::string_view name);

  const std::vector<std::string>& words() const { return words_; }
  bool empty() const { return words_.empty(); }
  /// All the words with nothing between them.
  std::string Joined() const;

  /// A vocabulary is words with spaces between them. These give the word that was found, or nothing.
  std::string Find(std::string_view vocabulary) const;
  std::string FindLast(std::string_view vocabulary) const;
  bool Has(std::string_view vocabulary) const { return !Find(vocabulary).empty(); }

  void Add(const WordList& more) { words_.insert(words_.end(), more.words_.begin(), more.words_.end()); }
  /// The words that the other list does not have.
  WordList Without(const WordList& other) const;

 private:
  std::vector<std::string> words_;
};

bool IsIn(std::string_view word, std::string_view vocabulary);

/// The first of these phrases, separated by `|`, that a comment has, whatever its case and line breaks.
std::string FindPhrase(std::string_view comment, std::string_view phrases);

}  // namespace august::author::generate
