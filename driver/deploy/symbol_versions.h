// The symbol versions that an ELF library defines, such as `GLIBCXX_3.4.30`.

#pragma once

#include <set>
#include <string>
#include <string_view>

namespace august::driver {

/// Empty if the bytes are not a sound 64-bit little-endian ELF file, or define no versions.
std::set<std::string> DefinedSymbolVersions(std::string_view library);

}  // namespace august::driver
