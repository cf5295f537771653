#include "driver/program/tests.h"

#include <fmt/core.h>

namespace august::driver {

Result<TestProgram> BuildTests(BuildOptions options) {
  options.product = Product::kTests;
  TestProgram program{AUG_TRY(Build(options))};
  program.cases = std::move(program.executable.cases);
  return program;
}

Result<ProcessResult> RunTestCase(const TestProgram& program, size_t index, ProcessOptions options) {
  options.directory = program.executable.project_root;
  options.environment["AUG_TEST_CASE"] = std::to_string(index);
  return RunProcess({program.executable.path}, options);
}

Result<size_t> RunTests(const TestProgram& program, const TestRun& run) {
  size_t failed = 0;
  for (size_t index : run.selection) {
    ProcessResult result = AUG_TRY(RunTestCase(program, index, run.process));
    if (result.timed_out) {
      result.errors += fmt::format("the case timed out after {} ms\n", run.process.timeout_ms);
    } else if (result.signal != 0 || (!result.ok() && result.errors.empty())) {
      result.errors += fmt::format("the case {}\n", result.Describe());
    }

    failed += result.ok() ? 0 : 1;
    run.on_result(program.cases[index], result);
  }
  return failed;
}

}  // namespace august::driver
