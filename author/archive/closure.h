// Makes a folder of ELF libraries self-contained: every library that one of them needs is either part of glibc or lies
// in the folder under its soname, and each finds the others beside itself.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::author {

struct BundledLibrary {
  /// Its name in the folder.
  std::string name;
  /// The file that it is a copy of, under the name by which it was found.
  Path origin;
};

/// Is told of each library once it has been copied, and before it is patched.
using OnCopy = std::function<Result<void>(const BundledLibrary&)>;

/// Copies in what `folder/adapter` needs, directly or not, from the first of `search_paths` that has it. Then gives
/// `$ORIGIN` as a search path to each copy that has a wrong one. The originals are never touched.
Result<std::vector<BundledLibrary>> CollectClosure(const Path& folder, const std::string& adapter,
                                                   const abi::Target& target, const std::vector<Path>& search_paths,
                                                   const OnCopy& on_copy);

/// Loads `folder/adapter`, which must be for the host, in a child process. Fails if the loader refuses a library or
/// cannot bind a symbol, as after a patch that went wrong or a library that the link line left out.
Result<void> LoadTest(const Path& folder, const std::string& adapter);

}  // namespace august::author
