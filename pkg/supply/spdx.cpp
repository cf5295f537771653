#include "pkg/supply/spdx.h"

#include <algorithm>
#include <optional>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kExpressionByteLimit = 2048;

/// Parses an expression and works out whether it is allowed, in one pass. `AND` binds more tightly than `OR`.
class Evaluator {
 public:
  Evaluator(std::string_view text, const std::vector<std::string>& allowed) : allowed_(allowed) {
    std::string spaced = ReplaceAll(ReplaceAll(ToLower(text), "(", " ( "), ")", " ) ");
    for (std::string_view word : Split(spaced, ' ')) {
      if (!word.empty()) words_.emplace_back(word);
    }
  }

  /// Empty if the text is no expression.
  std::optional<bool> Run() {
    bool is_allowed = ReadChoice();
    if (is_broken_ || next_ < words_.size()) return std::nullopt;
    return is_allowed;
  }

 private:
  bool ReadChoice() {
    bool is_allowed = ReadConjunction();
    while (Take("or")) is_allowed = ReadConjunction() || is_allowed;
    return is_allowed;
  }

  bool ReadConjunction() {
    bool is_allowed = ReadTerm();
    while (Take("and")) is_allowed = ReadTerm() && is_allowed;
    return is_allowed;
  }

  bool ReadTerm() {
    if (Take("(")) {
      bool is_allowed = ReadChoice();
      is_broken_ = !Take(")") || is_broken_;
      return is_allowed;
    }

    std::string name = TakeName();
    std::string whole = Take("with") ? name + " with " + TakeName() : name;
    return std::ranges::any_of(allowed_, [&](const std::string& entry) {
      std::string lower = ToLower(entry);
      return lower == whole || lower == name || lower + "+" == name;
    });
  }

  bool Take(std::string_view word) {
    bool is_next = next_ < words_.size() && words_[next_] == word;
    if (is_next) ++next_;
    return is_next;
  }

  std::string TakeName() {
    std::string name = next_ < words_.size() ? words_[next_++] : "";
    bool is_name =
        !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:+") == std::string::npos;
    is_broken_ = is_broken_ || !is_name || name == "and" || name == "or" || name == "with";
    return name;
  }

  const std::vector<std::string>& allowed_;
  std::vector<std::string> words_;
  size_t next_ = 0;
  bool is_broken_ = false;
};

std::optional<bool> Evaluate(std::string_view text, const std::vector<std::string>& allowed) {
  if (text.size() > kExpressionByteLimit) return std::nullopt;
  return Evaluator(text, allowed).Run();
}

}  // namespace

bool IsLicenseExpression(std::string_view text) {
  return Evaluate(text, {}).has_value();
}

bool IsLicenseAllowed(std::string_view expression, const std::vector<std::string>& allowed) {
  return Evaluate(expression, allowed).value_or(false);
}

}  // namespace august::pkg
