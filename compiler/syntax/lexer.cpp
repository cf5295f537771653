#include "compiler/syntax/lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "compiler/syntax/ast.h"
#include "compiler/syntax/words.h"
#include "support/text.h"

namespace august::syntax {

bool IsReserved(std::string_view word) {
  static const std::unordered_set<std::string_view> kWords = [] {
    std::vector<std::string_view> words = Split(
        "always and as bind borrow break C capability catch changes class composition continue else endpoint "
        "everything "
        "export extends extern false fixture folder for freeze fresh from function handle if immutable implement "
        "implements import in include initialize interceptor interface it lock match missing mutable not null optional "
        "or otherwise out own pass pure record resolve return returns scope scoped serve shared some start streams "
        "test "
        "throw throws to true try unless unsafe uses wait when while with yield",
        ' ');
    return std::unordered_set(words.begin(), words.end());
  }();
  return kWords.contains(word);
}

namespace {

bool IsDigit(char c) {
  return c >= '0' && c <= '9';
}

bool IsQuote(char c) {
  return c == '"' || c == '\'';
}

/// Whether a word is `0x` or `0b` and digits of that base.
bool IsPrefixedInteger(std::string_view word) {
  const std::string_view digits = word.starts_with("0x")   ? "0123456789abcdefABCDEF"
                                  : word.starts_with("0b") ? "01"
                                                           : "";
  return word.size() > 2 && word.find_first_not_of(digits, 2) == std::string_view::npos;
}

/// A character that arrives with pasted text, and that a message cannot simply quote: it is invisible, or a look-alike.
struct Stray {
  std::string_view character;
  const char* name;
  const char* help;
};

constexpr const char* kUseSpace = "replace it with an ordinary space";
constexpr const char* kUseQuote = "write a straight quote, `\"` or `'`";

constexpr Stray kStrays[] = {
    {"\u00A0", "a non-breaking space (U+00A0)", kUseSpace},
    {"\u2007", "a non-breaking space (U+2007)", kUseSpace},
    {"\u202F", "a non-breaking space (U+202F)", kUseSpace},
    {"\u2002", "an en space (U+2002)", kUseSpace},
    {"\u2003", "an em space (U+2003)", kUseSpace},
    {"\u2009", "a thin space (U+2009)", kUseSpace},
    {"\u3000", "an ideographic space (U+3000)", kUseSpace},
    {"\u200B", "a zero-width space (U+200B)", "delete it"},
    {"\u2060", "a word joiner (U+2060)", "delete it"},
    {"\uFEFF", "a byte-order mark (U+FEFF)", "delete it; one is allowed only at the start of a file"},
    {"\u2018", "a curly quote (U+2018)", kUseQuote},
    {"\u2019", "a curly quote (U+2019)", kUseQuote},
    {"\u201C", "a curly quote (U+201C)", kUseQuote},
    {"\u201D", "a curly quote (U+201D)", kUseQuote},
    {"\u2013", "an en dash (U+2013)", "write `-`"},
    {"\u2212", "a minus sign (U+2212)", "write `-`"},
};

class Lexer {
 public:
  Lexer(std::string_view text, uint32_t file, Diagnostics& diagnostics)
      : text_(text), file_(file), diagnostics_(diagnostics) {}

  Lexed Run() {
    if (size_t bad = FindInvalidUtf8(text_); bad != std::string_view::npos) {
      Report(bad, bad + 1, "LEX", "the file is not UTF-8 text").Help("save it with the UTF-8 encoding");
      at_ = text_.size();
    }

    // More than ordinary code needs: pages that stay unused cost nothing, but growing would copy them all.
    tokens_.reserve(text_.size() / 3);

    BeginLine();
    while (SkipBlanks()) LexToken();

    starts_line_ = true;
    Emit(TokenKind::kEnd, at_);
    return {std::move(tokens_), std::move(comments_), std::move(unknown_escapes_)};
  }

 private:
  char Peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool AtEnd() const { return at_ >= text_.size(); }

  Diagnostic& Report(size_t begin, size_t end, const char* code, std::string message) {
    return diagnostics_.Error({file_, static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}, code,
                              std::move(message));
  }

  Span SpanFrom(size_t begin) const { return {file_, static_cast<uint32_t>(begin), static_cast<uint32_t>(at_)}; }

  /// Passes the rest of a character of several bytes.
  void FinishCharacter() {
    while ((Peek() & 0xC0) == 0x80) ++at_;
  }

  void Emit(TokenKind kind, size_t begin) {
    tokens_.push_back({text_.substr(begin, at_ - begin), margin_, std::exchange(doc_, {}), 0, kind, starts_line_});
    starts_line_ = false;
  }

  void BeginLine() {
    size_t begin = at_;
    while (Peek() == ' ' || Peek() == '\t') ++at_;
    margin_ = text_.substr(begin, at_ - begin);
    starts_line_ = true;
  }

  /// Passes white space and comments, and says whether a token follows.
  bool SkipBlanks() {
    while (!AtEnd()) {
      char c = Peek();
      if (c == '\r' && Peek(1) != '\n' && Peek(1) != '\r') {
        Report(at_, at_ + 1, "LEX", "a carriage return alone does not end a line")
            .Help("save with LF or CRLF line ends");
        at_ = text_.size();
      } else if (c == ' ' || c == '\t' || c == '\r' || c == '\n') {
        ++at_;
        if (c == '\n') BeginLine();
      } else if (c == '#' || (c == '/' && Peek(1) == '/')) {
        const size_t begin = std::exchange(at_, std::min(text_.find_first_of("\r\n", at_), text_.size()));
        comments_.push_back(SpanFrom(begin));
      } else if (c == '/' && Peek(1) == '*') {
        SkipBlockComment();
      } else {
        return true;
      }
    }
    return false;
  }

  void SkipBlockComment() {
    size_t begin = at_, close = text_.find("*/", at_ + 2);
    if (close == std::string_view::npos)
      Report(begin, begin + 2, "LEX", "this comment is never closed").Help("end it with `*/`");
    at_ = close == std::string_view::npos ? text_.size() : close + 2;

    comments_.push_back(SpanFrom(begin));
    std::string_view comment = text_.substr(begin, at_ - begin);
    if (comment.starts_with("/**") && comment != "/**/") doc_ = comment;
    if (comment.find('\n') != std::string_view::npos) starts_line_ = true;
  }

  void LexToken() {
    size_t begin = at_;
    if (IsDigit(Peek())) {
      LexNumber();
    } else if (IsWordCharacter(Peek())) {
      while (IsWordCharacter(Peek())) ++at_;
      Emit(IsReserved(text_.substr(begin, at_ - begin)) ? TokenKind::kKeyword : TokenKind::kName, begin);
    } else if (IsQuote(Peek())) {
      char quote = text_[at_++];
      while (!AtEnd() && Peek() != quote) PassTextCharacter();
      CloseText(begin, TokenKind::kString, begin);
    } else if (Peek() == '$' && IsQuote(Peek(1))) {
      LexTemplate();
    } else {
      LexPunctuation();
    }
  }

  void LexNumber() {
    size_t begin = at_;
    while (IsDigit(Peek())) ++at_;
    bool is_float = Peek() == '.' && IsDigit(Peek(1));
    for (at_ += is_float; IsDigit(Peek());) ++at_;
    if (!IsWordCharacter(Peek())) return Emit(is_float ? TokenKind::kFloat : TokenKind::kInteger, begin);

    while (IsWordCharacter(Peek())) ++at_;
    const std::string_view word = text_.substr(begin, at_ - begin);
    if (IsPrefixedInteger(word)) return Emit(TokenKind::kInteger, begin);

    Report(begin, at_, "NUMBER", fmt::format("`{}` is not a number", word))
        .Help("write `255`, `0xFF`, `0b11111111` or `2.5`, with no separator, exponent or suffix");
    Emit(TokenKind::kInvalid, begin);
  }

  void PassTextCharacter() {
    size_t begin = at_;
    bool escaped = Peek() == '\\' && at_ + 1 < text_.size();
    at_ += escaped;
    char c = text_[at_++];
    if (c == '\0' || (escaped && c == '0')) Report(begin, at_, "TEXT", "a string literal cannot hold a NUL character");

    constexpr std::string_view kKnownEscapes = "nrt\\\"'0";
    if (!escaped || kKnownEscapes.find(c) != std::string_view::npos) return;
    FinishCharacter();
    unknown_escapes_.push_back(SpanFrom(begin));
  }

  void CloseText(size_t opening, TokenKind kind, size_t begin) {
    if (!AtEnd()) {
      ++at_;
      return Emit(kind, begin);
    }

    if (!std::exchange(ran_out_, true))
      Report(opening, opening + 1, "LEX", "this string is never closed").Help("end it with its quote");
    Emit(TokenKind::kInvalid, begin);
  }

  void LexTemplate() {
    size_t opening = at_;
    char quote = Peek(1);
    at_ += 2;

    if (template_depth_ == kNestingLimit) {
      Report(opening, at_, "PARSE", fmt::format("strings are nested more than {} deep", kNestingLimit));
      at_ = text_.size();
      ran_out_ = true;
    }
    Emit(TokenKind::kTemplateStart, opening);

    ++template_depth_;
    while (!AtEnd() && Peek() != quote) {
      if (Peek() == '{' && Peek(1) != '{') {
        LexHole();
      } else {
        LexTemplateText(quote);
      }
    }
    --template_depth_;

    CloseText(opening, TokenKind::kTemplateEnd, at_);
  }

  void LexTemplateText(char quote) {
    size_t begin = at_;
    while (!AtEnd() && Peek() != quote && (Peek() != '{' || Peek(1) == '{')) {
      bool is_brace = Peek() == '{' || Peek() == '}';
      if (is_brace && Peek(1) == Peek()) {
        ++at_;
      } else if (is_brace) {
        Report(at_, at_ + 1, "LEX", "this `}` closes no `{`").Help("write `}}` for the character itself");
      }
      PassTextCharacter();
    }
    Emit(TokenKind::kTemplateText, begin);
  }

  void LexHole() {
    int depth = 0;
    do {
      depth += (Peek() == '{') - (Peek() == '}');
      LexToken();
    } while (depth > 0 && SkipBlanks());
  }

  void LexPunctuation() {
    // The last of each are from other languages, and the parser says what to write instead.
    constexpr std::string_view kPairs[] = {"==", "!=", "<=", ">=", "=>", "&&", "||"};
    constexpr std::string_view kSingles = "()[]{},;.:=<>+-*/%!?";

    size_t begin = at_;
    char c = Peek();
    if (std::find(std::begin(kPairs), std::end(kPairs), text_.substr(at_, 2)) != std::end(kPairs)) {
      at_ += 2;
    } else if (++at_; kSingles.find(c) == std::string_view::npos) {
      FinishCharacter();
      // A run of them is one mistake.
      if (tokens_.empty() || tokens_.back().kind != TokenKind::kInvalid) ReportStray(begin);
      return Emit(TokenKind::kInvalid, begin);
    }

    Emit(TokenKind::kPunctuation, begin);
    MatchBracket(c);
  }

  void ReportStray(size_t begin) {
    const std::string_view character = text_.substr(begin, at_ - begin);
    const auto* known = std::ranges::find(kStrays, character, &Stray::character);
    if (known == std::end(kStrays)) {
      Report(begin, at_, "LEX", fmt::format("`{}` has no meaning here", character));
    } else {
      Report(begin, at_, "LEX", fmt::format("{} has no meaning here", known->name)).Help(known->help);
    }
  }

  void MatchBracket(char c) {
    constexpr std::string_view kOpeners = "([{", kClosers = ")]}";
    auto index = static_cast<uint32_t>(tokens_.size() - 1);
    if (size_t kind = kOpeners.find(c); kind != std::string_view::npos) open_[kind].push_back(index);
    if (size_t kind = kClosers.find(c); kind != std::string_view::npos && !open_[kind].empty()) {
      tokens_[open_[kind].back()].reach = index - open_[kind].back();
      open_[kind].pop_back();
    }
  }

  std::string_view text_;
  uint32_t file_;
  Diagnostics& diagnostics_;
  size_t at_ = 0;
  std::string_view margin_;
  std::string_view doc_;
  bool starts_line_ = true;
  /// Whether a string has been reported for taking the rest of the file.
  bool ran_out_ = false;
  int template_depth_ = 0;
  std::vector<uint32_t> open_[3];
  std::vector<Token> tokens_;
  std::vector<Span> comments_;
  std::vector<Span> unknown_escapes_;
};

}  // namespace

Lexed Lex(std::string_view text, uint32_t file, Diagnostics& diagnostics) {
  return Lexer(text, file, diagnostics).Run();
}

std::string DecodeText(const Token& token) {
  bool in_template = token.kind == TokenKind::kTemplateText;
  std::string raw = ReplaceAll(in_template ? token.text : token.text.substr(1, token.text.size() - 2), "\r\n", "\n");

  std::string value;
  for (size_t i = 0; i < raw.size(); ++i) {
    char c = raw[i];
    if (c == '\\' && i + 1 < raw.size()) {
      c = raw[++i];
      c = c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
    } else if (in_template && (c == '{' || c == '}')) {
      ++i;
    }
    value += c;
  }
  return value;
}

}  // namespace august::syntax
