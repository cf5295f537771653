// Reads the packages' libraries, and checks what a linker would report badly or not at all: it knows no package's
// name, and leaves a missing library for the program's user to find.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "compiler/link/library.h"
#include "compiler/link/link.h"

namespace august::link {

struct Inputs {
  /// By name in the job's library folder.
  std::map<std::string, Library> libraries;
  /// The archives, and then each shared library before those that it needs.
  std::vector<std::string> order;
};

/// On Linux the inputs include the libraries that the link libraries need in turn. The program then finds all of them
/// through its own search path, whatever search path each was built with.
Result<Inputs> ReadInputs(const LinkJob& job);

}  // namespace august::link
