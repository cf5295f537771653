// The part of YAML that `main.yaml` may use, read into the tree that our other formats are checked on.

#pragma once

#include <string_view>

#include "support/json.h"

namespace august::pkg {

inline constexpr size_t kYamlSizeLimit = size_t{1} << 20;

/// One document of maps, lists and scalars, with no repeated key and no alias. Every scalar becomes a string, so that
/// `1.10` keeps its zero; an absent value is null. A member has the position of its key. Failures are `CONFIG`.
Result<Json> ParseYaml(std::string_view text, const std::string& file);

/// The length of the quoted scalar with which the text begins, or npos if its quote is not closed.
size_t QuotedLength(std::string_view text);

}  // namespace august::pkg
