// TOML files, read into JSON values so that json_reader.h checks them and reports their lines and columns.

#pragma once

#include <string>
#include <string_view>

#include "support/json.h"

namespace august {

inline constexpr size_t kTomlSizeLimit = size_t{1} << 20;

/// Parses a document; tables come out sorted by key. Dates and times are refused, as no format of ours has them.
/// A failure has the given code, and its place in `file`.
Result<Json> ParseToml(std::string_view text, const std::string& code, const std::string& file);

}  // namespace august
