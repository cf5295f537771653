// Cuts source text into tokens. Line breaks and margins make no tokens: each token knows its line instead.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/diagnostic.h"

namespace august::syntax {

enum class TokenKind : uint8_t {
  kEnd,
  kInvalid,  ///< Already reported.
  kName,
  kKeyword,
  kPunctuation,
  kInteger,
  kFloat,
  kString,
  // `$"a{x}"` is a start, a text, `{`, `x`, `}` and an end.
  kTemplateStart,
  kTemplateText,
  kTemplateEnd,
};

struct Token {
  /// Whether it is this word or punctuation.
  bool Is(std::string_view spelling) const { return text == spelling && kind != TokenKind::kTemplateText; }
  bool IsWord() const { return kind == TokenKind::kName || kind == TokenKind::kKeyword; }
  /// `start` and `wait` are reserved, yet may name things.
  bool IsName() const { return kind == TokenKind::kName || Is("start") || Is("wait"); }
  bool IsCloser() const { return Is(")") || Is("]") || Is("}"); }

  std::string_view text;
  /// The white space that opens its line.
  std::string_view margin;
  /// The `/** */` comment just before it, if any.
  std::string_view doc;
  /// For an opening bracket: how many tokens ahead its closing one is, or 0 if it has none.
  uint32_t reach = 0;
  TokenKind kind = TokenKind::kEnd;
  bool starts_line = false;
};

struct Lexed {
  /// The last one is kEnd.
  std::vector<Token> tokens;
  /// As File has them.
  std::vector<Span> comments;
  std::vector<Span> unknown_escapes;
};

Lexed Lex(std::string_view text, uint32_t file, Diagnostics& diagnostics);

/// The value of a kString or kTemplateText.
std::string DecodeText(const Token& token);

}  // namespace august::syntax
