#include "author/publish/bare_tests.h"

#include <fmt/core.h>

#include "author/archive/binding.h"
#include "author/compile/job.h"
#include "driver/program/tests.h"
#include "support/events.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {
namespace {

constexpr int64_t kCaseTimeoutMs = 60'000;

/// The archive has not been uploaded yet, and may have been built on another machine.
Result<void> StoreRecordedArchive(const Binding& binding, const RecipeTarget& target) {
  const Json* entry = FindArtifact(binding.manifest["native"]["artifacts"].items(), target.Id());
  if (entry == nullptr || !IsFile(binding.DistArchive(target)) || AUG_TRY(binding.IsInStore(*entry))) return {};
  return binding.AddToStore(*entry, binding.DistArchive(target));
}

/// What starts a program with only the checkout, glibc and the recipe's `host_files` in sight. Empty if nothing can.
Result<Words> FindLauncher(const Recipe& recipe, const Path& root, const Path& checkout) {
  AUG_TRY(CreateDirectories(root));
  Words launcher = Concatenate({{ToolPath("confine"), root, checkout}, recipe.host_files, {"--"}});
  ProcessResult trial = AUG_TRY(RunProcess(launcher, {.directory = checkout}));
  if (trial.ok()) return launcher;

  ReportWarning(
      "this machine's files could not be hidden from the tests, so they do not show that the package needs none");
  ReportText(trial.errors);
  return Words();
}

Result<void> ExplainFailure(driver::TestProgram program, size_t index, const ProcessResult& result) {
  // If it passes in the open, it is the hiding that it minds.
  bool was_hidden = !program.launcher.empty();
  program.launcher.clear();
  bool needs_host = was_hidden && AUG_TRY(driver::RunTestCase(program, index, {.timeout_ms = kCaseTimeoutMs})).ok();

  const std::string& title = program.cases[index].title;
  if (!needs_host) {
    return Error("PACKAGE_RELEASE", fmt::format("the test `{}` fails", title))
        .Cause(std::string(Trim(result.errors)))
        .Help("run `august-pkg test`, commit the correction, and move the tag");
  }
  return Error("PACKAGE_RELEASE", fmt::format("the test `{}` passes only with this machine's files", title))
      .Cause(std::string(Trim(result.errors)))
      .Help(
          "ship what the library reads as `data` under `[archive]` in the recipe; a file that every consumer has "
          "goes in `host_files` under `[release]`");
}

}  // namespace

Result<void> RunBareTests(const Path& folder, const Repository& repository, const std::string& tag) {
  Binding binding = AUG_TRY(Binding::Open(folder));
  AUG_TRY(StoreRecordedArchive(binding, *AUG_TRY(binding.recipe.FindTarget(abi::CurrentHost().target->triple))));

  // In the author's own folder, the overlay may name a later build than the recorded one.
  TemporaryDirectory scratch = AUG_TRY(TemporaryDirectory::CreatePrivate());
  Path checkout = RealPath(scratch.path()) / "checkout";
  AUG_TRY(repository.CheckOut(tag, checkout));
  driver::TestProgram program = AUG_TRY(driver::BuildTests({.folder = checkout / repository.subfolder()}));
  if (program.cases.empty()) return {};

  program.launcher = AUG_TRY(FindLauncher(binding.recipe, scratch.path() / "root", checkout));
  ProcessOptions options{.timeout_ms = kCaseTimeoutMs};
  if (!program.launcher.empty()) options.environment = {{"HOME", "/tmp"}, {"TMPDIR", "/tmp"}};
  for (size_t index = 0; index < program.cases.size(); ++index) {
    ProcessResult result = AUG_TRY(driver::RunTestCase(program, index, options));
    if (!result.ok()) return ExplainFailure(std::move(program), index, result);
  }

  ReportStatus("Passed", Count(program.cases.size(), "test") +
                             (program.launcher.empty() ? "" : " with this machine's files hidden"));
  return {};
}

}  // namespace august::author
