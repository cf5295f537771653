// Which lines of a project its tests run. A program built for coverage appends `PATH:LINE` to the file that
// `AUG_COVERAGE` names when it first reaches a statement there.

#pragma once

#include <string>
#include <string_view>

#include "driver/program/builder.h"
#include "driver/program/front_end.h"

namespace august::driver {

/// The lines on which a statement starts, in the project's own functions. Tests and `main.aug` do not count.
LinesByFile ListCountableLines(const CheckedProject& checked);

/// `covered`, `total` and `files`, each with its `path`, `covered`, `total` and the lines that were `missed`.
Json MeasureCoverage(const LinesByFile& countable, std::string_view log);
std::string RenderCoverage(const Json& coverage);

}  // namespace august::driver
