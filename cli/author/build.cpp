// `package build`, and the part of it that keeps a package's own library fresh.

#include <fmt/core.h>

#include "author/archive/stage.h"
#include "author/prove/proofs.h"
#include "cli/author/commands.h"
#include "cli/author/fresh_artifact.h"
#include "cli/console.h"
#include "pkg/fetch/client.h"
#include "pkg/project/overlay.h"
#include "support/file_lock.h"
#include "support/text.h"

namespace august::cli {
namespace {

using author::Binding;
using author::RecipeTarget;

Result<FileLock> LockBuildFolder(const author::Binding& binding) {
  return FileLock::Acquire(binding.BuildFolder() / "native.lock", FileLock::Mode::kExclusive,
                           "another build of this package");
}

/// The descriptor is itself an input, so it is brought up to date before they are digested.
Result<void> SettleInputs(author::Binding& binding) {
  if (binding.recipe.generates_bindings) {
    AUG_TRY(author::GenerateBindings(binding.root, binding.recipe, binding.manifest["source"].string()));
  }
  return binding.DigestInputs();
}

/// Builds, checks and packs one target, and adds it to the store and the overlay. Returns the archive, which is still
/// in the workspace.
Result<Path> BuildArtifact(const author::Binding& binding, const author::RecipeTarget& target,
                           const author::StageOptions& options) {
  PrintStatus(options.prebuilt ? "Checking" : "Building",
              fmt::format("{} for {}", binding.Label(), target.platform->triple));
  abi::Descriptor descriptor = AUG_TRY(abi::ReadDescriptor(binding.root / abi::kDescriptorFile));
  std::string header_report = AUG_TRY(author::ProveHeader(binding, target));
  author::Workspace workspace = AUG_TRY(author::PrepareWorkspace(binding.root, target));
  author::Provenance provenance = AUG_TRY(author::StageLibraries(binding, target, workspace, descriptor, options));
  AUG_TRY(WriteFile(workspace.stage() / "header-check.json", header_report));
  AUG_TRY(author::DescribeStage(binding.recipe, target, provenance, workspace.stage()));

  Path archive = workspace.root / target.ArchiveName();
  AUG_TRY(pkg::PackFolder(workspace.stage(), archive));
  Json entry = AUG_TRY(author::DescribeArchive(archive, workspace.stage(), binding.Url(target))).entry;
  AUG_TRY(author::ProveBinaries(workspace.stage(), entry, descriptor));
  AUG_TRY(binding.AddToStore(entry, archive));
  std::vector<Json> artifacts = binding.CurrentArtifacts();
  author::PutArtifact(artifacts, std::move(entry));
  AUG_TRY(binding.SaveOverlay(std::move(artifacts)));
  return archive;
}

/// The contract tests find the new artifact through the overlay, so the old overlay is put back if they fail.
Result<void> BuildIntoDist(const author::Binding& binding, const author::RecipeTarget& target,
                           const author::StageOptions& options) {
  Path overlay = pkg::OverlayPath(binding.root);
  Result<std::string> previous = ReadFile(overlay);
  Path archive = AUG_TRY(BuildArtifact(binding, target, options));
  if (target.platform != abi::CurrentHost().target) {
    PrintNote("the contract tests were not run, since this machine cannot run that target");
  } else if (Result<void> proved = author::ProveContracts(binding); !proved) {
    AUG_TRY(previous ? ReplaceFile(overlay, *previous) : RemoveTree(overlay));
    return proved;
  }
  AUG_TRY(CreateDirectories(binding.DistArchive(target).parent_path()));
  AUG_TRY(Rename(archive, binding.DistArchive(target)));
  PrintData(fmt::format("dist/{}\n", target.ArchiveName()));
  return {};
}

Result<void> CheckUsage(const Arguments& arguments) {
  if (arguments.Has("--no-build") &&
      (!arguments.Has("--record") || arguments.Has("--target") || arguments.Has("--prebuilt"))) {
    return UsageError("`--no-build` needs `--record`, and takes neither `--target` nor `--prebuilt`");
  }
  if (arguments.Has("--prebuilt") && arguments.All("--target").size() > 1) {
    return UsageError("`--prebuilt` takes the libraries of one target");
  }
  return {};
}

}  // namespace

Result<int> RunPackageBuild(const Arguments& arguments) {
  AUG_TRY(CheckUsage(arguments));
  author::Binding binding = AUG_TRY(Binding::Open(arguments.Folder()));
  std::vector<std::string> triples = arguments.All("--target");
  if (triples.empty() && !arguments.Has("--no-build")) triples.emplace_back(abi::CurrentHost().target->triple);
  std::vector<const author::RecipeTarget*> targets;
  targets.reserve(triples.size());
  for (const std::string& triple : triples) targets.push_back(AUG_TRY(binding.recipe.FindTarget(triple)));
  author::StageOptions options{.offline = arguments.Has("--offline")};
  if (std::optional<std::string> folder = arguments.Get("--prebuilt")) options.prebuilt = RealPath(*folder);

  FileLock lock = AUG_TRY(LockBuildFolder(binding));
  AUG_TRY(SettleInputs(binding));
  for (const author::RecipeTarget* target : targets) AUG_TRY(BuildIntoDist(binding, *target, options));
  if (arguments.Has("--record")) {
    AUG_TRY(binding.Record());
    PrintStatus("Recorded", Count(binding.RecordedArtifacts().size(), "archive") + " in aug-package.json");
  }
  return 0;
}

Result<void> EnsureFreshArtifact(const Path& folder, bool offline) {
  if (!pkg::HasRecipe(folder)) return {};
  author::Binding binding = AUG_TRY(Binding::Open(folder));
  const author::RecipeTarget& target = *AUG_TRY(binding.recipe.FindTarget(abi::CurrentHost().target->triple));
  FileLock lock = AUG_TRY(LockBuildFolder(binding));
  AUG_TRY(binding.DigestInputs());
  std::vector<Json> artifacts = binding.CurrentArtifacts();
  const Json* entry = author::FindArtifact(artifacts, target.Id());
  if (entry != nullptr && AUG_TRY(binding.IsInStore(*entry))) return {};
  AUG_TRY(SettleInputs(binding));
  AUG_TRY(BuildArtifact(binding, target, {.offline = offline}));
  return {};
}

}  // namespace august::cli
