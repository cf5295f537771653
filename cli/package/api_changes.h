// Judges the differences between two releases' exported August API by what they do to code that imports it.

#pragma once

#include <vector>

#include "compiler/check/api.h"
#include "pkg/release/diff.h"

namespace august::cli {

std::vector<pkg::Change> CompareApis(const check::Api& before, const check::Api& after);

}  // namespace august::cli
