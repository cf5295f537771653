// What a syntax tree says, apart from how it is laid out.

#pragma once

#include <string>

#include "compiler/syntax/ast.h"

namespace august::format {

/// Equal for two files exactly if they differ only in positions, comments, `pass` and the spelling of literals.
std::string Fingerprint(const syntax::File& file);

}  // namespace august::format
