// Decides which of the packages' libraries a program is linked with, and checks first what a linker would report
// badly or not at all: it takes the first of two definitions in silence, and knows no package's name.

#pragma once

#include <string>
#include <vector>

#include "compiler/link/link.h"

namespace august::link {

/// Names in the job's library folder, each before those that it needs.
///
/// On Linux these include the libraries that the link libraries need in turn. The program then finds all of them
/// through its own search path, whatever search path each was built with.
Result<std::vector<std::string>> ChooseLibraries(const LinkJob& job);

}  // namespace august::link
