// Why a lock no longer describes its project, in words for the user of `--frozen`.

#pragma once

#include <optional>
#include <string>

#include "pkg/lock/lock.h"

namespace august::pkg {

/// Names the first alias whose request differs, if any does.
std::optional<std::string> CompareRequests(const Requests& locked, const Requests& found);

/// Says how two locks differ in what they would install, if they do.
std::optional<std::string> CompareGraphs(const Lock& locked, const Lock& found);

}  // namespace august::pkg
