#include "compiler/format/format.h"

#include <utility>

#include "compiler/format/fingerprint.h"
#include "compiler/format/printer.h"
#include "compiler/syntax/parse.h"

namespace august::format {

std::optional<std::string> Format(const SourceSet& sources, uint32_t file, bool is_main, const Style& style,
                                  Diagnostics& diagnostics) {
  const syntax::File tree = syntax::Parse(sources, file, is_main, diagnostics);
  if (tree.has_errors) return std::nullopt;
  std::string text = Printer(sources[file].text, tree, style).Print();

  SourceSet result;
  Diagnostics ignored;
  const syntax::File again = syntax::Parse(result, result.Add({}, text), is_main, ignored);
  if (!again.has_errors && again.comments.size() == tree.comments.size() && Fingerprint(again) == Fingerprint(tree))
    return text;

  diagnostics.Error({file}, "FORMAT", "formatting this file would change what it means, so it is left as it is")
      .Help("this is a fault in august-pkg; please report it with the file");
  return std::nullopt;
}

Result<std::string> FormatGenerated(const std::string& path, std::string text, const Style& style) {
  SourceSet sources;
  Diagnostics diagnostics;
  std::optional<std::string> formatted =
      Format(sources, sources.Add(path, std::move(text)), path == "main.aug", style, diagnostics);
  if (formatted) return std::move(*formatted);
  return Error("FORMAT", "the generated `" + path + "` is not valid August").Cause(diagnostics.Render(sources));
}

}  // namespace august::format
