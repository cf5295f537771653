// The shared libraries that every system of a target has, and that an artifact may therefore need without carrying.

#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "abi/target.h"

namespace august::abi {

/// The path by which a Linux program names glibc's dynamic loader.
inline std::string_view SystemLoader(const Target& target) {
  return target.arch == "x64" ? "/lib64/ld-linux-x86-64.so.2" : "/lib/ld-linux-aarch64.so.1";
}

/// `name` is as a binary asks for it: a soname, or on macOS an install name.
inline bool IsSystemLibrary(const Target& target, std::string_view name) {
  if (target.is_macos()) return name.starts_with("/usr/lib/") || name.starts_with("/System/Library/");
  constexpr std::array<std::string_view, 10> kGlibc = {
      "libc.so.6",  "libm.so.6",      "libmvec.so.1", "libdl.so.2",  "libpthread.so.0",
      "librt.so.1", "libresolv.so.2", "libutil.so.1", "libanl.so.1", "libBrokenLocale.so.1"};
  return name.starts_with("ld-linux-") || std::find(kGlibc.begin(), kGlibc.end(), name) != kGlibc.end();
}

/// No system promises these, but a build of one serves whatever was linked against a build with no more symbol
/// versions.
inline bool IsCompilerRuntime(std::string_view name) {
  return name == "libstdc++.so.6" || name == "libgcc_s.so.1";
}

}  // namespace august::abi
