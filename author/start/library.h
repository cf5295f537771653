// `package init --from`: what a new package must know about the library that it is to bind.
//
// An installed library stays where it is, and the recipe gets its flags. One that lies in the author's own folders is
// copied into `native/`, since a build sees nothing else:
//
//   --from lib/include/geo.h --source lib/src/geo.c -- -Ilib/include
//
// copies `include/geo.h`, `src/geo.c` and whatever those include from there, and gives `-I{native}/include`.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::author {

struct LibraryOptions {
  /// Each a path, or a name as in `#include <...>`.
  std::vector<std::string> headers;
  std::vector<std::string> sources;
  std::vector<std::string> pkg_config;
  /// For Clang, as the compiler and as the linker.
  std::vector<std::string> flags;
  bool is_cxx = false;
};

/// Copies the library's files below `native`, and returns the text for each `@WORD@` of the starter.
Result<std::map<std::string, std::string>> TakeInLibrary(const LibraryOptions& options, const Path& native);

}  // namespace august::author
