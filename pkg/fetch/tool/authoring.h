// The archives that only authors handle. client.h says what each call promises.

#pragma once

#include "support/files.h"

namespace august::pkg {

Result<void> WriteArchive(const Path& folder, const Path& file);
Result<void> ExtractUpstreamArchive(const Path& file, const Path& folder);

}  // namespace august::pkg
