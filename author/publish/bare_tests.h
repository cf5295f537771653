// Runs a binding's tests as on a consumer's machine.
//
// A library may read a file that came with the author's system: libmagic its database, or another a plug-in. Every
// other check passes then, and the binding fails for its users. So the tests run once more with the host's files
// hidden.

#pragma once

#include <string>

#include "author/publish/repository.h"

namespace august::author {

/// Tests the package as the tag has it, on the archive that it records. Says so if the kernel cannot hide the files.
Result<void> RunBareTests(const Path& folder, const Repository& repository, const std::string& tag);

}  // namespace august::author
