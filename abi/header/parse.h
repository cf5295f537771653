// The header reader. Its code is in clang/, the only folder that includes Clang's headers, which are slow to compile.
//
// Flags that come from a real build name their `--target`, and are taken exactly as they are. Any others go on top of
// freestanding C11 or C++17, in which a header that needs no system header can be read for every target on any host.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "abi/header/header.h"
#include "abi/target.h"

namespace august::abi {

/// `kAnnotatedC` makes the macros of aug_annotations.h visible. The others see what a compiler sees.
enum class Language : uint8_t { kC, kAnnotatedC, kCxx };

/// Reads an adapter's header.
Header ParseHeader(const Path& file, const Target& target, const std::vector<std::string>& flags, Language language);

/// Reads a library's headers, each spelled as after `#include`, with their constants. `functions` has only the
/// library's own, each once, and under the name by which C code calls it.
Header ParseLibrary(const std::vector<std::string>& includes, const Target& target,
                    const std::vector<std::string>& flags, Language language);

/// The compiler's errors about a source file.
Report CheckSyntax(const Path& file, const Target& target, const std::vector<std::string>& flags, Language language);

/// Such as `clang version 19.1.7`.
std::string ClangVersion();

}  // namespace august::abi
