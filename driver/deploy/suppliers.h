// Chooses between different builds of one library. A process holds only one `libz.so.1`, however many packages
// bundle it:
//
//   png@1.0.0   lib/libz.so.1   zlib 1:1.2.13-1
//   pdf@2.1.0   lib/libz.so.1   zlib 1:1.2.13-1+deb12u1      <- the supplier
//
// The supplier is the package that `suppliers` in `main.yaml` names; failing that, for the C++ runtime the one with all
// the others' symbol versions; and otherwise the one whose component has the later version. That it defines all that
// the others need is for the linker's checks to show.

#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "pkg/manifest/manifest.h"
#include "pkg/store/store.h"

namespace august::driver {

/// Package names, by the file name of a library.
using Suppliers = std::map<std::string, std::string>;

/// One package's copy of a library.
struct LibraryBuild {
  const pkg::WantedArtifact* package;
  const pkg::StoreEntry* entry;
  std::string member;
  std::string sha256;
};

struct SharedBuild {
  /// A component of a package whose build is not used, and the supplier's that stands in for it.
  struct Substitution {
    pkg::Component replaced;
    pkg::Component used;
  };
  struct Receiver {
    std::string package;
    std::vector<Substitution> components;
  };

  std::string library;
  /// An index into the builds, and that package's label.
  size_t chosen = 0;
  std::string supplier;
  std::vector<Receiver> receivers;
};

/// `builds` are not all the same. Fails with `NATIVE_CONFLICT` if nothing decides between them.
Result<SharedBuild> ChooseSupplier(const std::string& library, std::span<const LibraryBuild> builds,
                                   const Suppliers& suppliers);

/// A misspelt entry would leave the choice to us in silence, so each must name a library of that package.
Result<void> CheckSuppliers(const Suppliers& suppliers, std::span<const pkg::WantedArtifact> artifacts);

/// Installing lets a required component have two versions if the packages may turn out to share one build of it.
/// This fails unless they did.
Result<void> CheckComponentsAreOne(std::span<const pkg::WantedArtifact> artifacts, std::span<const SharedBuild> shared);

}  // namespace august::driver
