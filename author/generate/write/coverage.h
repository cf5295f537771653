// What became of each function of a library, for `bind coverage`.

#pragma once

#include <string>
#include <vector>

#include "author/generate/plan/plan.h"
#include "support/json.h"

namespace august::author::generate {

/// One line for each function: its state, its name and any reason.
std::string CoverageText(const std::vector<Coverage>& coverage);

/// `{"functions", "bound", "guessed", "skipped", "unbound", "details"}`. A guessed function counts as bound too.
Json CoverageJson(const std::vector<Coverage>& coverage);

/// `61 of 81 functions, 12 of them by a guess`.
std::string CoverageSummary(const std::vector<Coverage>& coverage);

}  // namespace august::author::generate
