// The C expressions in rules. Clang compiles them, so they are never parsed here, only cut into tokens.

#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace august::author::generate {

struct Expression {
  bool operator==(const Expression&) const = default;
  explicit operator bool() const { return !text.empty(); }

  /// On one line, over the variables of the generated function.
  std::string text;
  /// Where the rules file has it; 0 if the planner made it up.
  uint32_t line = 0;
  /// Conditions under which it cannot overflow; see Widen.
  std::vector<std::string> limits;
  /// The text before Widen, for messages; empty if that has not changed it.
  std::string written;

  const std::string& Shown() const { return written.empty() ? text : written; }
};

/// Why the text cannot stand inside a line of C, such as a bracket that is not closed; empty if it can.
std::string WhyNotExpression(std::string_view text);

/// Replaces each identifier that is not a member's name. After one of `pointers`, a `.` becomes `->`.
std::string Rename(std::string_view text, const std::map<std::string, std::string>& names,
                   const std::set<std::string>& pointers = {});

/// Whether the text reads a variable, or a field such as `strm->avail_in`.
bool Mentions(std::string_view text, std::string_view place);
std::vector<std::string> IdentifiersIn(std::string_view text);
bool HasArithmetic(std::string_view text);

/// Makes the expression compute in 128 bits, where C would wrap `1 + (n - 1) * step` in 32. A product of several large
/// values could still pass that, so its `limits` bound them. `integers` has the width of each integer variable.
/// The arithmetic of `macros` cannot be seen, so their arguments are always widened.
Expression Widen(Expression expression, const std::map<std::string, uint32_t>& integers,
                 const std::vector<std::string>& macros);

}  // namespace august::author::generate
