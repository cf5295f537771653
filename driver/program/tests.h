// A project's tests: one executable, started anew for each case.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "driver/program/builder.h"
#include "support/process.h"

namespace august::driver {

struct TestProgram {
  /// Its `lib/` lies beside it.
  BuildOutput executable;
  std::vector<TestCase> cases;
};

/// Builds the tests of `options.folder`. A library's own artifact must already be in the store.
Result<TestProgram> BuildTests(BuildOptions options);

/// Runs one case in the project's root. It passed if the result is ok().
Result<ProcessResult> RunTestCase(const TestProgram& program, size_t index, ProcessOptions options);

struct TestRun {
  /// Indices into TestProgram::cases.
  std::vector<size_t> selection;
  ProcessOptions process = {.timeout_ms = 10'000};
  /// Hears of each case as it ends.
  std::function<void(const TestCase&, const ProcessResult&)> on_result;
};

/// Runs the chosen cases in order, and says how many failed.
Result<size_t> RunTests(const TestProgram& program, const TestRun& run);

}  // namespace august::driver
