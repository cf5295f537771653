// Proposes rules from what a header shows: attributes, array bounds, names, and pairs of create and free functions.
//
// A wrong guess crashes a user's program, and a missing one only leaves a function unbound. So a function is guessed
// whole or not at all, any doubt counts against it, and a comment can only add doubt or name an owner. Nothing here
// knows a library by name.

#pragma once

#include <set>
#include <string>
#include <vector>

#include "abi/report.h"
#include "author/generate/plan/planner.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {

struct GuessedRule {
  /// `type`, `function` or `constant`.
  std::string table;
  std::string match;
  /// Lines of TOML.
  std::vector<std::string> keys;
  std::vector<std::string> evidence;
};

/// Rules to follow those that are written. `settled` has the C names of functions to leave alone.
std::vector<GuessedRule> Guess(const Library& library, const Rules& written, const std::set<std::string>& settled);

/// Renames or skips what the faults are about, unless a written rule names it. Returns whether anything changed.
bool Repair(const abi::Report& faults, const abi::Header& header, const Rules& written,
            std::vector<GuessedRule>& guesses);

/// Functions with the same guess share a rule.
std::string RulesText(const std::vector<GuessedRule>& guesses);
size_t CountRules(const std::vector<GuessedRule>& guesses);

}  // namespace august::author::generate
