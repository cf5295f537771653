#include "compiler/syntax/url_imports.h"

#include "compiler/syntax/lexer.h"
#include "support/text.h"

namespace august::syntax {
namespace {

/// The token that follows the `from` of each import.
std::vector<Token> FindSources(std::string_view source_text) {
  std::vector<Token> sources;
  if (source_text.find("import") == std::string_view::npos) return sources;

  Diagnostics ignored;
  std::vector<Token> tokens = Lex(WithoutByteOrderMark(source_text), 0, ignored).tokens;
  bool in_import = false;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (in_import && tokens[i].Is("from")) sources.push_back(tokens[i + 1]);
    in_import = tokens[i].Is("import") || (in_import && tokens[i].IsWord() && !tokens[i].Is("from"));
  }
  return sources;
}

}  // namespace

std::vector<std::string> UrlImports(std::string_view source_text) {
  std::vector<std::string> urls;
  for (const Token& source : FindSources(source_text)) {
    if (source.kind == TokenKind::kString) urls.push_back(DecodeText(source));
  }
  return urls;
}

std::vector<std::string> NamedImports(std::string_view source_text) {
  std::vector<std::string> names;
  for (const Token& source : FindSources(source_text)) {
    if (source.IsWord()) names.emplace_back(source.text);
  }
  return names;
}

}  // namespace august::syntax
