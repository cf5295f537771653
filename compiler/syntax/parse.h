// From text to a syntax tree.

#pragma once

#include "compiler/syntax/ast.h"
#include "support/diagnostic.h"

namespace august::syntax {

/// Parses one file of the set, reporting each mistake and going on after it. Endpoints, markup and older spellings are
/// refused here; the reserved names of HTTP types and tags are left to the checker.
///
/// In `main.aug`, `f(x)` alone on a line is a call; elsewhere, a header that just ends declares a function.
File Parse(const SourceSet& sources, uint32_t file, bool is_main, Diagnostics& diagnostics);

}  // namespace august::syntax
