// How `audit` and `licenses` show a material.

#pragma once

#include "pkg/supply/materials.h"
#include "support/json.h"

namespace august::cli {

inline Json MaterialJson(const pkg::Material& material) {
  constexpr const char* kKinds[] = {"package", "component", "upstream"};
  return Json::Object({{"kind", kKinds[static_cast<size_t>(material.kind)]},
                       {"name", material.name},
                       {"version", material.version},
                       {"purl", material.url.Text()}});
}

}  // namespace august::cli
