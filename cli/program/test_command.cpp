#include <fmt/core.h>

#include "author/make/make.h"
#include "cli/core/console.h"
#include "cli/program/commands.h"
#include "driver/program/tests.h"
#include "support/text.h"

namespace august::cli {
namespace {

Result<int64_t> ReadTimeout(const std::string& text) {
  int64_t milliseconds = ParseInteger(text).value_or(0);
  if (milliseconds > 0 && milliseconds <= INT32_MAX) return milliseconds;
  return UsageError(fmt::format("`--timeout` takes a positive number of milliseconds, not `{}`", text));
}

Json CaseJson(const driver::TestCase& test) {
  return Json::Object({{"id", test.id}, {"group", test.group}, {"name", test.name}});
}

void PrintList(const driver::TestSuite& suite, const std::vector<size_t>& selection, bool as_json) {
  Json list = Json::Array();
  std::string text;
  for (size_t index : selection) {
    list.Append(CaseJson(suite.cases[index]));
    text += suite.cases[index].id + "\n";
  }
  PrintData(as_json ? list.Pretty() : text);
}

Json CoverageJson(const driver::Coverage& coverage) {
  Json files = Json::Array();
  for (const driver::FileCoverage& file : coverage.files) {
    Json missed = Json::Array({file.missed.begin(), file.missed.end()});
    files.Append(
        Json::Object({{"path", file.path}, {"covered", file.covered()}, {"total", file.total}, {"missed", missed}}));
  }
  return Json::Object({{"covered", coverage.covered}, {"total", coverage.total}, {"files", files}});
}

std::string CoverageText(const driver::Coverage& coverage) {
  std::string text = fmt::format("{} of {} lines run\n", coverage.covered, coverage.total);
  for (const driver::FileCoverage& file : coverage.files) {
    std::vector<std::string> missed;
    for (uint32_t line : file.missed) missed.push_back(std::to_string(line));
    text += fmt::format("  {}: {} of {}{}{}\n", file.path, file.covered(), file.total,
                        missed.empty() ? "" : "; not run: ", Join(missed, ", "));
  }
  return text;
}

/// Prints each case as it ends, or else keeps them all for one JSON document.
class Reporter {
 public:
  explicit Reporter(bool as_json) : as_json_(as_json) {}

  void Add(const driver::TestCase& test, const ProcessResult& result) {
    if (!as_json_) {
      const std::string row = result.ok() || test.row.empty() ? "" : fmt::format(" ({})", test.row);
      PrintData(fmt::format("[{}] {}{}\n{}", result.ok() ? "PASS" : "FAIL", test.title, row, result.output));
      PrintMessage(result.errors);
      return;
    }

    Json& entry = cases_.Append(CaseJson(test));
    if (!test.row.empty()) entry.Set("row", test.row);
    entry.Set("passed", result.ok());
    entry.Set("stdout", result.output);
    entry.Set("stderr", result.errors);
  }

  void Finish(const driver::TestSummary& summary) const {
    const auto& [passed, failed, coverage] = summary;
    if (!as_json_) {
      PrintData(fmt::format("{} passed, {} failed\n{}", passed, failed, coverage ? CoverageText(*coverage) : ""));
      return;
    }

    Json report = Json::Object({{"passed", passed}, {"failed", failed}, {"tests", cases_}});
    if (coverage) report.Set("coverage", CoverageJson(*coverage));
    PrintData(report.Pretty());
  }

 private:
  bool as_json_;
  Json cases_ = Json::Array();
};

}  // namespace

Result<int> TestCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  driver::TestRun run{.measures_coverage = options.coverage};
  if (std::optional<std::string> timeout = arguments.Get("--timeout")) {
    run.process.timeout_ms = AUG_TRY(ReadTimeout(*timeout));
  }

  // A lone operand that names no folder is the group.
  std::optional<std::string> group = arguments.Has("--group") ? arguments.Get("--group") : arguments.Get("GROUP");
  if (!group && arguments.Has("DIR") && !IsDirectory(options.folder) && !options.folder.has_parent_path()) {
    group = arguments.Get("DIR");
    options.folder = arguments.Get("--project").value_or(".");
  }

  std::optional<pkg::Workspace> workspace = AUG_TRY(ChooseWorkspace(arguments, options.folder));
  if (workspace && !options.out.empty()) return UsageError("`--out` names one output, and each member has its own");
  for (const std::string& member : workspace ? workspace->members : std::vector<std::string>{""}) {
    Path folder = workspace ? workspace->root / member : options.folder;
    AUG_TRY(author::EnsureFreshArtifact(folder, options.install.offline, &driver::TargetOf(options)));
  }

  driver::TestSuite suite = AUG_TRY(driver::BuildSuite(workspace, options));
  run.selection = AUG_TRY(driver::SelectCases(suite.cases, group, arguments.All("--case")));
  if (arguments.Has("--list")) {
    PrintList(suite, run.selection, arguments.Has("--json"));
    return 0;
  }

  Reporter reporter(arguments.Has("--json"));
  run.on_result = [&](const driver::TestCase& test, const ProcessResult& result) { reporter.Add(test, result); };
  driver::TestSummary summary = AUG_TRY(driver::RunTests(suite, run));
  reporter.Finish(summary);
  return summary.failed == 0 ? 0 : 1;
}

}  // namespace august::cli
