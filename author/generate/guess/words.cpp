#include "author/generate/guess/words.h"

#include <algorithm>
#include <cctype>

#include "support/text.h"

namespace august::author::generate {
namespace {

bool IsUpper(char character) {
  return std::isupper(static_cast<unsigned char>(character)) != 0;
}

bool IsLower(char character) {
  return std::islower(static_cast<unsigned char>(character)) != 0;
}

}  // namespace

WordList::WordList(std::string_view name) {
  std::string spaced;
  for (size_t at = 0; at < name.size(); ++at) {
    bool starts_word =
        at > 0 && IsUpper(name[at]) && (!IsUpper(name[at - 1]) || (at + 1 < name.size() && IsLower(name[at + 1])));
    if (starts_word) spaced += ' ';
    spaced += std::isalnum(static_cast<unsigned char>(name[at])) ? name[at] : ' ';
  }

  spaced = ToLower(spaced);
  for (std::string_view word : Split(spaced, ' ')) {
    // Older libraries run a verb into its noun: `gzopen`, `closedir`, `regfree`.
    for (std::string_view verb : {"open", "close", "free", "destroy", "create", "delete"}) {
      if (word.size() > verb.size() && word.ends_with(verb)) {
        words_.emplace_back(word.substr(0, word.size() - verb.size()));
        word = verb;
      } else if (word.size() > verb.size() + 2 && word.starts_with(verb)) {
        words_.emplace_back(verb);
        word.remove_prefix(verb.size());
      }
    }
    // These stand only first: `setkey` and `bindtextdomain`, but not `offset`.
    for (std::string_view verb : {"set", "bind"}) {
      if (word.size() > verb.size() + 2 && word.starts_with(verb) && !word.starts_with("setting") &&
          !word.starts_with("binding")) {
        words_.emplace_back(verb);
        word.remove_prefix(verb.size());
      }
    }
    if (!word.empty()) words_.emplace_back(word);
  }
}

std::string WordList::Joined() const {
  return Join(words_, "");
}

std::string WordList::Find(std::string_view vocabulary) const {
  auto found = std::ranges::find_if(words_, [&](const std::string& word) { return IsIn(word, vocabulary); });
  return found == words_.end() ? "" : *found;
}

std::string WordList::FindLast(std::string_view vocabulary) const {
  return !words_.empty() && IsIn(words_.back(), vocabulary) ? words_.back() : "";
}

WordList WordList::Without(const WordList& other) const {
  WordList rest = *this;
  std::erase_if(rest.words_, [&](const std::string& word) { return std::ranges::count(other.words_, word) != 0; });
  return rest;
}

bool IsIn(std::string_view word, std::string_view vocabulary) {
  if (word.empty()) return false;
  for (size_t at = vocabulary.find(word); at != std::string_view::npos; at = vocabulary.find(word, at + 1)) {
    size_t end = at + word.size();
    if ((at == 0 || vocabulary[at - 1] == ' ') && (end == vocabulary.size() || vocabulary[end] == ' ')) return true;
  }
  return false;
}

std::string FindPhrase(std::string_view comment, std::string_view phrases) {
  std::string text = " ";
  for (char character : ToLower(comment)) {
    if (std::isalnum(static_cast<unsigned char>(character)) || character == '_') {
      text += character;
    } else if (text.back() != ' ') {
      text += ' ';
    }
  }

  for (std::string_view phrase : Split(phrases, '|')) {
    if (text.find(" " + std::string(phrase)) != std::string::npos) return std::string(phrase);
  }
  return "";
}

}  // namespace august::author::generate
