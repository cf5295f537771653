#include "driver/program/tests.h"

#include <fmt/core.h>

#include "support/console.h"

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

Result<bool> RunTests(const TestProgram& program, const TestRun& run) {
  Json results = Json::Array();
  size_t passed = 0;
  for (size_t index : run.selection) {
    const TestCase& test = program.cases[index];
    ProcessResult result = AUG_TRY(RunTestCase(program, index, run.process));
    if (result.timed_out) {
      result.errors += fmt::format("the case timed out after {} ms\n", run.process.timeout_ms);
    } else if (result.signal != 0 || (!result.ok() && result.errors.empty())) {
      result.errors += fmt::format("the case {}\n", result.Describe());
    }
    passed += result.ok() ? 1 : 0;
    if (run.json != nullptr) {
      results.Append(Json::Object({{"id", test.id},
                                   {"group", test.group},
                                   {"name", test.name},
                                   {"passed", result.ok()},
                                   {"stdout", result.output},
                                   {"stderr", result.errors}}));
      continue;
    }
    PrintData(fmt::format("[{}] {}\n{}", result.ok() ? "PASS" : "FAIL", test.title, result.output));
    PrintMessage(result.errors);
  }
  size_t failed = run.selection.size() - passed;
  if (run.json != nullptr) {
    *run.json = Json::Object({{"passed", passed}, {"failed", failed}, {"tests", results}});
  } else {
    PrintData(fmt::format("{} passed, {} failed\n", passed, failed));
  }
  return failed == 0;
}

Result<bool> RunAllTests(const TestProgram& program) {
  TestRun run;
  for (size_t index = 0; index < program.cases.size(); ++index) run.selection.push_back(index);
  return RunTests(program, run);
}

}  // namespace august::driver
