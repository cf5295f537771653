#include "driver/program/tests.h"

#include <fmt/core.h>

#include <set>

#include "driver/program/emulator.h"
#include "driver/program/layout.h"
#include "support/text.h"

namespace august::driver {
namespace {

/// How much is shown of a case that was stopped for printing too much.
constexpr size_t kShownBytes = 16 << 10;

Error UnknownTestError(std::string_view what, const std::string& name, const std::set<std::string>& known) {
  std::optional<std::string> closest = ClosestSpelling(name, {known.begin(), known.end()});
  return Error("TEST", fmt::format("there is no test {} `{}`", what, name))
      .Help(closest ? fmt::format("did you mean `{}`?", *closest) : "`august-pkg test --list` shows the cases");
}

void Shorten(std::string& text) {
  if (text.size() > kShownBytes) text = text.substr(0, kShownBytes) + "\n";
}

/// A failed assertion speaks for itself. Any other end needs a word from us.
void ExplainFailure(ProcessResult& result, const ProcessOptions& options) {
  if (result.said_too_much) {
    Shorten(result.output);
    Shorten(result.errors);
    result.errors += fmt::format("the case was stopped after printing more than {}; only the start is shown\n",
                                 FormatSize(options.capture_limit));
  } else if (result.timed_out) {
    result.errors += fmt::format("the case timed out after {} ms\n", options.timeout_ms);
  } else if (result.signal != 0 || (!result.ok() && result.errors.empty())) {
    result.errors += fmt::format("the case {}\n", result.Describe());
  }
}

}  // namespace

Result<TestProgram> BuildTests(BuildOptions options) {
  std::vector<std::string> emulator = AUG_TRY(FindEmulator(TargetOf(options)));

  options.product = Product::kTests;
  TestProgram program{.executable = AUG_TRY(Build(options)), .emulator = std::move(emulator)};
  program.cases = std::move(program.executable.cases);
  return program;
}

Result<TestSuite> BuildSuite(const std::optional<pkg::Workspace>& workspace, BuildOptions options) {
  TestSuite suite;
  for (const std::string& member : workspace ? workspace->members : std::vector<std::string>{""}) {
    if (workspace) options.folder = workspace->root / member;
    Result<TestProgram> program = BuildTests(options);
    if (!program) return workspace ? InMember(program.TakeError(), member) : program.TakeError();

    std::string prefix = pkg::FolderPrefix(member);
    for (const TestCase& test : program->cases) {
      suite.cases.push_back({prefix + test.id, test.group, test.name, prefix + test.title, test.row});
    }
    suite.prefixes.push_back(prefix);
    suite.programs.push_back(program.Take());
  }
  return suite;
}

Result<std::vector<size_t>> SelectCases(const std::vector<TestCase>& cases, const std::optional<std::string>& group,
                                        const std::vector<std::string>& ids) {
  if (cases.empty()) {
    return Error("TEST", "the project has no tests").Help("write a `test` block after the function that it tests");
  }

  const std::set<std::string> wanted(ids.begin(), ids.end());
  std::set<std::string> known_groups;
  std::set<std::string> ids_in_group;
  std::vector<size_t> selection;
  for (size_t index = 0; index < cases.size(); ++index) {
    const TestCase& test = cases[index];
    known_groups.insert(test.group);
    if (group && test.group != *group) continue;

    ids_in_group.insert(test.id);
    if (wanted.empty() || wanted.contains(test.id)) selection.push_back(index);
  }

  if (group && ids_in_group.empty()) return UnknownTestError("group", *group, known_groups);
  for (const std::string& id : ids) {
    if (!ids_in_group.contains(id)) return UnknownTestError("case", id, ids_in_group);
  }
  return selection;
}

Result<ProcessResult> RunTestCase(const TestProgram& program, size_t index, ProcessOptions options) {
  options.directory = program.executable.project_root;
  options.environment["AUG_TEST_CASE"] = std::to_string(index);
  options.survive_capture_limit = true;

  std::vector<std::string> launch = program.launcher;
  launch.push_back(program.executable.path);
  ProcessResult result =
      AUG_TRY(program.launcher.empty() ? RunEmulated(program.emulator, program.executable.path, options)
                                       : RunProcess(launch, options));
  ExplainFailure(result, options);
  return result;
}

Result<TestSummary> RunTests(const TestProgram& program, const TestRun& run) {
  ProcessOptions process = run.process;
  std::optional<CoverageLog> log;
  if (run.measures_coverage) log.emplace(AUG_TRY(CoverageLog::Create())).Attach(process);

  TestSummary summary;
  for (size_t index : run.selection) {
    ProcessResult result = AUG_TRY(RunTestCase(program, index, process));
    ++(result.ok() ? summary.passed : summary.failed);
    if (run.on_result) run.on_result(program.cases[index], result);
  }

  if (log) summary.coverage = AUG_TRY(log->Measure(program.executable.countable_lines));
  return summary;
}

Result<TestSummary> RunTests(const TestSuite& suite, const TestRun& run) {
  TestSummary total;
  size_t first = 0;
  for (size_t index = 0; index < suite.programs.size(); ++index) {
    const TestProgram& program = suite.programs[index];
    TestRun part = run;
    part.selection.clear();
    for (size_t chosen : run.selection) {
      if (chosen >= first && chosen < first + program.cases.size()) part.selection.push_back(chosen - first);
    }
    part.on_result = [&](const TestCase& test, const ProcessResult& result) {
      if (run.on_result) run.on_result(suite.cases[first + (&test - program.cases.data())], result);
    };

    TestSummary summary = AUG_TRY(RunTests(program, part));
    first += program.cases.size();
    total.passed += summary.passed;
    total.failed += summary.failed;
    if (!summary.coverage) continue;

    if (!total.coverage) total.coverage.emplace();
    total.coverage->covered += summary.coverage->covered;
    total.coverage->total += summary.coverage->total;
    for (FileCoverage& file : summary.coverage->files) {
      file.path.insert(0, suite.prefixes[index]);
      total.coverage->files.push_back(std::move(file));
    }
  }
  return total;
}

std::vector<Path> ListTestFolders(const Path& project) {
  std::vector<Path> folders;
  for (const abi::Target& target : abi::AllTargets()) {
    Path folder = TestsFolder(project / kBuildFolder, target);
    if (IsDirectory(folder)) folders.push_back(folder);
  }
  return folders;
}

Result<void> RemoveTestFolder(const Path& project, const Path& folder) {
  FileLock no_build = AUG_TRY(LockBuildFolder(project / kBuildFolder));
  FileLock no_run = AUG_TRY(LockOutputFolder(folder, FileLock::Mode::kExclusive));
  return RemoveTree(folder);
}

}  // namespace august::driver
