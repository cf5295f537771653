// Makes a folder of ELF libraries self-contained: every library that one of them needs is part of glibc, comes from
// another package, or lies in the folder under its soname; and each finds the others beside itself.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "author/compile/job.h"

namespace august::author {

struct BundledLibrary {
  /// Its name in the folder.
  std::string name;
  /// The file that it is a copy of, under the name by which it was found.
  Path origin;
};

/// Is told of each library once it has been copied, and before it is patched.
using OnCopy = std::function<Result<void>(const BundledLibrary&)>;

struct Closure {
  std::vector<BundledLibrary> bundled;
  /// Those of the job's suppliers that it needs.
  Suppliers supplied;
};

/// Copies in beside the adapter what it needs, directly or not, from the first of `search_paths` that has it. Then
/// gives
/// `$ORIGIN` as a search path to each copy that has a wrong one. The originals are never touched.
Result<Closure> CollectClosure(const Job& job, const std::vector<Path>& search_paths, const OnCopy& on_copy);

/// Loads the adapter, which must be for the host, in a child process. Fails if the loader refuses a library or cannot
/// bind a symbol, as after a patch that went wrong or a library that the link line left out.
Result<void> LoadTest(const Job& job);

}  // namespace august::author
