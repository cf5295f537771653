// Any bytes as a source file. The parser must end, and whatever it finds must be fit to print.

#include <cstdint>

#include "compiler/syntax/parse.h"
#include "compiler/syntax/url_imports.h"
#include "support/json.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  august::SourceSet sources;
  const uint32_t file = sources.Add("input.aug", std::string(text));
  august::Diagnostics diagnostics;
  august::syntax::Parse(sources, file, /*is_main=*/size % 2 == 0, diagnostics);
  diagnostics.Render(sources);
  diagnostics.ToJson(sources).Pretty();
  august::syntax::UrlImports(text);
  return 0;
}
