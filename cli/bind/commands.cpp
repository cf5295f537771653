#include "cli/bind/commands.h"

#include <fmt/core.h>

#include "abi/signature.h"
#include "author/generate/review.h"
#include "author/generate/rules/rules.h"
#include "author/generate/write/coverage.h"
#include "author/make/make.h"
#include "author/prove/checks.h"
#include "author/prove/commands.h"
#include "cli/core/console.h"
#include "support/text.h"

namespace august::cli {
namespace {

namespace generate = author::generate;

/// Prints a report, as JSON with the members of `more` or for people, and returns the exit status.
int Conclude(const Arguments& arguments, const abi::Report& report, std::string_view code, std::string_view verb,
             std::string_view summary, const Json& more = Json::Object()) {
  if (arguments.Has("--json")) {
    Json json = report.ToJson();
    for (const auto& [key, value] : more.members()) json.Set(key, value);
    PrintData(json.Pretty());
  } else if (author::Require(report, code)) {
    PrintStatus(verb, summary);
    for (const std::string& phrase : report.unchecked) PrintMessage(Printable("  not checked: " + phrase + "\n"));
  }
  return report.passed() ? 0 : 1;
}

author::HeaderOptions ReadHeaderOptions(const Arguments& arguments) {
  return {*arguments.Get("HEADER"), arguments.All("--target"), arguments.All("-- FLAGS"), arguments.Get("--output")};
}

Result<int> BindHeader(const Arguments& arguments) {
  auto [descriptor, report, triples] =
      AUG_TRY(author::CheckHeaderForTargets(ReadHeaderOptions(arguments), *arguments.Get("--contract")));
  return Conclude(arguments, report, "NATIVE_HEADER", "Checked",
                  fmt::format("{} for {}", Count(descriptor.Symbols().size(), "symbol"), Join(triples, ", ")),
                  Json::Object({{"targets", triples}}));
}

Result<int> BindDraft(const Arguments& arguments) {
  auto [descriptor, report] = AUG_TRY(author::DraftIntoFolder(ReadHeaderOptions(arguments), arguments.Has("--strict")));

  Json more = Json::Object();
  if (report.passed()) {
    more.Set("descriptor", ToJson(descriptor));
    Json& declarations = more.Set("declarations", Json::Object());
    for (const auto& [module, text] : abi::AugustDeclarations(descriptor)) declarations.Set(module, text);
    if (!arguments.Has("--output") && !arguments.Has("--json")) PrintData(more["descriptor"].Pretty());
  }

  std::string summary =
      fmt::format("{} and {}; {} to review, {} left out", Count(descriptor.functions.size(), "function"),
                  Count(descriptor.resources.size(), "resource"), report.CountOf(abi::Severity::kNote),
                  report.CountOf(abi::Severity::kWarning));
  return Conclude(arguments, report, "NATIVE_HEADER", "Drafted", summary, more);
}

Result<int> BindAudit(const Arguments& arguments) {
  auto [report, artifacts] = AUG_TRY(author::AuditProject(
      arguments.Folder(), {arguments.All("--target"), arguments.Has("--frozen"), arguments.Has("--offline")}));
  return Conclude(arguments, report, "NATIVE_AUDIT", "Audited", Count(artifacts.items().size(), "artifact"),
                  Json::Object({{"artifacts", artifacts}}));
}

Result<int> BindCoverage(const Arguments& arguments) {
  auto coverage = AUG_TRY(generate::FindCoverage(arguments.Folder(), arguments.Has("--offline")));
  if (arguments.Has("--json")) {
    PrintData(generate::CoverageJson(coverage).Pretty());
  } else {
    PrintData(generate::CoverageText(coverage));
    PrintStatus("Bound", generate::CoverageSummary(coverage));
  }
  return 0;
}

Result<int> BindRules(const Arguments& arguments) {
  generate::RulesUpdate update = AUG_TRY(generate::AppendGuesses(arguments.Folder(), arguments.Has("--offline")));
  PrintStatus("Appended", fmt::format("{} to {}", Count(update.guesses, "guessed rule"), generate::kRulesFile));
  AUG_TRY(author::Require(update.faults, generate::kRulesCode));
  return 0;
}

Result<int> BindTest(const Arguments& arguments) {
  const std::string triple = arguments.Get("--target").value_or(std::string(abi::CurrentHost().target->triple));
  const abi::Target* target = AUG_TRY(abi::RequireSupportedTarget(triple));
  AUG_TRY(author::EnsureFreshArtifact(arguments.Folder(), arguments.Has("--offline"), target));

  abi::Report report = AUG_TRY(author::TestContracts(arguments.Folder(), arguments.Has("--offline"), target));
  return Conclude(arguments, report, "NATIVE_CONTRACT", "Watched", Join(report.checked, ", "));
}

}  // namespace

void AddBindCommands(CommandTable& commands) {
  Parameter header{.name = "HEADER", .help = "The adapter's C header", .required = true};
  Parameter flags{"-- FLAGS", "Flags for Clang, such as -I and -D"};
  commands.push_back({"bind rules",
                      "Append guessed rules for a library's new functions, and report rules that match nothing",
                      {FolderOperand(), OfflineFlag()},
                      BindRules});
  commands.push_back({"bind coverage",
                      "List each function of a library's headers as bound, guessed, skipped or lacking a rule",
                      {FolderOperand(), OfflineFlag(), JsonFlag()},
                      BindCoverage});
  commands.push_back(
      {"bind header",
       "Check a C header against a descriptor",
       {header,
        {.name = "--contract", .help = "The descriptor", .value = "FILE", .required = true},
        {.name = "--target",
         .help = "A target to check for; by default all of the package's, or else the host",
         .value = "TRIPLE",
         .repeatable = true},
        {"--output", "A new folder for the descriptor, its August declarations and a record of the check", "DIR"},
        JsonFlag(),
        flags},
       BindHeader});
  commands.push_back({"bind draft",
                      "Propose a descriptor from a C header and its annotations",
                      {header,
                       {"--output", "A new folder for the descriptor and its August declarations", "DIR"},
                       {"--target", "The target to read the header for; by default the host", "TRIPLE"},
                       {"--strict", "Fail if anything is guessed or left out"},
                       JsonFlag(),
                       flags},
                      BindDraft});
  commands.push_back({"bind audit",
                      "Check the binaries of a project's artifacts against their manifests and descriptors",
                      {FolderOperand(),
                       {.name = "--target",
                        .help = "A target to audit; by default a binding's own, or else the host",
                        .value = "TRIPLE",
                        .repeatable = true},
                       FrozenFlag(),
                       OfflineFlag(),
                       JsonFlag()},
                      BindAudit});
  commands.push_back({"bind test",
                      "Run a binding's tests, watching its adapter for broken promises",
                      {FolderOperand(),
                       {"--target", "Run them for another Linux target, under QEMU", "TRIPLE"},
                       OfflineFlag(),
                       JsonFlag()},
                      BindTest});
}

}  // namespace august::cli
