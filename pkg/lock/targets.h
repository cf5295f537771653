// The lock's `native` section:
//
//   {"format": 1,
//    "targets": {"TRIPLE/LIBC": {"target": {...}, "packages": [{"sourcePackage", ..., "artifact"}]}},
//    "toolchain": {"version", "llvm", "hosts": {"linux-x64": {"compilerSha256", "runtimeSha256"}}}}
//
// Teammates on different platforms must write the same lock, so nothing in `targets` depends on the host: there is an
// entry for every target that all native packages serve, naming each package's artifact with the lowest floor.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "abi/target.h"
#include "pkg/lock/lock.h"
#include "support/toolchain.h"

namespace august::pkg {

/// A package with native code. It points into the lock or the project that it came from.
struct NativeSource {
  std::string label;
  std::string digest;
  std::string commit;
  std::string chain;
  const Native* native;
  const Json* native_json;
};

/// The lock's native packages, each `name@version` once.
std::vector<NativeSource> ListNativeSources(const Lock& lock, const Chains& chains);

/// Such as `x86_64-unknown-linux-gnu/glibc`.
std::string TargetKey(const abi::Target& target);

/// Whether the section has an entry for the target that describes exactly these packages.
bool LocksTarget(const Json& section, const abi::Target& target, std::span<const NativeSource> sources);
/// The section with `targets` brought up to date. Entries that still hold, and all other keys, are left as they are.
Json WithTargets(Json section, std::span<const NativeSource> sources);

/// Records the toolchain where the section has none, or none for this host. `replace` forgets another one first.
void RecordToolchain(Json& section, const ToolchainIdentity& toolchain, bool replace);
/// How the recorded toolchain differs from this one; empty if it does not, or if none is recorded.
std::string ToolchainDifference(const Json& section, const ToolchainIdentity& toolchain);

}  // namespace august::pkg
