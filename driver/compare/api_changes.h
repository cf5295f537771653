// Judges the differences between two releases' exported August API by what they do to code that imports it.
//
//   area(int side)  ->  area(int side, optional int scale)       an addition: every call still works
//   area(int side)  ->  area(int side) throws RangeError         breaking: callers must now handle it

#pragma once

#include <vector>

#include "compiler/check/model/api.h"
#include "driver/compare/diff.h"

namespace august::driver {

std::vector<Change> CompareApis(const check::Api& before, const check::Api& after);

}  // namespace august::driver
