// Mutates August source by words and lines as well as by bytes, since most changed bytes get no further than the
// parser.

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace {

constexpr std::string_view kPhrases[] = {
    "null",
    "[]",
    "{}",
    "()",
    "1.5",
    "\"a\"",
    "true",
    "self",
    "[@]",
    "(@, @)",
    "{@: @}",
    "{@}",
    "@ otherwise @",
    "@ == @",
    "@ != null",
    "@ + 1",
    "-@",
    "not @",
    "@[0]",
    "start @",
    "wait for @",
    "$\"{@}\"",
    "optional @",
    "immutable @",
    "own @",
    "borrow @",
    "resolve @",
    "mutable @",
    "List<@>",
    "Set<@>",
    "Map<@, @>",
    "Tuple<@, @>",
    "Task<@>",
    "Shared<@>",
    "@<T>",
    "Data",
    "Json",
    "Error",
    "void",
    "float",
    "c_int",
    "Bytes",
    "Shared(value=@)",
    "Json(value=@)",
    "[x for x in @]",
    "(int n) => @",
    "match @ { else { @ } }",
    "@ with ()",
};

struct Range {
  size_t begin;
  size_t size;
};

bool IsWord(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

/// The word at or after a position.
Range WordAt(std::string_view text, size_t at) {
  while (at < text.size() && !IsWord(text[at])) ++at;
  size_t end = at;
  while (at > 0 && IsWord(text[at - 1])) --at;
  while (end < text.size() && IsWord(text[end])) ++end;
  return {at, end - at};
}

/// The line around a position, less its margin and its end.
Range LineAt(std::string_view text, size_t at) {
  const size_t end = std::min(text.find('\n', at), text.size());
  const size_t start = end == 0 ? 0 : text.rfind('\n', end - 1) + 1;
  const size_t begin = std::min(text.find_first_not_of(' ', start), end);
  return {begin, end - begin};
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size, unsigned seed) {
  std::mt19937 random(seed);
  const unsigned choice = random() % 6;
  if (size == 0 || choice == 0) return LLVMFuzzerMutate(data, size, max_size);

  std::string text(reinterpret_cast<const char*>(data), size);
  const auto pick = choice <= 3 ? WordAt : LineAt;
  const Range target = pick(text, random() % size);
  const Range source = pick(text, random() % size);
  std::string replacement = text.substr(source.begin, source.size);
  if (choice == 3) {
    replacement.clear();
    for (char c : kPhrases[random() % std::size(kPhrases)]) {
      replacement += c == '@' ? text.substr(target.begin, target.size) : std::string(1, c);
    }
  } else if (choice == 4) {
    replacement = random() % 2 == 0 ? "pass" : text.substr(target.begin, target.size) + "; " + replacement;
  }
  text.replace(target.begin, target.size, replacement);
  return text.copy(reinterpret_cast<char*>(data), max_size);
}
