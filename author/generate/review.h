// The commands with which an author looks after the rules: `bind coverage` and `bind rules`.

#pragma once

#include <string>
#include <vector>

#include "abi/report.h"
#include "author/generate/plan/plan.h"
#include "support/files.h"

namespace august::author::generate {

/// What becomes of each function under the package's rules. It changes none of the package's files.
Result<std::vector<Coverage>> FindCoverage(const Path& package, bool offline);

struct RulesUpdate {
  /// How many rules were appended.
  size_t guesses = 0;
  /// The faults of the rules that were there, such as those that match nothing any more.
  abi::Report faults;
  std::vector<Coverage> coverage;
};

/// Appends guesses for the functions that are new since the binding was last generated, or still lack a rule.
Result<RulesUpdate> AppendGuesses(const Path& package, bool offline);

/// Fails if the package has rules, and one is still a guess.
Result<void> RequireReviewed(const Path& package);

}  // namespace august::author::generate
