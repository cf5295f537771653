// What an ELF library needs and nothing supplies. Its linker lets that pass, since the program might.

#pragma once

#include <string>
#include <vector>

#include "abi/target.h"
#include "support/files.h"

namespace august::abi {

/// The symbols that neither glibc nor a library that this one names defines. Those are looked for in `folders`.
Result<std::vector<std::string>> FindUnresolved(const Path& library, const Target& target,
                                                const std::vector<std::string>& folders);

}  // namespace august::abi
