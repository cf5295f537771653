// SPDX licence expressions: `MIT`, `MIT OR Apache-2.0`, `(GPL-3.0-or-later WITH GCC-exception-3.1) AND Zlib`.
//
// Only their form is known here, not SPDX's list of names, which grows several times a year.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace august::pkg {

bool IsLicenseExpression(std::string_view text);

/// Whether one can comply with the expression by using only the allowed licences. Case does not matter. Allowing `X`
/// also allows `X+` and `X WITH` any exception, which only give more rights. False for text that is no expression.
bool IsLicenseAllowed(std::string_view expression, const std::vector<std::string>& allowed);

}  // namespace august::pkg
