// Unpacking a third party's source release for an author's build. UnpackUpstream in client.h says what is promised.

#pragma once

#include "support/files.h"

namespace august::pkg {

Result<void> ExtractUpstreamArchive(const Path& file, const Path& folder);

}  // namespace august::pkg
