// A bundle: a folder with a release build, its `lib/` and `share/`, and `bundle.json`, which lists every other
// file with its digest. The list shows damage in transit; it is no signature.

#pragma once

#include <set>
#include <string>

#include "abi/target.h"
#include "support/json.h"
#include "support/toolchain.h"

namespace august::driver {

inline constexpr char kBundleManifest[] = "bundle.json";

struct BundleOrigin {
  /// The program's name in the folder.
  std::string executable;
  /// The language level.
  std::string level;
  const abi::Target* target = nullptr;
  /// The oldest glibc or macOS on which the runtime and every artifact run.
  std::string floor;
  std::string source_revision;
  ToolchainIdentity toolchain;
  /// The digests of the native archives.
  std::set<std::string> artifacts;
};

/// Sets the permissions of a finished folder's files, and writes and returns its manifest.
Result<Json> SealBundle(const Path& folder, const BundleOrigin& origin);

/// Returns the manifest if the folder holds exactly what that lists. Fails with `BUNDLE_INTEGRITY`.
Result<Json> VerifyBundle(const Path& folder);

}  // namespace august::driver
