// The formatter: parses a file, and prints its tree again in one layout.
//
// Of the original layout only the comments and single blank lines remain. The result is parsed in turn, and is given
// only if it has the same tree and as many comments, so a mistake in the formatter cannot change a program.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/format/style.h"
#include "support/diagnostic.h"
#include "support/result.h"

namespace august::format {

/// The formatted text of a file; absent after reporting why there is none, such as a syntax error.
std::optional<std::string> Format(const SourceSet& sources, uint32_t file, bool is_main, const Style& style,
                                  Diagnostics& diagnostics);

/// The same for source that a tool has written. `path` is from the source root.
Result<std::string> FormatGenerated(const std::string& path, std::string text, const Style& style);

}  // namespace august::format
