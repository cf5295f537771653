// From the checked program to the execution IR.
//
// Lowering starts at the root code and instantiates what that can reach: one function for each list of type arguments,
// and one method slot for each instantiation of an interface's method.

#pragma once

#include "compiler/check/model/program.h"
#include "compiler/ir/program.h"
#include "support/result.h"
#include "support/source.h"

namespace august::lower {

struct Options {
  /// Make the program that runs the test case numbered by `AUG_TEST_CASE`, in place of `main.aug`.
  bool tests = false;
  /// Have each statement of the project's own files report its line when it runs.
  bool coverage = false;
};

/// The program must have been checked and analysed without errors. The result is finished, and ready for a back end.
/// Fails with `GENERIC` if instantiation does not end, or makes too much code.
Result<ir::Program> Lower(const check::Program& program, const SourceSet& sources, const Options& options);

}  // namespace august::lower
