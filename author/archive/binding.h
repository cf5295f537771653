// A binding in its author's folder, and the three places where its artifacts are known:
//
//   the overlay      every build of the current inputs on this machine
//   `dist/`          archives that passed all checks, here or elsewhere, and are waiting to be recorded or uploaded
//   the manifest     what `--record` wrote

#pragma once

#include <string>
#include <vector>

#include "author/archive/artifact.h"
#include "author/recipe/recipe.h"
#include "pkg/manifest/manifest.h"
#include "support/file_lock.h"
#include "support/json.h"

namespace august::author {

/// `aug-package.json` as it is on disk, validated, with no overlay.
Result<Json> ReadOwnManifest(const Path& folder);

struct Binding {
  /// Reads the recipe and the manifest. `inputs` stays empty until DigestInputs.
  static Result<Binding> Open(const Path& folder);
  Result<void> DigestInputs();
  /// Keeps other builds of the package waiting.
  Result<FileLock> Lock() const;

  std::string Label() const;
  Path BuildFolder() const { return root / ".aug-build"; }
  Path DistArchive(const RecipeTarget& target) const { return root / "dist" / target.ArchiveName(); }
  std::string Url(const RecipeTarget& target) const;

  /// The manifest's entries, if they were recorded for the current inputs.
  std::vector<Json> RecordedArtifacts() const;
  /// The overlay's entries, if it is of the current inputs, and else the recorded ones.
  std::vector<Json> CurrentArtifacts() const;
  /// The manifest with a `native` block of these entries, validated.
  Result<Json> ManifestWith(std::vector<Json> artifacts) const;

  /// Describes the target's archive in `dist/`. One built from other inputs is `NATIVE_LOCAL_STALE`.
  Result<Json> ReadDistArchive(const RecipeTarget& target) const;
  /// Verifies the archive against its entry, as a consumer would, and adds it to the store.
  Result<void> AddToStore(const Json& entry, const Path& archive) const;
  Result<bool> IsInStore(const Json& entry) const;
  Result<void> SaveOverlay(std::vector<Json> artifacts) const;
  /// Writes into the manifest an entry for each archive in `dist/`. Entries that still hold for other targets stay. It
  /// fails rather than lose a target, unless the author has taken that one out of the recipe.
  Result<void> Record();

  Path root;
  Recipe recipe;
  Json manifest;
  std::string inputs;
};

Result<pkg::Artifact> ParseArtifact(const Json& entry);
/// The entry with this id, or null.
const Json* FindArtifact(const std::vector<Json>& artifacts, const std::string& id);
/// Replaces the entry that has the same id, or adds it.
void PutArtifact(std::vector<Json>& artifacts, Json entry);

}  // namespace august::author
