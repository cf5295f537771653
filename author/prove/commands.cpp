#include "author/prove/commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "abi/signature.h"
#include "author/recipe/recipe.h"
#include "pkg/install/installation.h"
#include "pkg/manifest/manifest.h"
#include "pkg/project/overlay.h"
#include "pkg/settings/settings.h"
#include "pkg/store/store.h"

namespace august::author {
namespace {

using Targets = std::vector<const abi::Target*>;
using Files = std::map<std::string, std::string>;

Result<void> RequireNewFolder(const std::optional<Path>& folder) {
  if (!folder || !Exists(*folder)) return {};
  return Error("NATIVE_HEADER", fmt::format("`{}` already exists", folder->string()))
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

/// Those that were asked for; else the package's own; else the host's.
Result<Targets> ChooseTargets(std::vector<std::string> triples, Targets own) {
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
    Recipe recipe = AUG_TRY(ReadRecipe(folder));
    for (const RecipeTarget& target : recipe.targets) AddTarget(target.platform, targets);
  } else if (Path file = folder / "aug-package.json"; IsFile(file)) {
    Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "PACKAGE", file.string()));
    AddArtifactTargets(AUG_TRY(pkg::ParseManifest(json, file.string())).native, targets);
  }
  return targets;
}

/// The files in the store that the artifact leaves to other packages. The audit names any that is not found.
Result<std::vector<std::string>> FindSupplied(const pkg::Artifact& artifact, const pkg::Installation& installation,
                                              const pkg::Store& store) {
  std::vector<std::string> files;
  for (const pkg::SuppliedLibrary& wanted : artifact.supplied) {
    for (const pkg::InstalledPackage& other : installation.packages) {
      if (other.name != wanted.package || !other.artifact) continue;
      Path folder = AUG_TRY(store.Ensure(pkg::WantedArtifact{other.Label(), &*other.artifact})).folder;
      for (const std::string& member : other.artifact->runtime_files) {
        if (Path(member).filename() == wanted.library) files.push_back(folder / member);
      }
    }
  }
  return files;
}

}  // namespace

Result<HeaderVerdict> CheckHeaderForTargets(const HeaderOptions& options, const Path& contract) {
  Targets declared = AUG_TRY(DeclaredTargets(contract.parent_path()));
  Targets targets = AUG_TRY(ChooseTargets(options.triples, declared));
  AUG_TRY(RequireNewFolder(options.output));

  HeaderVerdict verdict;
  Files records;
  for (const abi::Target* target : targets) {
    CheckedHeader checked = AUG_TRY(CheckHeader(options.header, contract, *target, options.flags));
    verdict.report.Merge(checked.report, targets.size() > 1 ? target->triple : "");
    records[records.empty() ? "header-check.json" : fmt::format("header-check.{}.json", target->triple)] =
        checked.record.Pretty();
    verdict.triples.emplace_back(target->triple);
    verdict.descriptor = std::move(checked.descriptor);
  }

  if (options.output && verdict.report.passed()) AUG_TRY(WriteBinding(*options.output, verdict.descriptor, records));
  return verdict;
}

Result<Draft> DraftIntoFolder(const HeaderOptions& options, bool strict) {
  Targets targets = AUG_TRY(ChooseTargets(options.triples, {}));
  AUG_TRY(RequireNewFolder(options.output));

  Draft draft = AUG_TRY(DraftBinding(options.header, *targets.front(), options.flags, strict));
  if (options.output && draft.report.passed()) AUG_TRY(WriteBinding(*options.output, draft.descriptor, {}));
  return draft;
}

Result<ProjectAudit> AuditProject(const Path& folder, const AuditOptions& options) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(folder));
  if (project.unbuilt) return *project.unbuilt;

  Targets built;
  AddArtifactTargets(project.native, built);
  Targets targets = AUG_TRY(ChooseTargets(options.triples, built));
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::Store store(settings, project.root, options.offline);

  ProjectAudit audit;
  for (const abi::Target* target : targets) {
    pkg::InstallOptions install{.frozen = options.frozen, .offline = options.offline};
    install.target = target;
    pkg::Installation installation = AUG_TRY(pkg::EnsureInstalled(project, install));

    for (const pkg::InstalledPackage& package : installation.packages) {
      if (!package.artifact) continue;
      pkg::StoreEntry entry = AUG_TRY(store.Ensure(pkg::WantedArtifact{package.Label(), &*package.artifact}));
      abi::Descriptor descriptor = AUG_TRY(abi::ReadDescriptor(package.descriptor));

      abi::Report found = AUG_TRY(AuditArtifact(entry.folder, *package.artifact, descriptor,
                                                AUG_TRY(FindSupplied(*package.artifact, installation, store))));
      for (abi::Finding& finding : found.findings) finding.At(package.Label());
      audit.report.Merge(found, target->triple);
      audit.artifacts.Append(Json::Object(
          {{"package", package.Label()}, {"target", target->triple}, {"sha256", package.artifact->sha256}}));
    }
  }
  return audit;
}

}  // namespace august::author
