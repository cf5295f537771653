// Any bytes as an OSV record, a package URL and a licence expression, all of which come from other people.

#include <cstdint>

#include "pkg/supply/judge.h"
#include "pkg/supply/spdx.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  namespace pkg = august::pkg;
  std::string text(reinterpret_cast<const char*>(data), size);
  pkg::IsLicenseExpression(text);
  if (std::optional<pkg::PackageUrl> url = pkg::PackageUrl::Parse(text)) url->Text();

  august::Result<pkg::Advisory> advisory = pkg::ParseAdvisory(text, "record.json");
  if (!advisory) return 0;

  pkg::Settings settings;
  pkg::Material crate{.kind = pkg::Material::Kind::kComponent, .url = {"cargo", "a", "1.0.0"}};
  pkg::Judge(settings, /*offline=*/true).Weigh(*advisory, crate);
  return 0;
}
