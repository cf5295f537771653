#include <fmt/core.h>

#include <algorithm>

#include "author/make/make.h"
#include "cli/console.h"
#include "cli/program/commands.h"
#include "driver/program/coverage.h"
#include "driver/program/tests.h"
#include "support/text.h"

namespace august::cli {
namespace {

Error UnknownTestError(std::string_view what, const std::string& name, const std::vector<std::string>& known) {
  std::optional<std::string> closest = ClosestSpelling(name, known);
  return Error("TEST", fmt::format("there is no test {} `{}`", what, name))
      .Help(closest ? fmt::format("did you mean `{}`?", *closest) : "`august-pkg test --list` shows the cases");
}

Result<std::vector<size_t>> SelectCases(const std::vector<driver::TestCase>& cases,
                                        const std::optional<std::string>& group, const std::vector<std::string>& ids) {
  std::vector<std::string> known_groups;
  std::vector<std::string> known_ids;
  std::vector<size_t> selection;
  for (size_t index = 0; index < cases.size(); ++index) {
    known_groups.push_back(cases[index].group);
    if (group && cases[index].group != *group) continue;
    known_ids.push_back(cases[index].id);
    if (ids.empty() || std::ranges::count(ids, cases[index].id) > 0) selection.push_back(index);
  }
  if (cases.empty()) {
    return Error("TEST", "the project has no tests").Help("write a `test` block after the function that it tests");
  }
  if (group && known_ids.empty()) return UnknownTestError("group", *group, known_groups);
  for (const std::string& id : ids) {
    if (std::ranges::count(known_ids, id) == 0) return UnknownTestError("case", id, known_ids);
  }
  return selection;
}

void ListCases(const driver::TestProgram& program, const std::vector<size_t>& selection, bool as_json) {
  Json list = Json::Array();
  std::string text;
  for (size_t index : selection) {
    const driver::TestCase& test = program.cases[index];
    list.Append(Json::Object({{"id", test.id}, {"group", test.group}, {"name", test.name}}));
    text += test.id + "\n";
  }
  PrintData(as_json ? list.Pretty() : text);
}

/// Prints each case as it ends, or else fills `json` with them all. Says whether all passed.
Result<bool> RunAndShow(const driver::TestProgram& program, driver::TestRun run, Json* json) {
  Json results = Json::Array();
  run.on_result = [&](const driver::TestCase& test, const ProcessResult& result) {
    if (json == nullptr) {
      PrintData(fmt::format("[{}] {}\n{}", result.ok() ? "PASS" : "FAIL", test.title, result.output));
      PrintMessage(result.errors);
      return;
    }
    results.Append(Json::Object({{"id", test.id},
                                 {"group", test.group},
                                 {"name", test.name},
                                 {"passed", result.ok()},
                                 {"stdout", result.output},
                                 {"stderr", result.errors}}));
  };
  size_t failed = AUG_TRY(driver::RunTests(program, run));

  size_t passed = run.selection.size() - failed;
  if (json != nullptr) {
    *json = Json::Object({{"passed", passed}, {"failed", failed}, {"tests", results}});
  } else {
    PrintData(fmt::format("{} passed, {} failed\n", passed, failed));
  }
  return failed == 0;
}

Result<bool> RunCounted(const driver::TestProgram& program, driver::TestRun run, Json* json) {
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  Path log = scratch.path() / "lines";
  AUG_TRY(WriteFile(log, ""));
  run.process.environment["AUG_COVERAGE"] = log;
  bool passed = AUG_TRY(RunAndShow(program, run, json));
  Json coverage = driver::MeasureCoverage(program.executable.countable_lines, AUG_TRY(ReadFile(log, UINT64_MAX)));
  if (json != nullptr) {
    json->Set("coverage", coverage);
  } else {
    PrintData(driver::RenderCoverage(coverage));
  }
  return passed;
}

}  // namespace

Result<int> TestCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  std::optional<std::string> group = arguments.Has("--group") ? arguments.Get("--group") : arguments.Get("GROUP");
  // A lone operand that names no folder is the group.
  if (!group && arguments.Has("DIR") && !IsDirectory(options.folder) && !options.folder.has_parent_path()) {
    group = arguments.Get("DIR");
    options.folder = arguments.Get("--project").value_or(".");
  }
  driver::TestRun run;
  if (std::optional<std::string> timeout = arguments.Get("--timeout")) {
    run.process.timeout_ms = ParseInteger(*timeout).value_or(0);
    if (run.process.timeout_ms <= 0 || run.process.timeout_ms > INT32_MAX) {
      return UsageError(fmt::format("`--timeout` takes a positive number of milliseconds, not `{}`", *timeout));
    }
  }

  AUG_TRY(author::EnsureFreshArtifact(options.folder, options.install.offline));
  driver::TestProgram program = AUG_TRY(driver::BuildTests(options));
  run.selection = AUG_TRY(SelectCases(program.cases, group, arguments.All("--case")));
  if (arguments.Has("--list")) {
    ListCases(program, run.selection, arguments.Has("--json"));
    return 0;
  }
  Json results;
  Json* json = arguments.Has("--json") ? &results : nullptr;
  bool passed = AUG_TRY(options.coverage ? RunCounted(program, run, json) : RunAndShow(program, run, json));
  if (json != nullptr) PrintData(results.Pretty());
  return passed ? 0 : 1;
}

}  // namespace august::cli
