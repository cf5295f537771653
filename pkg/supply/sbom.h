// The bill of materials in CycloneDX 1.6.

#pragma once

#include <map>
#include <string>

#include "pkg/supply/materials.h"

namespace august::pkg {

/// It has no time, and its serial number comes from its contents, so one lock always gives the same bytes.
Json BillOfMaterials(const Materials& materials, const std::map<std::string, std::string>& properties);

}  // namespace august::pkg
