// Reads one RFC 8259 value. The arrays and objects that are open lie on a stack of their own, so that deep input costs
// no call stack. Their parts wait on another until the container ends, and can be made at its exact size.
//
// Large inputs are mostly objects of a few shapes. So equal member names share one string, and objects with the same
// names share the index of their Map, which never changes.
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
  ~Parser() {
    open_.Free();
    parts_.Free();
  }

  /// Null if the text is not JSON.
  Ref Run() {
    for (;;) {
      Ref value = nullptr;
      if (!ReadStart(value)) return nullptr;

      // A finished value goes into the innermost container, which may then be finished too.
      while (value != nullptr) {
        SkipSpace();
        if (open_.empty()) return rest_.size == 0 ? value : nullptr;
        parts_.Push(value);
        if (!ReadAfterItem(value)) return nullptr;
      }
    }
  }

 private:
  static constexpr Word kCacheSize = 128;

  struct Open {
    bool is_array;
    /// Where its parts begin: an array's items, or an object's names and values in turn.
    Int first_part;
  };

  void SkipSpace() {
    while (rest_.size != 0 && rest_.data[0] <= ' ' &&
           (Skip(rest_, ' ') || Skip(rest_, '\n') || Skip(rest_, '\r') || Skip(rest_, '\t'))) {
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
    open_.Push({is_array, parts_.size()});
    if (Accept(is_array ? ']' : '}')) return Close(json);
    return is_array || ReadName();
  }

  /// Sets `json` to the innermost container if that ends here, and else to null.
  bool ReadAfterItem(Ref& json) {
    const bool is_array = open_[open_.size() - 1].is_array;
    json = nullptr;
    if (Accept(',')) return is_array || ReadName();
    return Accept(is_array ? ']' : '}') && Close(json);
  }

  bool Close(Ref& json) {
    const Open open = open_.Pop();
    const Int count = parts_.size() - open.first_part;
    const Ref* parts = parts_.end() - count;
    parts_.Truncate(open.first_part);

    if (open.is_array) {
      List* items = NewList(context_, Type::kRef, count);
      for (Int index = 0; index < count; ++index) items->items[items->length++] = ToWord(parts[index]);
      json = NewJson(context_, items);
      return true;
    }

    Table* members = MakeMembers(parts, count / 2);
    json = NewJson(context_, members);
    return !is_strict_ || members->length == count / 2;
  }

  Table* MakeMembers(const Ref* parts, Int count) {
    Word hash = 0;
    for (Int index = 0; index < count; ++index) hash = Mix(hash ^ ToWord(parts[2 * index]));
    Table*& model = shapes_[hash % kCacheSize];

    bool is_alike = model != nullptr && model->length == count;
    for (Int index = 0; is_alike && index < count; ++index) is_alike = *model->Entry(index) == ToWord(parts[2 * index]);

    model = is_alike ? NewFixedCopy(context_, model) : NewTable(context_, Type::kRef, Type::kRef);
    for (Int index = 0; index < count; ++index) {
      Word* entry = is_alike ? model->Entry(index) : FindOrAdd(context_, model, ToWord(parts[2 * index]));
      entry[1] = ToWord(parts[2 * index + 1]);
    }
    return model;
  }

  bool ReadName() {
    View text;
    if (!Accept('"') || !ReadString(text) || !Accept(':')) return false;

    const Word ends = text.size == 0 ? 0 : text.data[0] << 8 ^ text.data[text.size / 2] << 16 ^ text.end()[-1] << 24;
    Ref& name = names_[Mix(ends ^ text.size) % kCacheSize];
    if (name == nullptr || ViewOf(name) != text) name = NewText(context_, text);
    parts_.Push(name);
    return true;
  }

  bool ReadScalar(Ref& value) {
    if (Accept('"')) {
      View text;
      if (!ReadString(text)) return false;
      value = NewText(context_, text);
      return true;
    }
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

  /// The opening quote has been read. The text lasts until the next string is.
  bool ReadString(View& text) {
    text = TakePlainRun();
    if (rest_.size != 0 && rest_.data[0] == '\\') {
      unescaped_.bytes().Truncate(0);
      unescaped_ << text;
      while (Skip(rest_, '\\')) {
        if (!ReadEscape()) return false;
        unescaped_ << TakePlainRun();
      }
      text = unescaped_.view();
    }
    return Skip(rest_, '"');
  }

  View TakePlainRun() {
    const View run = rest_.First(SizeOfPlainRun(rest_));
    rest_ = rest_.From(run.size);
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
  Array<Ref> parts_;
  Writer unescaped_;
  /// The latest name, and the latest object, with each hash.
  Ref names_[kCacheSize] = {};
  Table* shapes_[kCacheSize] = {};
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
