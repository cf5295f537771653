#include "author/make/make.h"

#include <fmt/core.h>

#include "author/archive/debug.h"
#include "author/archive/notices.h"
#include "author/archive/stage.h"
#include "author/make/generate.h"
#include "author/make/outside_inputs.h"
#include "author/prove/checks.h"
#include "author/prove/proofs.h"
#include "driver/program/emulator.h"
#include "pkg/fetch/client.h"
#include "pkg/project/overlay.h"
#include "support/events.h"
#include "support/text.h"

namespace august::author {
namespace {

/// An artifact that is in the store and the overlay. Its files are still in the workspace.
struct BuiltArtifact {
  StagedLibraries staged;
  Path archive;
  std::string sha256;
  UsedArchives used;
};

Result<StagedLibraries> StageLibraries(AdapterBuild& build, const abi::Descriptor& descriptor,
                                       const std::optional<Path>& prebuilt) {
  const Job& job = build.job();
  std::vector<RecipeComponent> components = AUG_TRY(ResolveComponents(job));
  if (prebuilt) {
    AUG_TRY(CopyPrebuiltAdapter(job, *prebuilt));
    return StagePrebuilt(job, *prebuilt, std::move(components));
  }

  Ingredients ingredients = AUG_TRY(build.Run(descriptor.Symbols()));
  AUG_TRY(ProveDefinitions(job, descriptor));
  return StageBuilt(build, std::move(ingredients), std::move(components));
}

Result<BuiltArtifact> BuildArtifact(Binding& binding, const RecipeTarget& target, const MakeOptions& options) {
  ReportStatus(options.prebuilt ? "Checking" : "Building",
               fmt::format("{} for {}", binding.Label(), target.platform->triple));
  AdapterBuild build = AUG_TRY(AdapterBuild::Prepare(binding.root, binding.recipe, target,
                                                     {.offline = options.offline, .compiles = !options.prebuilt}));
  const Workspace& workspace = build.job().workspace;

  // The descriptor is itself an input, so it is brought up to date before they are digested.
  AUG_TRY(GenerateBindings(binding, build));
  AUG_TRY(binding.DigestInputs());
  AUG_TRY(build.CopyInputs());
  abi::Descriptor descriptor = AUG_TRY(abi::ReadDescriptor(binding.root / abi::kDescriptorFile));
  AUG_TRY(WriteFile(workspace.stage() / "header-check.json", AUG_TRY(ProveHeader(build))));

  StagedLibraries staged = AUG_TRY(StageLibraries(build, descriptor, options.prebuilt));
  staged.provenance.inputs = binding.inputs;
  AUG_TRY(DescribeStage(build.job(), staged.provenance));

  Path archive = workspace.real_root() / target.ArchiveName();
  AUG_TRY(pkg::PackFolder(workspace.stage(), archive));
  Json entry = AUG_TRY(DescribeArchive(archive, workspace.stage(), binding.Url(target))).entry;
  AUG_TRY(ProveBinaries(workspace, entry, descriptor));

  AUG_TRY(binding.AddToStore(entry, archive));
  std::vector<Json> artifacts = binding.CurrentArtifacts();
  PutArtifact(artifacts, entry);
  AUG_TRY(binding.SaveOverlay(std::move(artifacts)));
  return BuiltArtifact{std::move(staged), archive, entry["sha256"].string(), build.job().dependencies.archives};
}

Result<void> ProveContracts(const Binding& binding, const RecipeTarget& target, bool offline) {
  if (Result<std::vector<std::string>> emulator = driver::FindEmulator(*target.platform); !emulator) {
    ReportNote("the contract tests were not run, since this machine cannot run that target");
    return {};
  }
  return Require(AUG_TRY(TestContracts(binding.root, offline, target.platform)), "NATIVE_CONTRACT");
}

/// Moves the archive to `dist/`, and puts its debug information in the place of the target's earlier one.
Result<void> MoveToDist(const Binding& binding, const RecipeTarget& target, const BuiltArtifact& built) {
  Path dist = binding.DistArchive(target).parent_path();
  AUG_TRY(CreateDirectories(dist));

  std::string debug_name = built.staged.provenance.debug.value_or(DebugArchive()).name;
  if (!debug_name.empty()) AUG_TRY(Rename(built.archive.parent_path() / debug_name, dist / debug_name));
  AUG_TRY(Rename(built.archive, binding.DistArchive(target)));

  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(dist));
  for (const DirectoryEntry& entry : entries) {
    if (entry.name != debug_name && IsDebugArchiveName(target, entry.name)) AUG_TRY(RemoveTree(dist / entry.name));
  }
  return {};
}

Result<bool> IsFresh(const Binding& binding, const RecipeTarget& target, bool offline) {
  std::vector<Json> artifacts = binding.CurrentArtifacts();
  const Json* entry = FindArtifact(artifacts, target.Id());
  if (entry == nullptr || !AUG_TRY(binding.IsInStore(*entry))) return false;

  UsedArchives used = AUG_TRY(ListUsedArchives(binding.root, binding.recipe, target, offline));
  std::optional<std::string> changed = FindChangedOutsideInput(binding, target, (*entry)["sha256"].string(), used);
  if (changed) ReportNote(fmt::format("`{}` has changed since the library was built", Printable(*changed)));
  return !changed;
}

}  // namespace

Result<void> MakeArchive(Binding& binding, const RecipeTarget& target, const MakeOptions& options) {
  Path overlay = pkg::OverlayPath(binding.root);
  Result<std::string> previous = ReadFile(overlay);
  BuiltArtifact built = AUG_TRY(BuildArtifact(binding, target, options));

  // The contract tests find the new artifact through the overlay, so the old overlay is put back if they fail.
  if (Result<void> proved = ProveContracts(binding, target, options.offline); !proved) {
    AUG_TRY(previous ? ReplaceFile(overlay, *previous) : RemoveTree(overlay));
    return proved;
  }

  if (!options.prebuilt)
    AUG_TRY(NoteOutsideInputs(binding, target, built.sha256, built.staged.outside_files, built.used));
  return MoveToDist(binding, target, built);
}

Result<void> RecordArchives(Binding& binding) {
  // A machine that only gathers archives may never have built.
  if (!IsFile(binding.root / abi::kDescriptorFile)) AUG_TRY(GenerateWithoutBuilding(binding));
  AUG_TRY(binding.DigestInputs());
  AUG_TRY(binding.Record());
  ReportStatus("Recorded", Count(binding.RecordedArtifacts().size(), "archive") + " in aug-package.json");
  return {};
}

Result<void> EnsureFreshArtifact(const Path& folder, bool offline, const abi::Target* platform) {
  if (!pkg::HasRecipe(folder)) return {};
  if (platform == nullptr) platform = abi::CurrentHost().target;
  Binding binding = AUG_TRY(Binding::Open(folder));
  const RecipeTarget& target = *AUG_TRY(binding.recipe.FindTarget(platform->triple));

  FileLock lock = AUG_TRY(binding.Lock());
  AUG_TRY(binding.DigestInputs());
  if (AUG_TRY(IsFresh(binding, target, offline))) return {};

  BuiltArtifact built = AUG_TRY(BuildArtifact(binding, target, {.offline = offline}));
  return NoteOutsideInputs(binding, target, built.sha256, built.staged.outside_files, built.used);
}

}  // namespace august::author
