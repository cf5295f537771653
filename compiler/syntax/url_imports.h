// What the package manager needs to know of a source file.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace august::syntax {

/// The quoted sources of its imports, in order. A file with mistakes gives those that can be made out.
std::vector<std::string> UrlImports(std::string_view source_text);
/// The first name of each source that is not quoted: `geo` for `import area from geo.shapes`.
std::vector<std::string> NamedImports(std::string_view source_text);

}  // namespace august::syntax
