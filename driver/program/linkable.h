// Finds out, before a change to the lock is committed, whether its native packages can stand in one program.
//
// Manifests cannot show that. Two packages may each bundle a `libcodec.so.1` and agree on it, until an upgrade of one
// brings another build. Without this check `add` would succeed, and every build after it would fail.

#pragma once

#include <vector>

#include "pkg/install/installer.h"
#include "pkg/store/store.h"

namespace august::driver {

struct NativeSet {
  std::vector<pkg::WantedArtifact> artifacts;
  /// The index of each in the lock.
  std::vector<size_t> packages;
};

/// A package with no artifact for the target is left out: installing reports that.
NativeSet SelectNatives(const pkg::Lock& lock, const abi::Target& target);

/// Installer::Apply, but if the plan brings a new artifact for the target, only after the checks that a build makes
/// before it links.
Result<void> ApplyIfLinkable(pkg::Installer& installer);

}  // namespace august::driver
