// Any bytes as `aug-package.json`. What the reader accepts must be safe to select from, and name no path that leads
// out of an archive.

#include <cstdint>

#include "pkg/manifest/manifest.h"
#include "pkg/sources/request.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace pkg = august::pkg;
  august::Result<august::Json> json = august::ParseJson({reinterpret_cast<const char*>(data), size}, "PACKAGE", "");
  if (!json) return 0;
  august::Result<pkg::Manifest> manifest = pkg::ParseManifest(*json, "");
  if (!manifest) return 0;

  static_cast<void>(pkg::CheckCompilerRequirement(manifest->compiler));
  for (const auto& [alias, request] : (*json)["dependencies"].members()) {
    static_cast<void>(pkg::ParseRequest(request.string()));
  }
  std::optional<pkg::Native>& native = manifest->native;
  if (!native) return 0;
  for (const august::abi::Target& target : august::abi::AllTargets()) {
    august::Result<const pkg::Artifact*> artifact = pkg::SelectArtifact(*native, target);
    if (!artifact) continue;
    if ((*artifact)->target != &target) august::Panic("selected another target's artifact");
    for (const std::string& path : (*artifact)->libraries) {
      if (path.starts_with('/') || ("/" + path).find("/..") != std::string::npos) august::Panic("accepted " + path);
    }
  }
  return 0;
}
