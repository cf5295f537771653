// Reads one RFC 8259 value. The arrays and objects that are open lie on a stack of their own, so that deep input costs
// no call stack.
//
//                          strict                          lenient
//   a repeated key         refused                         the last value, in the first position
//   1 and 1.0              an integer and a float          both rounded to a float, then an integer if whole
//   a number out of range  refused                         a float, which may be infinite

#include "runtime/collections.h"
#include "runtime/library/json.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

constexpr Int kStrictDepth = 64;
constexpr Int kLenientDepth = 4096;

/// Nothing here collects, so its half-built values need no roots.
class Parser {
 public:
  Parser(Context* context, View text, bool is_strict) : context_(context), rest_(text), is_strict_(is_strict) {}
  Parser(const Parser&) = delete;
  ~Parser() { open_.Free(); }

  /// Null if the text is not JSON.
  Ref Run() {
    for (;;) {
      Ref value = nullptr;
      if (!ReadStart(value)) return nullptr;

      // A finished value goes into the innermost container, which may then be finished too.
      while (value != nullptr) {
        SkipSpace();
        if (open_.empty()) return rest_.size == 0 ? value : nullptr;
        if (!AddToInnermost(value) || !ReadAfterItem(value)) return nullptr;
      }
    }
  }

 private:
  struct Open {
    /// A List or a Map.
    Ref container;
    /// In an object, that of the member being read.
    Ref name;
  };

  Open& innermost() const { return open_[open_.size() - 1]; }

  void SkipSpace() {
    while (Skip(rest_, ' ') || Skip(rest_, '\n') || Skip(rest_, '\r') || Skip(rest_, '\t')) {
    }
  }

  bool Accept(char mark) {
    SkipSpace();
    return Skip(rest_, mark);
  }

  bool AcceptWord(View word) {
    if (rest_.size < word.size || rest_.First(word.size) != word) return false;
    rest_ = rest_.From(word.size);
    return true;
  }

  /// Reads a whole value into `json`, or else opens a container that is not empty.
  bool ReadStart(Ref& json) {
    const bool is_array = Accept('[');
    if (!is_array && !Accept('{')) {
      Ref scalar = nullptr;
      if (!ReadScalar(scalar)) return false;
      json = NewJson(context_, scalar);
      return true;
    }

    if (open_.size() == (is_strict_ ? kStrictDepth : kLenientDepth)) return false;
    Ref container =
        is_array ? static_cast<Ref>(NewList(context_, Type::kRef)) : NewTable(context_, Type::kRef, Type::kRef);
    if (Accept(is_array ? ']' : '}')) {
      json = NewJson(context_, container);
      return true;
    }

    open_.Push({container, nullptr});
    return is_array || ReadName();
  }

  /// Sets `json` to the innermost container if that ends here, and else to null.
  bool ReadAfterItem(Ref& json) {
    const bool is_array = Is(innermost().container, Kind::kList);
    if (Accept(',')) {
      json = nullptr;
      return is_array || ReadName();
    }

    json = NewJson(context_, open_.Pop().container);
    return Accept(is_array ? ']' : '}');
  }

  bool AddToInnermost(Ref json) {
    if (Is(innermost().container, Kind::kList)) {
      Append(context_, static_cast<List*>(innermost().container), json);
      return true;
    }

    auto* members = static_cast<Table*>(innermost().container);
    const Int before = members->length;
    FindOrAdd(context_, members, ToWord(innermost().name))[1] = ToWord(json);
    return !is_strict_ || members->length != before;
  }

  bool ReadName() { return Accept('"') && ReadString(innermost().name) && Accept(':'); }

  bool ReadScalar(Ref& value) {
    if (Accept('"')) return ReadString(value);
    if (AcceptWord("null")) return true;

    const bool is_true = AcceptWord("true");
    if (!is_true && !AcceptWord("false")) return ReadNumber(value);
    value = NewBox(context_, Type::kBool, is_true ? 1 : 0);
    return true;
  }

  bool ReadNumber(Ref& value) {
    const View start = rest_;
    Skip(rest_, '-');
    if (!Skip(rest_, '0') && !SkipDigits(rest_)) return false;

    const View whole = start.First(start.size - rest_.size);
    if (Skip(rest_, '.') && !SkipDigits(rest_)) return false;
    if (Skip(rest_, 'e') || Skip(rest_, 'E')) {
      if (!Skip(rest_, '+')) Skip(rest_, '-');
      if (!SkipDigits(rest_)) return false;
    }

    // Up to 15 digits, rounding to a float changes nothing.
    constexpr Int kExactInFloat = 15;
    if (whole.end() == rest_.data && (is_strict_ || whole.size <= kExactInFloat)) {
      Int integer = 0;
      if (!ParseInteger(whole, integer)) return false;
      value = NewBox(context_, Type::kInt, integer);
      return true;
    }

    View digits = start;
    Float number = 0;
    ReadFloat(digits, number);
    const bool is_whole =
        number >= -0x1p63 && number < 0x1p63 && static_cast<Float>(static_cast<Int>(number)) == number;
    value = !is_strict_ && is_whole ? NewBox(context_, Type::kInt, static_cast<Int>(number))
                                    : NewBox(context_, Type::kFloat, ToWord(number));
    return !is_strict_ || __builtin_isfinite(number);
  }

  /// The opening quote has been read.
  bool ReadString(Ref& value) {
    View text = TakePlainRun();
    if (rest_.size != 0 && rest_.data[0] == '\\') {
      unescaped_.bytes().Truncate(0);
      unescaped_ << text;
      while (Skip(rest_, '\\')) {
        if (!ReadEscape()) return false;
        unescaped_ << TakePlainRun();
      }
      text = unescaped_.view();
    }

    value = NewText(context_, text);
    return Skip(rest_, '"');
  }

  View TakePlainRun() {
    const auto is_plain = [](char byte) {
      return byte != '"' && byte != '\\' && static_cast<unsigned char>(byte) >= ' ';
    };
    Int size = 0;
    while (size < rest_.size && is_plain(rest_.data[size])) ++size;

    const View run = rest_.First(size);
    rest_ = rest_.From(size);
    return run;
  }

  bool ReadEscape() {
    const View letters = "\"\\/bfnrt";
    for (Int index = 0; index < letters.size; ++index) {
      if (!Skip(rest_, letters.data[index])) continue;
      unescaped_.bytes().Push("\"\\/\b\f\n\r\t"[index]);
      return true;
    }

    // A code point above U+FFFF is written as a high and a low surrogate.
    int code = Skip(rest_, 'u') ? ReadCodeUnit() : -1;
    if (code >= 0xd800 && code <= 0xdfff) {
      const int low = code < 0xdc00 && AcceptWord("\\u") ? ReadCodeUnit() : -1;
      code = low >= 0xdc00 && low <= 0xdfff ? 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00) : -1;
    }
    if (code >= 0) WriteCodePoint(unescaped_, code);
    return code >= 0;
  }

  /// Four hexadecimal digits, or -1.
  int ReadCodeUnit() {
    int unit = 0;
    for (int count = 0; count < 4; ++count, rest_ = rest_.From(1)) {
      if (rest_.size == 0 || DigitValue(rest_.data[0]) > 0xf) return -1;
      unit = unit << 4 | DigitValue(rest_.data[0]);
    }
    return unit;
  }

  Context* context_;
  View rest_;
  bool is_strict_;
  Array<Open> open_;
  Writer unescaped_;
};

Ref Parse(Context* context, Site site, Ref text, bool is_strict) {
  Poll(context);
  Ref json = IsUtf8(ViewOf(text)) ? Parser(context, ViewOf(text), is_strict).Run() : nullptr;
  return json != nullptr ? json : FailWithNull(context, site, Builtin::kJsonError);
}

}  // namespace

Ref AugJsonParse(Context* context, Site site, Ref text) {
  return Parse(context, site, text, /*is_strict=*/true);
}

Ref AugJsonParseLenient(Context* context, Site site, Ref text) {
  return Parse(context, site, text, /*is_strict=*/false);
}

}  // namespace august::runtime
