// Reads the tag of something that was built, without loading it.

#pragma once

#include "support/files.h"
#include "support/json.h"

namespace august::driver {

/// The tag's fields by name, and under `thisToolchain` whether this one made the file. Fails with `ARTIFACT`.
Result<Json> InspectOutput(const Path& file);

}  // namespace august::driver
