// Writing the archives that authors publish. PackFolder in client.h says what is promised.

#pragma once

#include "support/files.h"

namespace august::pkg {

Result<void> WriteArchive(const Path& folder, const Path& file);

}  // namespace august::pkg
