// C source text that remembers which of its lines hold an expression from the rules, so that a compiler's error can be
// shown where the author can mend it.

#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace august::author::generate {

class Code {
 public:
  struct Origin {
    /// A line of the rules file, or 0.
    uint32_t line = 0;
    /// The C function that the line binds, if any.
    std::string subject;
  };

  /// Adds a line. One that ends with `{` indents those that follow, until one starts with `}`.
  template <typename... Arguments>
  void Line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Add(0, fmt::format(format, std::forward<Arguments>(arguments)...));
  }
  /// The same, for one that holds the expression at that line of the rules.
  template <typename... Arguments>
  void Rule(uint32_t line, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Add(line, fmt::format(format, std::forward<Arguments>(arguments)...));
  }
  /// Separates two steps. It shows only between lines of the same block.
  void Gap() { wants_gap_ = true; }

  /// Where the following lines come from, unless they say so themselves.
  void set_origin(Origin origin) { origin_ = std::move(origin); }
  /// `line` counts from 1.
  Origin OriginOf(size_t line) const { return line - 1 < origins_.size() ? origins_[line - 1] : Origin(); }
  const std::string& text() const { return text_; }

 private:
  void Add(uint32_t rule_line, std::string_view line);

  std::string text_;
  std::vector<Origin> origins_;
  Origin origin_;
  size_t depth_ = 0;
  bool wants_gap_ = false;
};

/// Hands out names for a function's own variables that hide nothing which the function uses.
class NamePool {
 public:
  /// Sets aside every identifier in this C text.
  void Avoid(std::string_view text);
  std::string Take(std::string name);

 private:
  std::set<std::string> taken_;
};

/// A C string literal.
std::string Quoted(std::string_view text);

}  // namespace august::author::generate
