// Which of a package's artifacts a target gets.

#include <fmt/core.h>

#include "pkg/manifest/manifest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

bool HasUsableCxxRuntime(const Artifact& artifact) {
  if (artifact.cxx_runtime.empty()) return true;
  return artifact.target->is_macos()
             ? artifact.cxx_runtime == "system-libc++" && artifact.cxx_abi == "apple-libc++"
             : artifact.cxx_runtime == "bundled-libstdc++" && artifact.cxx_abi == "itanium-cxx11";
}

std::string_view SystemName(const abi::Target& target) {
  return target.is_macos() ? "macOS" : target.libc;
}

std::string Describe(const Artifact& artifact) {
  const abi::Target& target = *artifact.target;
  std::string text(target.triple);
  if (!artifact.floor.empty()) text += fmt::format(", {} {} or later", SystemName(target), artifact.floor);
  if (artifact.cpu_baseline != target.cpu_baseline) text += ", for the processor " + artifact.cpu_baseline;
  if (!HasUsableCxxRuntime(artifact)) text += ", with the C++ runtime " + artifact.cxx_runtime;
  return text;
}

}  // namespace

bool Suits(const Artifact& artifact, const abi::Target& target) {
  return artifact.target->triple == target.triple && artifact.cpu_baseline == target.cpu_baseline &&
         HasUsableCxxRuntime(artifact);
}

const Artifact* WidestArtifact(const Native& native, const abi::Target& target) {
  const Artifact* widest = nullptr;
  for (const Artifact& artifact : native.artifacts) {
    if (!Suits(artifact, target)) continue;
    if (widest == nullptr || CompareDotted(artifact.floor, widest->floor) < 0) widest = &artifact;
  }
  return widest;
}

Result<const Artifact*> SelectArtifact(const Native& native, const abi::Target& target, const abi::Host& host) {
  const Artifact* best = WidestArtifact(native, target);
  if (best == nullptr) {
    std::string offered = "it has artifacts for";
    for (const Artifact& artifact : native.artifacts) offered += "\n" + Describe(artifact);
    return Error("NATIVE_TARGET", fmt::format("there is no artifact for {}", target.triple))
        .Cause(offered)
        .Help("choose a release that has one, or ask the package's author; installing never builds from source")
        .Help(fmt::format("to build it yourself, run `august-pkg edit ALIAS`, and in that folder "
                          "`august-pkg package build --target {}`",
                          target.triple));
  }
  if (target.triple != host.target->triple) return best;
  if (CompareDotted(best->floor, host.version) > 0) {
    return Error("NATIVE_TARGET", fmt::format("its artifact needs {} {}, and this system has {}", SystemName(target),
                                              best->floor, host.version))
        .Help("use a newer system, or a release of the package that was built for an older one");
  }
  for (const Artifact& artifact : native.artifacts) {
    bool runs_here = Suits(artifact, target) && CompareDotted(artifact.floor, host.version) <= 0;
    if (runs_here && CompareDotted(artifact.floor, best->floor) > 0) best = &artifact;
  }
  return best;
}

}  // namespace august::pkg
