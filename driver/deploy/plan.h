// Decides where each file of a program's native packages goes, so that the folder can be moved to another machine:
//
//   lib/BASENAME                             each artifact's link libraries and runtime files
//   lib/FOLDER/NAME                          also, a runtime file that lies in a folder beside the library
//   share/august-data/NAME/PATH              the files that its libraries read; see aug_data.h
//   share/august-native/ARCHIVE_SHA256/PATH  its other members: notices, provenance, the file manifest
//
// A process holds one library of each name, so packages that bundle the same library share a build (suppliers.h).

#pragma once

#include <span>
#include <string>
#include <vector>

#include "driver/deploy/suppliers.h"
#include "pkg/store/store.h"

namespace august::driver {

inline constexpr char kLibraryFolder[] = "lib";
inline constexpr char kShareFolder[] = "share";

/// Whether a planned path lies in `lib/`.
bool IsLibraryPath(std::string_view path);

struct PlannedFile {
  /// An index into the artifacts, and the member of that archive.
  size_t artifact;
  std::string member;
  pkg::Member expected;
  /// From the program's folder.
  std::string destination;
};

/// Where an artifact's own code expects one of its runtime files, as a path from `lib/`.
std::string PathBesideLibrary(const pkg::Artifact& artifact, const std::string& member);

struct DeploymentPlan {
  std::vector<PlannedFile> files;
  /// The libraries of which the packages ship different builds.
  std::vector<SharedBuild> shared;
};

/// `entries` are the artifacts' own, in order. Identical files of one name are planned once. Different ones are
/// `NATIVE_CONFLICT`, unless they are libraries and one can serve in place of the others.
Result<DeploymentPlan> PlanDeployment(std::span<const pkg::WantedArtifact> artifacts,
                                      std::span<const pkg::StoreEntry> entries, const Suppliers& suppliers);

}  // namespace august::driver
