// A project's tests: one executable, started anew for each case.

#pragma once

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
  /// If set, receives the results, and nothing is printed.
  Json* json = nullptr;
};

/// Runs the chosen cases in order, and says whether all passed.
Result<bool> RunTests(const TestProgram& program, const TestRun& run);

/// Runs every case as `august-pkg test` does, printing the results, and says whether all passed.
Result<bool> RunAllTests(const TestProgram& program);

}  // namespace august::driver
