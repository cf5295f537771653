// From a staged `lib/` to an archive, and from an archive to its entry in the manifest.
//
// An archive carries all of its own entry but the address, digest and sizes, in `provenance.json`. So an archive is
// all that a build machine has to hand over. Nothing in it names a version or a commit of the package.

#pragma once

#include <string>
#include <vector>

#include "author/archive/debug.h"
#include "author/compile/job.h"
#include "support/json.h"

namespace august::author {

/// How the staged libraries came to be.
struct Provenance {
  /// The digest of the native inputs.
  std::string inputs;
  /// Empty for libraries that were compiled elsewhere.
  std::optional<BuildTools> tools;
  /// Their `notices` are members of the archive.
  std::vector<RecipeComponent> components;
  Suppliers supplied;
  std::optional<DebugArchive> debug;
};

/// Adds `runtime-files.json`, `provenance.json` and last `files.json` to the stage.
Result<void> DescribeStage(const Job& job, const Provenance& provenance);

struct PackedArtifact {
  /// The digest of the native inputs that it was built from.
  std::string inputs;
  /// For `native.artifacts`.
  Json entry;
  /// Its name is empty if there is none.
  DebugArchive debug;
};

/// The entry for an archive whose members lie in `members`, to be published at `url`.
Result<PackedArtifact> DescribeArchive(const Path& archive, const Path& members, const std::string& url);

/// The same for an archive alone, which is unpacked below `scratch` for the purpose.
Result<PackedArtifact> InspectArchive(const Path& archive, const Path& scratch, const std::string& url);

}  // namespace august::author
