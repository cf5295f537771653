// The steps of the checker that deal with code. check.cpp runs them in order.

#pragma once

#include "compiler/check/context/context.h"

namespace august::check {

/// Checks parameter defaults, and gives each forward its target's parameters. (functions.cpp)
void CompleteSignatures(Context& context);
/// Finds the results that are not written. (results.cpp)
void InferResults(Context& context);
/// Checks the bodies of declarations. (functions.cpp)
void CheckBodies(Context& context);
/// Checks compositions, `main.aug` and the project's tests. (roots.cpp)
void CheckRoots(Context& context);

}  // namespace august::check
