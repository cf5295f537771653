// ParseJson: recursive descent over the grammar of RFC 8259.
//
// Every command begins by reading a lock and manifests, which are mostly indentation and plain strings. So both are
// passed over in runs, and a value's column is worked out from where its line began rather than counted byte by byte.

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <unordered_set>

#include "support/json.h"
#include "support/text.h"

namespace august {
namespace {

/// A value takes about 100 bytes of memory, and as little as two of text. So that memory follows a document's size, one
/// with more than this many values must have a few bytes for each further one, as real documents do.
constexpr size_t kFreeValues = 250'000;
constexpr size_t kBytesPerValue = 16;

constexpr unsigned kFirstHalf = 0xD800;
constexpr unsigned kSecondHalf = 0xDC00;
/// A surrogate's top six bits say which half it is.
constexpr unsigned kHalfMask = 0xFC00;

bool IsDigit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// Whether the byte is printable ASCII that stands for itself in a string.
bool IsPlain(unsigned char byte) {
  return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\';
}

bool ContinuesCharacter(char byte) {
  return (byte & 0xC0) == 0x80;
}

void AppendUtf8(unsigned point, std::string& text) {
  constexpr unsigned kLeads[] = {0x00, 0xC0, 0xE0, 0xF0};
  int more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  text += static_cast<char>(kLeads[more] | point >> (6 * more));
  while (more-- > 0) text += static_cast<char>(0x80 | (point >> (6 * more) & 0x3F));
}

/// Each step returns false once it has recorded a failure.
class Parser {
 public:
  Parser(std::string_view text, const std::string& code, const std::string& file)
      : text_(text), code_(code), file_(file) {}

  Result<Json> Parse() {
    Json root;
    if (size_t nul = text_.find('\0'); nul != std::string_view::npos) {
      Fail(nul, "it holds a NUL byte; save the file as UTF-8");
    } else if (ReadValue(root, 0) && NextToken() != '\0') {
      Expected("the end of the file");
    }

    if (error_) return std::move(*error_);
    return root;
  }

 private:
  /// NUL stands for the end, since the text has none.
  char Peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  bool Take(char byte) {
    if (Peek() != byte) return false;
    ++at_;
    return true;
  }

  bool Take(std::string_view word) {
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  bool TakeDigits() {
    if (!IsDigit(Peek())) return Expected("a digit");
    while (IsDigit(Peek())) ++at_;
    return true;
  }

  /// Passes over white space, and returns the byte that follows it.
  char NextToken() {
    for (size_t at = at_;; ++at) {
      char byte = at < text_.size() ? text_[at] : '\0';
      if (byte == ' ') continue;
      if (byte == '\n') {
        ++line_;
        before_line_ = at;
      } else if (byte != '\t' && byte != '\r') {
        at_ = at;
        return byte;
      }
    }
  }

  bool TakeToken(char byte) { return NextToken() == byte && Take(byte); }

  /// `depth` is the number of arrays and objects around the value.
  bool ReadValue(Json& value, size_t depth) {
    char first = NextToken();
    auto line = line_;
    auto column = static_cast<uint32_t>(at_ - before_line_);
    if (size_t limit = kFreeValues + text_.size() / kBytesPerValue; ++values_ > limit) {
      return Fail(at_, fmt::format("it has more values than the limit of {} for its size", limit));
    }

    if (first == '"') {
      std::string text;
      if (!ReadString(text)) return false;
      value = std::move(text);
    } else if (first == '{' || first == '[') {
      if (depth == kJsonDepthLimit) return Fail(at_, fmt::format("it is nested more than {} deep", kJsonDepthLimit));
      ++at_;
      if (!(first == '{' ? ReadObject(value, depth + 1) : ReadArray(value, depth + 1))) return false;
    } else if (first == '-' || IsDigit(first)) {
      if (!ReadNumber(value)) return false;
    } else if (Take("true") || Take("false")) {
      value = first == 't';
    } else if (!Take("null")) {
      return Expected("a value");
    }

    value.line = line;
    value.column = column;
    return true;
  }

  bool ReadArray(Json& array, size_t depth) {
    array = Json::Array();
    if (TakeToken(']')) return true;

    do {
      if (!ReadValue(array.items().emplace_back(), depth)) return false;
    } while (TakeToken(','));
    return TakeToken(']') || Expected("',' or ']'");
  }

  bool ReadObject(Json& object, size_t depth) {
    object = Json::Object();
    if (TakeToken('}')) return true;

    // The members gather in a list that is used again, so the object gets one allocation of the right size.
    std::vector<Json::Member>& members = gathering_[depth - 1];
    std::unordered_set<std::string> keys;
    do {
      if (NextToken() != '"') return Expected("a key in double quotes");
      size_t start = at_;
      auto& [key, value] = members.emplace_back();
      if (!ReadString(key)) return false;
      if (RepeatsKey(members, keys)) return Fail(start, fmt::format("the key `{}` is repeated", key));

      if (!TakeToken(':')) return Expected("':'");
      if (!ReadValue(value, depth)) return false;
    } while (TakeToken(','));

    object.members().assign(std::make_move_iterator(members.begin()), std::make_move_iterator(members.end()));
    members.clear();
    return TakeToken('}') || Expected("',' or '}'");
  }

  /// Whether the last member has an earlier one's key. Most objects are so small that a search is quicker than a set.
  static bool RepeatsKey(const std::vector<Json::Member>& members, std::unordered_set<std::string>& keys) {
    constexpr size_t kSearched = 16;
    const std::string& key = members.back().first;
    if (members.size() <= kSearched) return &*std::ranges::find(members, key, &Json::Member::first) != &members.back();

    while (keys.size() + 1 < members.size()) keys.insert(members[keys.size()].first);
    return !keys.insert(key).second;
  }

  bool ReadNumber(Json& value) {
    size_t start = at_;
    Take('-');
    if (!Take('0') && !TakeDigits()) return false;
    if (Take('.') && !TakeDigits()) return false;
    if (Take('e') || Take('E')) {
      if (!Take('+')) Take('-');
      if (!TakeDigits()) return false;
    }

    // from_chars does not say whether a number is too large or too small, and the latter is merely zero.
    double number = 0;
    bool fits = std::from_chars(text_.data() + start, text_.data() + at_, number).ec == std::errc();
    if (!fits) number = std::strtod(std::string(text_.substr(start, at_ - start)).c_str(), nullptr);
    value = number;
    return std::isfinite(number) || Fail(start, "the number is too large");
  }

  bool ReadString(std::string& text) {
    for (++at_;;) {
      size_t end =
          std::find_if_not(text_.begin() + at_, text_.end(), [](char byte) { return IsPlain(byte); }) - text_.begin();
      text.append(text_, at_, end - at_);
      at_ = end;

      if (Take('"')) return true;
      if (at_ == text_.size()) return Expected("a closing quote");
      if (static_cast<unsigned char>(Peek()) < ' ') return Fail(at_, "a control character in a string must be escaped");
      if (!(Take('\\') ? ReadEscape(text) : ReadBeyondAscii(text))) return false;
    }
  }

  bool ReadBeyondAscii(std::string& text) {
    size_t end = at_;
    while (end < text_.size() && (text_[end] & 0x80) != 0) ++end;
    std::string_view run = text_.substr(at_, end - at_);
    if (size_t bad = FindInvalidUtf8(run); bad != std::string_view::npos) {
      return Fail(at_ + bad, "it is not UTF-8 here; save the file as UTF-8");
    }

    text += run;
    at_ = end;
    before_line_ += std::ranges::count_if(run, ContinuesCharacter);
    return true;
  }

  /// Reads what follows a backslash.
  bool ReadEscape(std::string& text) {
    constexpr std::string_view kLetters = "\"\\/bfnrt";
    constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
    if (size_t letter = kLetters.find(Peek()); letter != std::string_view::npos) {
      text += kMeanings[letter];
      ++at_;
      return true;
    }

    size_t start = at_ - 1;
    unsigned point = 0;
    if (!Take('u')) return Expected(R"(one of " \ / b f n r t u after the backslash)");
    if (!ReadCodeUnit(point)) return false;

    // A character past U+FFFF is written as two escapes, neither of which means anything alone.
    if (unsigned half = point & kHalfMask; half == kFirstHalf || half == kSecondHalf) {
      unsigned second = 0;
      if (half == kFirstHalf && Take("\\u") && !ReadCodeUnit(second)) return false;
      if ((second & kHalfMask) != kSecondHalf) return Fail(start, "this escape is only half of a surrogate pair");
      point = 0x10000 + ((point - kFirstHalf) << 10) + (second - kSecondHalf);
    }
    AppendUtf8(point, text);
    return true;
  }

  bool ReadCodeUnit(unsigned& unit) {
    constexpr size_t kDigits = 4;
    std::string_view digits = text_.substr(at_, kDigits);
    size_t count = std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr - digits.data();
    at_ += count;
    return count == kDigits || Expected("four hexadecimal digits");
  }

  bool Expected(std::string_view what) {
    auto byte = static_cast<unsigned char>(Peek());
    std::string found = byte == '\0'               ? "end of input"
                        : byte < ' ' || byte > '~' ? fmt::format("byte 0x{:02X}", byte)
                                                   : fmt::format("'{}'", Peek());
    return Fail(at_, fmt::format("unexpected {}; expected {}", found, what));
  }

  bool Fail(size_t offset, std::string reason) {
    std::string_view before = text_.substr(0, offset);
    std::string_view in_line = before.substr(before.rfind('\n') + 1);
    size_t column = 1 + in_line.size() - std::ranges::count_if(in_line, ContinuesCharacter);

    error_ = Error(code_, fmt::format("`{}` is not valid JSON", file_))
                 .At(fmt::format("{}:{}:{}", file_, 1 + std::ranges::count(before, '\n'), column))
                 .Cause(std::move(reason))
                 .Help("correct the file there, or restore it from version control");
    return false;
  }

  std::string_view text_;
  const std::string& code_;
  const std::string& file_;

  size_t at_ = 0;
  uint32_t line_ = 1;
  /// The offset that column 0 would have, were each character of the line so far one byte long.
  size_t before_line_ = static_cast<size_t>(-1);
  size_t values_ = 0;
  /// The members read so far of the object that is open at each depth.
  std::vector<Json::Member> gathering_[kJsonDepthLimit];
  std::optional<Error> error_;
};

}  // namespace

Result<Json> ParseJson(std::string_view text, const std::string& code, const std::string& file) {
  return Parser(WithoutByteOrderMark(text), code, file).Parse();
}

}  // namespace august
