#include "author/archive/binding.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/descriptor.h"
#include "pkg/manifest/manifest.h"
#include "pkg/project/overlay.h"
#include "pkg/settings/settings.h"
#include "pkg/sources/source_tree.h"
#include "pkg/store/store.h"
#include "support/digest.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::author {
namespace {

/// Fails if the manifest has a target that the new entries lack.
Result<void> RequireNoTargetLost(const Binding& binding, const std::vector<Json>& artifacts) {
  for (const Json& recorded : binding.manifest["native"]["artifacts"].items()) {
    const Json& triple = recorded["target"]["triple"];
    if (std::ranges::any_of(artifacts, [&](const Json& entry) { return entry["target"]["triple"] == triple; }))
      continue;

    Error error = Error("NATIVE_LOCAL", fmt::format("recording would drop `{}` from the manifest", triple.string()))
                      .Cause("`dist/` has no archive of the current native inputs for it");
    const abi::Target* platform = abi::FindTarget(triple.string());
    if (!platform->supported()) {
      return std::move(error).Help(
          "a recipe cannot build that target; to give it up, delete its entry in the manifest");
    }
    if (std::ranges::count(binding.recipe.targets, platform, &RecipeTarget::platform) > 0) {
      return std::move(error).Help(
          fmt::format("run `august-pkg package build --record --target {}`, or take the target out of the recipe",
                      triple.string()));
    }
  }
  return {};
}

}  // namespace

Result<Json> ReadOwnManifest(const Path& folder) {
  Path file = (folder / pkg::kManifestName).lexically_normal();
  if (!IsFile(file)) {
    return Error("PACKAGE", fmt::format("there is no `{}`", file.string()))
        .Help("name a package's folder, or start one with `august-pkg package init DIR`");
  }

  Json manifest = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "PACKAGE", file));
  AUG_TRY(pkg::ParseManifest(manifest, file));
  return manifest;
}

Result<Binding> Binding::Open(const Path& folder) {
  Binding binding{.root = RealPath(folder)};
  binding.recipe = AUG_TRY(ReadRecipe(folder));
  binding.manifest = AUG_TRY(ReadOwnManifest(folder));
  return binding;
}

Result<void> Binding::DigestInputs() {
  inputs = AUG_TRY(pkg::DigestNativeInputs(root));
  return {};
}

Result<FileLock> Binding::Lock() const {
  return FileLock::Acquire(BuildFolder() / "native.lock", FileLock::Mode::kExclusive, "another build of this package");
}

std::string Binding::Label() const {
  return manifest["name"].string() + "@" + manifest["version"].string();
}

std::string Binding::Url(const RecipeTarget& target) const {
  return recipe.ArtifactUrl(target, manifest["version"].string());
}

std::vector<Json> Binding::RecordedArtifacts() const {
  if (manifest["nativeInputs"].string() != inputs) return {};
  return manifest["native"]["artifacts"].items();
}

std::vector<Json> Binding::CurrentArtifacts() const {
  const std::optional<Json> overlay = pkg::ReadOverlay(root, inputs);
  return overlay ? (*overlay)["artifacts"].items() : RecordedArtifacts();
}

Result<Json> Binding::ManifestWith(std::vector<Json> artifacts) const {
  std::sort(artifacts.begin(), artifacts.end(),
            [](const Json& left, const Json& right) { return left["id"].string() < right["id"].string(); });

  std::string revision = recipe.upstream_revision;
  if (revision.empty()) revision = recipe.sources.empty() ? inputs : recipe.sources[0].sha256;
  const abi::Profile profile = AUG_TRY(abi::ReadDescriptor(root / abi::kDescriptorFile)).profile;
  std::string descriptor_digest = AUG_TRY(Sha256OfFile(root / abi::kDescriptorFile));
  Json upstream = Json::Object(
      {{"repository", recipe.upstream_repository}, {"version", recipe.upstream_version}, {"sourceRevision", revision}});

  Json result = manifest;
  pkg::SetNative(result, inputs,
                 Json::Object({{"profile", abi::ProfileName(profile)},
                               {"bindings", abi::kDescriptorFile},
                               {"bindingsSha256", descriptor_digest},
                               {"upstream", upstream},
                               {"artifacts", Json::Array(std::move(artifacts))}}));
  AUG_TRY(pkg::ParseManifest(result, pkg::kManifestName));
  return result;
}

Result<Json> Binding::ReadDistArchive(const RecipeTarget& target) const {
  Path archive = DistArchive(target);
  // An archive that is already known need not be unpacked, which matters for a large one.
  std::vector<Json> known = CurrentArtifacts();
  const Json* built = FindArtifact(known, target.Id());
  if (built != nullptr && (*built)["sha256"].string() == AUG_TRY(Sha256OfFile(archive))) {
    Json entry = *built;
    entry.Set("url", Url(target));
    return entry;
  }

  Result<PackedArtifact> inspected = InspectArchive(archive, BuildFolder(), Url(target));
  if (!inspected) return inspected.TakeError().Context(fmt::format("cannot read `dist/{}`", target.ArchiveName()));
  const PackedArtifact& packed = *inspected;

  std::string help = fmt::format("run `august-pkg package build --target {}`, here or on a machine that can build it",
                                 target.platform->triple);
  if (packed.entry["id"].string() != target.Id()) {
    return Error("NATIVE_LOCAL", fmt::format("`dist/{}` was built for another target", target.ArchiveName()))
        .Help(help);
  }
  if (packed.inputs != inputs) {
    return Error("NATIVE_LOCAL_STALE",
                 fmt::format("`dist/{}` was built from other native inputs", target.ArchiveName()))
        .Cause(fmt::format("the digests differ\narchive: {}\nfolder:  {}", Printable(packed.inputs), inputs))
        .Help(help);
  }
  return packed.entry;
}

Result<void> Binding::AddToStore(const Json& entry, const Path& archive) const {
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  pkg::Artifact artifact = AUG_TRY(ParseArtifact(entry));
  AUG_TRY(pkg::Store(settings, root).Add({Label(), &artifact}, archive));
  return {};
}

Result<bool> Binding::IsInStore(const Json& entry) const {
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  return pkg::Store(settings, root).Has(AUG_TRY(ParseArtifact(entry)));
}

Result<void> Binding::SaveOverlay(std::vector<Json> artifacts) const {
  return pkg::WriteOverlay(root, inputs, AUG_TRY(ManifestWith(std::move(artifacts)))["native"]);
}

Result<void> Binding::Record() {
  std::vector<Json> artifacts = RecordedArtifacts();
  for (const RecipeTarget& target : recipe.targets) {
    if (!IsFile(DistArchive(target))) continue;
    Json entry = AUG_TRY(ReadDistArchive(target));
    if (!AUG_TRY(IsInStore(entry))) AUG_TRY(AddToStore(entry, DistArchive(target)));
    PutArtifact(artifacts, std::move(entry));
  }

  if (artifacts.empty()) {
    return Error("NATIVE_LOCAL", "there is no archive to record")
        .Help("run `august-pkg package build`, or copy archives from other machines into `dist/`");
  }
  AUG_TRY(RequireNoTargetLost(*this, artifacts));

  manifest = AUG_TRY(ManifestWith(artifacts));
  AUG_TRY(SaveOverlay(artifacts));
  return ReplaceFile(root / pkg::kManifestName, manifest.Pretty(), Durability::kSynced);
}

Result<pkg::Artifact> ParseArtifact(const Json& entry) {
  JsonReader reader(entry, "NATIVE_ABI", "provenance.json", "build the archive again with `august-pkg package build`");
  pkg::Artifact artifact = pkg::ReadArtifact(reader.Root());
  AUG_TRY(reader.Finish());
  return artifact;
}

const Json* FindArtifact(const std::vector<Json>& artifacts, const std::string& id) {
  auto found = std::ranges::find_if(artifacts, [&](const Json& entry) { return entry["id"].string() == id; });
  return found == artifacts.end() ? nullptr : &*found;
}

void PutArtifact(std::vector<Json>& artifacts, Json entry) {
  std::erase_if(artifacts, [&](const Json& other) { return other["id"] == entry["id"]; });
  artifacts.push_back(std::move(entry));
}

}  // namespace august::author
