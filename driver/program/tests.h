// A project's tests: one executable, started anew for each case, so that no case can disturb another.

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "driver/program/builder.h"
#include "support/process.h"

namespace august::driver {

struct TestProgram {
  /// Its libraries lie beside it.
  BuildOutput executable;
  std::vector<TestCase> cases;
  /// What runs it, if it is for another machine; see emulator.h.
  std::vector<std::string> emulator;
  /// If not empty, a command that is given the host's executable as its last word, and runs it.
  std::vector<std::string> launcher;
};

/// Builds the tests of `options.folder`, for a target that this machine can run. A library's own artifact must already
/// be in the store.
Result<TestProgram> BuildTests(BuildOptions options);

/// The cases of the group, if one is given, that have one of the ids, if any are. Fails with `TEST` for a name that
/// matches nothing.
Result<std::vector<size_t>> SelectCases(const std::vector<TestCase>& cases, const std::optional<std::string>& group,
                                        const std::vector<std::string>& ids);

/// The tests of several projects, as one list. A workspace's cases have their member's path before their ids and
/// titles.
struct TestSuite {
  std::vector<TestProgram> programs;
  std::vector<std::string> prefixes;
  /// Those of all the programs, in order.
  std::vector<TestCase> cases;
};

/// Builds the tests of every member, or with no workspace those of `options.folder`.
Result<TestSuite> BuildSuite(const std::optional<pkg::Workspace>& workspace, BuildOptions options);

/// Runs one case in the project's root. It passed if the result is ok(); if not, its `errors` say why.
Result<ProcessResult> RunTestCase(const TestProgram& program, size_t index, ProcessOptions options);

struct TestRun {
  /// Indices into the list of cases.
  std::vector<size_t> selection;
  ProcessOptions process = {.timeout_ms = 10'000};
  /// For a program built with BuildOptions::coverage.
  bool measures_coverage = false;
  /// Hears of each case as it ends.
  std::function<void(const TestCase&, const ProcessResult&)> on_result;
};

struct TestSummary {
  size_t passed = 0;
  size_t failed = 0;
  std::optional<Coverage> coverage;
};

/// Runs the chosen cases in order.
Result<TestSummary> RunTests(const TestProgram& program, const TestRun& run);
Result<TestSummary> RunTests(const TestSuite& suite, const TestRun& run);

/// The folders that hold the project's test programs, for each target that has any.
std::vector<Path> ListTestFolders(const Path& project);
/// Removes one of them, once no test is being built or run there.
Result<void> RemoveTestFolder(const Path& project, const Path& folder);

}  // namespace august::driver
