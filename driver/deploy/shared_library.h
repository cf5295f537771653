// What an ELF shared library says about itself.

#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::driver {

struct SharedLibrary {
  /// The platform that it was compiled for.
  std::string triple;
  /// The libraries that it asks for, and the folders where it has them looked for.
  std::vector<std::string> needed;
  std::vector<std::string> search_path;
  /// The symbol versions that it defines, such as `GLIBCXX_3.4.30`.
  std::set<std::string> versions;
  /// The room that its thread-local variables take in each thread, with their alignment.
  uint64_t thread_local_bytes = 0;
};

/// Fails with `NATIVE_ABI` if the file is not a sound shared library for Linux on one of our machines.
Result<SharedLibrary> ReadSharedLibrary(const Path& path);

}  // namespace august::driver
