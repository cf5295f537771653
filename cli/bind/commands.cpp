#include "cli/bind/commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/signature.h"
#include "cli/bind/binding.h"
#include "pkg/manifest/manifest.h"
#include "support/console.h"
#include "support/text.h"

namespace august::cli {
namespace {

using Targets = std::vector<const abi::Target*>;
using Files = std::map<std::string, std::string>;

/// Prints a report, as JSON with the members of `more` or for people, and returns the exit status.
int Conclude(const Arguments& arguments, const abi::Report& report, std::string_view code, std::string_view verb,
             std::string_view summary, const Json& more = Json::Object()) {
  if (arguments.Has("--json")) {
    Json json = report.ToJson();
    for (const auto& [key, value] : more.members()) json.Set(key, value);
    PrintData(json.Pretty());
  } else if (Require(report, code)) {
    PrintStatus(verb, summary);
    for (const std::string& phrase : report.unchecked) PrintMessage(Printable("  not checked: " + phrase + "\n"));
  }
  return report.passed() ? 0 : 1;
}

Result<void> RequireNewFolder(const std::optional<std::string>& folder) {
  if (!folder || !Exists(*folder)) return {};
  return Error("NATIVE_HEADER", fmt::format("`{}` already exists", *folder))
      .Help("give `--output` a new folder, so that nothing is overwritten");
}

/// Writes the descriptor, its declarations and other files into a folder that appears all at once.
Result<void> WriteBinding(const Path& folder, const abi::Descriptor& descriptor, Files files) {
  files[std::string(abi::kDescriptorFile)] = ToJson(descriptor).Pretty();
  for (const auto& [module, text] : abi::AugustDeclarations(descriptor)) files["src/" + module + ".aug"] = text;
  Path destination = RealPath(folder);
  if (!destination.has_filename()) destination = destination.parent_path();
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(destination.parent_path(), ".bind-"));
  for (const auto& [name, text] : files) AUG_TRY(WriteFile(staging.path() / name, text));
  return staging.Publish(destination);
}

/// Those named; else those of the package that the descriptor belongs to; else the host's.
Result<Targets> ChooseTargets(const Arguments& arguments, const Path& package) {
  Targets targets;
  auto add = [&](const abi::Target* target) {
    if (std::find(targets.begin(), targets.end(), target) == targets.end()) targets.push_back(target);
  };
  for (const std::string& triple : arguments.All("--target")) add(AUG_TRY(abi::RequireSupportedTarget(triple)));
  if (Path file = package / "aug-package.json"; targets.empty() && IsFile(file)) {
    Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "PACKAGE", file.string()));
    pkg::Manifest manifest = AUG_TRY(pkg::ParseManifest(json, file.string()));
    for (const pkg::Artifact& artifact : manifest.native.value_or(pkg::Native()).artifacts) {
      if (artifact.target->supported()) add(artifact.target);
    }
  }
  if (targets.empty()) add(AUG_TRY(abi::RequireSupportedTarget(abi::CurrentHost().target->triple)));
  return targets;
}

Result<int> BindHeader(const Arguments& arguments) {
  Path header = *arguments.Get("HEADER");
  Path contract = *arguments.Get("--contract");
  std::optional<std::string> output = arguments.Get("--output");
  Targets targets = AUG_TRY(ChooseTargets(arguments, contract.parent_path()));
  AUG_TRY(RequireNewFolder(output));

  abi::Descriptor descriptor;
  abi::Report report;
  std::vector<std::string> triples;
  Files records;
  for (const abi::Target* target : targets) {
    CheckedHeader checked = AUG_TRY(CheckHeader(header, contract, *target, arguments.All("-- FLAGS")));
    report.Merge(checked.report, targets.size() > 1 ? target->triple : "");
    records[triples.empty() ? "header-check.json" : fmt::format("header-check.{}.json", target->triple)] =
        checked.record.Pretty();
    triples.emplace_back(target->triple);
    descriptor = std::move(checked.descriptor);
  }
  if (output && report.passed()) AUG_TRY(WriteBinding(*output, descriptor, records));
  return Conclude(arguments, report, "NATIVE_HEADER", "Checked",
                  fmt::format("{} for {}", Count(descriptor.Symbols().size(), "symbol"), Join(triples, ", ")),
                  Json::Object({{"targets", triples}}));
}

Result<int> BindDraft(const Arguments& arguments) {
  std::optional<std::string> output = arguments.Get("--output");
  std::string triple = arguments.Get("--target").value_or(std::string(abi::CurrentHost().target->triple));
  const abi::Target* target = AUG_TRY(abi::RequireSupportedTarget(triple));
  AUG_TRY(RequireNewFolder(output));
  auto [descriptor, report] =
      AUG_TRY(DraftBinding(*arguments.Get("HEADER"), *target, arguments.All("-- FLAGS"), arguments.Has("--strict")));

  Json more = Json::Object();
  if (report.passed()) {
    more.Set("descriptor", ToJson(descriptor));
    Json& declarations = more.Set("declarations", Json::Object());
    for (const auto& [module, text] : abi::AugustDeclarations(descriptor)) declarations.Set(module, text);
    if (output) AUG_TRY(WriteBinding(*output, descriptor, {}));
    if (!output && !arguments.Has("--json")) PrintData(more["descriptor"].Pretty());
  }
  std::string summary = fmt::format("{} and {}; {} to review, {} left out", Count(descriptor.functions.size(), "function"),
                                    Count(descriptor.resources.size(), "resource"), report.CountOf(abi::Severity::kNote),
                                    report.CountOf(abi::Severity::kWarning));
  return Conclude(arguments, report, "NATIVE_HEADER", "Drafted", summary, more);
}

}  // namespace

Result<void> Require(const abi::Report& report, std::string_view code) {
  PrintMessage(report.Render(code));
  if (!report.passed()) return AlreadyReported();
  return {};
}

void AddBindCommands(CommandTable& commands) {
  Parameter header{.name = "HEADER", .help = "The adapter's C header", .required = true};
  Parameter flags{"-- FLAGS", "Flags for Clang, such as -I and -D"};
  commands.push_back(
      {"bind header",
       "Check a C header against a descriptor",
       {header,
        {.name = "--contract", .help = "The descriptor", .value = "FILE", .required = true},
        {.name = "--target",
         .help = "A target to check for; by default those in the package's manifest, or else the host",
         .value = "TRIPLE",
         .repeatable = true},
        {"--output", "A new folder for the descriptor, its August declarations and a record of the check", "DIR"},
        {"--clang", "Accepted and unused: Clang is built in", "PATH"},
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
}

}  // namespace august::cli
