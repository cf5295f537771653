#include "abi/target.h"

#include <fmt/core.h>

#include "support/text.h"

namespace august::abi {
namespace {

constexpr Target kTargets[] = {
    {"x86_64-unknown-linux-gnu", "linux", "x64", "glibc", "x86-64", "2.36"},
    {"aarch64-unknown-linux-gnu", "linux", "arm64", "glibc", "armv8-a", "2.36"},
    {"aarch64-apple-darwin", "macos", "arm64", "libSystem", "armv8-a", "14.0"},
    {"x86_64-apple-darwin", "macos", "x64", "libSystem", "x86-64", ""},
    {"x86_64-unknown-linux-musl", "linux", "x64", "musl", "x86-64", ""},
    {"aarch64-unknown-linux-musl", "linux", "arm64", "musl", "armv8-a", ""},
    {"x86_64-pc-windows-msvc", "windows", "x64", "ucrt", "x86-64", ""},
    {"aarch64-pc-windows-msvc", "windows", "arm64", "ucrt", "armv8-a", ""},
};

}  // namespace

std::span<const Target> AllTargets() {
  return kTargets;
}

const Target* FindTarget(std::string_view triple) {
  for (const Target& target : kTargets) {
    if (target.triple == triple) return &target;
  }
  return nullptr;
}

Result<const Target*> RequireSupportedTarget(std::string_view triple) {
  const Target* target = FindTarget(triple);
  if (target != nullptr && target->supported()) return target;

  std::vector<std::string> supported;
  for (const Target& candidate : kTargets) {
    if (candidate.supported()) supported.push_back(fmt::format("`{}`", candidate.triple));
  }
  return Error("NATIVE_TARGET", fmt::format("`{}` is not a supported target", triple))
      .Cause(target != nullptr
                 ? fmt::format("there is no runtime for {} on {} with {}", target->os, target->arch, target->libc)
                 : "the triple is not known")
      .Help("the targets are " + Join(supported, ", "));
}

}  // namespace august::abi
