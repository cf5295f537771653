#include "author/generate/plan/expression.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace august::author::generate {
namespace {

struct Token {
  bool IsName() const { return !text.empty() && (std::isalpha(static_cast<unsigned char>(text[0])) || text[0] == '_'); }
  bool IsNumber() const { return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])); }
  bool Opens() const { return text == "(" || text == "[" || text == "{"; }
  bool Closes() const { return text == ")" || text == "]" || text == "}"; }
  bool SelectsMember() const { return text == "." || text == "->" || text == "::"; }
  bool IsArithmetic() const { return text == "+" || text == "-" || text == "*" || text == "<<"; }

  std::string text;
  bool follows_space = false;
};
using Tokens = std::vector<Token>;

size_t TokenLength(std::string_view rest) {
  auto is_word = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; };
  size_t length = 1;
  if (is_word(rest[0])) {
    bool is_number = std::isdigit(static_cast<unsigned char>(rest[0]));
    while (length < rest.size() && (is_word(rest[length]) || (is_number && rest[length] == '.'))) ++length;
  } else if (rest[0] == '"' || rest[0] == '\'') {
    while (length < rest.size() && rest[length] != rest[0] && rest[length] != '\n')
      length += rest[length] == '\\' ? 2 : 1;
    if (length >= rest.size() || rest[length] == '\n') return 1;
    ++length;
  } else {
    for (std::string_view pair : {"->", "<<", "::", "&&", "//", "/*"}) length += rest.starts_with(pair);
  }
  return length;
}

/// An empty token at each end saves every reader a test of its bounds.
Tokens Cut(std::string_view text) {
  Tokens tokens(1);
  bool follows_space = false;
  while (!text.empty()) {
    bool is_space = std::isspace(static_cast<unsigned char>(text[0]));
    size_t length = is_space ? 1 : TokenLength(text);
    if (!is_space) tokens.push_back({std::string(text.substr(0, length)), follows_space && tokens.size() > 1});
    follows_space = is_space;
    text.remove_prefix(length);
  }
  tokens.emplace_back();
  return tokens;
}

std::string Spell(const Tokens& tokens) {
  std::string text;
  for (const Token& token : tokens) text += (token.follows_space ? " " : "") + token.text;
  return text;
}

bool IsVariable(const Tokens& tokens, size_t at) {
  return tokens[at].IsName() && !tokens[at - 1].SelectsMember();
}

/// Whether the operator at this position has an operand to its left.
bool IsBinary(const Tokens& tokens, size_t at) {
  return at > 0 && (tokens[at - 1].IsName() || tokens[at - 1].IsNumber() || tokens[at - 1].Closes());
}

/// The position after the bracket that closes the one at `at`.
size_t SkipBrackets(const Tokens& tokens, size_t at) {
  for (int depth = 0; at + 1 < tokens.size();) {
    depth += int{tokens[at].Opens()} - int{tokens[at].Closes()};
    ++at;
    if (depth == 0) break;
  }
  return at;
}

/// The position after a name and its calls, indices and members.
size_t SkipOperand(const Tokens& tokens, size_t at) {
  for (++at; tokens[at].Opens() || (tokens[at].SelectsMember() && tokens[at + 1].IsName());) {
    at = tokens[at].Opens() ? SkipBrackets(tokens, at) : at + 2;
  }
  return at;
}

/// The name before the nearest call's bracket around `at`, or an empty token.
const Token& CalleeAround(const Tokens& tokens, size_t at) {
  for (int depth = 0; --at > 0;) {
    if (tokens[at].text == "(" && depth == 0 && tokens[at - 1].IsName()) return tokens[at - 1];
    depth = std::max(0, depth + int{tokens[at].Closes()} - int{tokens[at].Opens()});
  }
  return tokens[0];
}

/// The most factors that any product has: 2 for `a * b + c`, 3 for `a * (b + c * d)`.
uint32_t Degree(const Tokens& tokens) {
  struct Level {
    uint32_t most = 0;
    uint32_t product = 0;
  };

  std::vector<Level> levels(1);
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.Opens()) {
      levels.emplace_back();
    } else if (token.Closes() && levels.size() > 1) {
      uint32_t inner = levels.back().most;
      levels.pop_back();
      levels.back().product += inner;
    } else if (token.IsName() || token.IsNumber()) {
      // A call counts through its arguments, and a small number not at all.
      bool is_factor = token.IsName() ? IsVariable(tokens, at) && !tokens[at + 1].Opens() : token.text.size() > 1;
      levels.back().product += is_factor;
    } else if (token.text != "*" && token.text != "<<" && !token.SelectsMember() && IsBinary(tokens, at)) {
      levels.back().product = 0;
    }
    levels.back().most = std::max(levels.back().most, levels.back().product);
  }
  return levels.front().most;
}

}  // namespace

std::string WhyNotExpression(std::string_view text) {
  int depth = 0;
  for (const Token& token : Cut(text)) {
    if (token.text == "//" || token.text == "/*") return "it has a comment";
    if (token.text == "\"" || token.text == "'") return "a quotation is not closed";
    if (token.text == "\\" || token.text == "#") return fmt::format("it has a stray `{}`", token.text);
    depth += int{token.Opens()} - int{token.Closes()};
    if (depth < 0) break;
  }
  return depth == 0 ? "" : "its brackets do not pair up";
}

std::string Rename(std::string_view text, const std::map<std::string, std::string>& names,
                   const std::set<std::string>& pointers) {
  Tokens tokens = Cut(text);
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (!IsVariable(tokens, at)) continue;
    if (tokens[at + 1].text == "." && pointers.contains(tokens[at].text)) tokens[at + 1].text = "->";
    if (auto name = names.find(tokens[at].text); name != names.end()) tokens[at].text = name->second;
  }
  return Spell(tokens);
}

bool Mentions(std::string_view text, std::string_view place) {
  if (text.empty()) return false;

  Tokens tokens = Cut(text);
  Tokens wanted = Cut(place);
  for (size_t at = 1; at + wanted.size() - 1 <= tokens.size(); ++at) {
    auto start = tokens.begin() + static_cast<ptrdiff_t>(at);
    auto same = [](const Token& left, const Token& right) { return left.text == right.text; };
    if (IsVariable(tokens, at) && std::equal(wanted.begin() + 1, wanted.end() - 1, start, same)) return true;
  }
  return false;
}

std::vector<std::string> IdentifiersIn(std::string_view text) {
  Tokens tokens = Cut(text);
  std::vector<std::string> names;
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (IsVariable(tokens, at)) names.push_back(tokens[at].text);
  }
  return names;
}

bool HasArithmetic(std::string_view text) {
  Tokens tokens = Cut(text);
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at].IsArithmetic() && IsBinary(tokens, at)) return true;
  }
  return false;
}

Expression Widen(Expression expression, const std::map<std::string, uint32_t>& integers,
                 const std::vector<std::string>& macros) {
  const Tokens tokens = Cut(expression.text);
  const bool has_arithmetic = HasArithmetic(expression.text);
  // A few bits are left over for the sums of products.
  const uint32_t room = 120 / std::max(Degree(tokens), 1U);
  std::set<std::string> limits;
  Tokens widened = tokens;

  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    // A shift has the type of its left side, which may be a mere `1`.
    if (tokens[at].text == "<<") widened[at].text = "* AUG_WIDE(1) <<";
    if (!IsVariable(tokens, at)) continue;

    const Token& callee = CalleeAround(tokens, at);
    const bool is_in_macro = callee.IsName() && std::ranges::count(macros, callee.text) != 0;
    if (!has_arithmetic && !is_in_macro) continue;

    size_t begin = tokens[at - 1].text == "*" && !IsBinary(tokens, at - 1) ? at - 1 : at;
    size_t end = SkipOperand(tokens, at);

    if (end - begin > 1) {
      bool is_operand = tokens[end].IsArithmetic() || (tokens[begin - 1].IsArithmetic() && IsBinary(tokens, begin - 1));
      std::string operand;
      for (size_t part = begin; part < end; ++part) operand += tokens[part].text;
      if (!is_operand && !(is_in_macro && integers.contains(operand))) continue;
    } else {
      auto integer = integers.find(tokens[at].text);
      bool is_address = tokens[at - 1].text == "&" && !IsBinary(tokens, at - 1);
      bool is_argument = tokens[at - 1].text == "(" && tokens[at - 2].IsName() && tokens[end].text == ")";
      if (integer == integers.end() || is_address || (is_argument && !is_in_macro)) continue;

      if (tokens[at - 1].text == "<<") {
        limits.insert(fmt::format("AUG_WITHIN({}, 0, {})", integer->first, std::min(room, 63U)));
      } else if (integer->second > room) {
        limits.insert(fmt::format("AUG_FITS({}, {})", integer->first, room));
      }
    }
    widened[begin].text.insert(0, "AUG_WIDE(");
    widened[end - 1].text += ")";
  }

  expression.written = std::exchange(expression.text, Spell(widened));
  expression.limits.assign(limits.begin(), limits.end());
  return expression;
}

}  // namespace august::author::generate
