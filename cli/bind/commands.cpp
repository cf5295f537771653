#include "cli/bind/commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/signature.h"
#include "author/make/make.h"
#include "author/prove/checks.h"
#include "author/recipe/recipe.h"
#include "cli/console.h"
#include "pkg/install/installation.h"
#include "pkg/manifest/manifest.h"
#include "pkg/project/overlay.h"
#include "pkg/settings/settings.h"
#include "pkg/store/store.h"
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
  } else if (author::Require(report, code)) {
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

void AddTarget(const abi::Target* target, Targets& targets) {
  if (target->supported() && std::find(targets.begin(), targets.end(), target) == targets.end())
    targets.push_back(target);
}

void AddArtifactTargets(const std::optional<pkg::Native>& native, Targets& targets) {
  if (!native) return;
  for (const pkg::Artifact& artifact : native->artifacts) AddTarget(artifact.target, targets);
}

/// Those of `--target`; else the package's own; else the host's.
Result<Targets> ChooseTargets(const Arguments& arguments, Targets own) {
  std::vector<std::string> triples = arguments.All("--target");
  if (triples.empty() && !own.empty()) return own;
  if (triples.empty()) triples.emplace_back(abi::CurrentHost().target->triple);
  Targets targets;
  for (const std::string& triple : triples) AddTarget(AUG_TRY(abi::RequireSupportedTarget(triple)), targets);
  return targets;
}

/// What the recipe or the manifest lists, if the folder is a package.
Result<Targets> DeclaredTargets(const Path& folder) {
  Targets targets;
  if (pkg::HasRecipe(folder)) {
    author::Recipe recipe = AUG_TRY(author::ReadRecipe(folder));
    for (const author::RecipeTarget& target : recipe.targets) AddTarget(target.platform, targets);
  } else if (Path file = folder / "aug-package.json"; IsFile(file)) {
    Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "PACKAGE", file.string()));
    AddArtifactTargets(AUG_TRY(pkg::ParseManifest(json, file.string())).native, targets);
  }
  return targets;
}

Result<int> BindHeader(const Arguments& arguments) {
  Path header = *arguments.Get("HEADER");
  Path contract = *arguments.Get("--contract");
  std::optional<std::string> output = arguments.Get("--output");
  Targets declared = AUG_TRY(DeclaredTargets(contract.parent_path()));
  Targets targets = AUG_TRY(ChooseTargets(arguments, declared));
  AUG_TRY(RequireNewFolder(output));

  abi::Descriptor descriptor;
  abi::Report report;
  std::vector<std::string> triples;
  Files records;
  for (const abi::Target* target : targets) {
    author::CheckedHeader checked = AUG_TRY(author::CheckHeader(header, contract, *target, arguments.All("-- FLAGS")));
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
  auto [descriptor, report] = AUG_TRY(
      author::DraftBinding(*arguments.Get("HEADER"), *target, arguments.All("-- FLAGS"), arguments.Has("--strict")));

  Json more = Json::Object();
  if (report.passed()) {
    more.Set("descriptor", ToJson(descriptor));
    Json& declarations = more.Set("declarations", Json::Object());
    for (const auto& [module, text] : abi::AugustDeclarations(descriptor)) declarations.Set(module, text);
    if (output) AUG_TRY(WriteBinding(*output, descriptor, {}));
    if (!output && !arguments.Has("--json")) PrintData(more["descriptor"].Pretty());
  }
  std::string summary =
      fmt::format("{} and {}; {} to review, {} left out", Count(descriptor.functions.size(), "function"),
                  Count(descriptor.resources.size(), "resource"), report.CountOf(abi::Severity::kNote),
                  report.CountOf(abi::Severity::kWarning));
  return Conclude(arguments, report, "NATIVE_HEADER", "Drafted", summary, more);
}

Result<int> BindAudit(const Arguments& arguments) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(arguments.Folder()));
  if (project.unbuilt) return *project.unbuilt;
  Targets built;
  AddArtifactTargets(project.native, built);
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::InstallOptions options{.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  pkg::Store store(settings, project.root, options.offline);

  abi::Report report;
  Json audited = Json::Array();
  for (const abi::Target* target : AUG_TRY(ChooseTargets(arguments, built))) {
    options.target = target;
    pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, options));
    for (const pkg::InstalledPackage& package : installation.packages) {
      if (!package.artifact) continue;
      pkg::StoreEntry entry = AUG_TRY(store.Ensure(pkg::WantedArtifact{package.Label(), &*package.artifact}));
      abi::Descriptor descriptor = AUG_TRY(abi::ReadDescriptor(package.descriptor));
      abi::Report found = AUG_TRY(author::AuditArtifact(entry.folder, *package.artifact, descriptor));
      for (abi::Finding& finding : found.findings) finding.At(package.Label());
      report.Merge(found, target->triple);
      audited.Append(Json::Object(
          {{"package", package.Label()}, {"target", target->triple}, {"sha256", package.artifact->sha256}}));
    }
  }
  return Conclude(arguments, report, "NATIVE_AUDIT", "Audited", Count(audited.items().size(), "artifact"),
                  Json::Object({{"artifacts", audited}}));
}

Result<int> BindTest(const Arguments& arguments) {
  AUG_TRY(author::EnsureFreshArtifact(arguments.Folder(), arguments.Has("--offline")));
  abi::Report report = AUG_TRY(author::TestContracts(arguments.Folder(), arguments.Has("--offline")));
  return Conclude(arguments, report, "NATIVE_CONTRACT", "Watched", Join(report.checked, ", "));
}

}  // namespace

void AddBindCommands(CommandTable& commands) {
  Parameter header{.name = "HEADER", .help = "The adapter's C header", .required = true};
  Parameter flags{"-- FLAGS", "Flags for Clang, such as -I and -D"};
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
                      {FolderOperand(), OfflineFlag(), JsonFlag()},
                      BindTest});
}

}  // namespace august::cli
