// The platforms that manifests can name, and the one that we run on.

#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/result.h"

namespace august::abi {

/// A row of the table of platforms, in the words that manifests and locks use.
struct Target {
  bool is_macos() const { return os == "macos"; }
  /// Whether we compile for it. Packages may carry artifacts for others.
  bool supported() const { return !floor.empty(); }

  std::string_view triple;
  /// `linux`, `macos` or `windows`.
  std::string_view os;
  /// `x64` or `arm64`.
  std::string_view arch;
  /// `glibc`, `musl`, `libSystem` or `ucrt`.
  std::string_view libc;
  /// `x86-64` or `armv8-a`.
  std::string_view cpu_baseline;
  /// The oldest glibc or macOS that our programs run on.
  std::string_view floor;
};

std::span<const Target> AllTargets();
/// Null for an unknown triple.
const Target* FindTarget(std::string_view triple);
/// A target that we compile for; anything else is `NATIVE_TARGET`.
Result<const Target*> RequireSupportedTarget(std::string_view triple);

struct Host {
  /// Never null, but not always supported: the host may have musl.
  const Target* target;
  /// Its version of glibc or macOS.
  std::string version;
};

const Host& CurrentHost();

}  // namespace august::abi
