// Judges the differences between two releases' exported August API by what they do to code that imports it.

#pragma once

#include <vector>

#include "compiler/check/model/api.h"
#include "driver/compare/diff.h"

namespace august::driver {

std::vector<Change> CompareApis(const check::Api& before, const check::Api& after);

}  // namespace august::driver
