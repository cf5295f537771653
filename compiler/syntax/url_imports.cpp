#include "compiler/syntax/url_imports.h"

#include "compiler/syntax/lexer.h"
#include "support/text.h"

namespace august::syntax {

std::vector<std::string> UrlImports(std::string_view source_text) {
  std::vector<std::string> urls;
  if (source_text.find("import") == std::string_view::npos) return urls;
  Diagnostics ignored;
  std::vector<Token> tokens = Lex(WithoutByteOrderMark(source_text), 0, ignored).tokens;
  bool in_import = false;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (in_import && tokens[i].Is("from") && tokens[i + 1].kind == TokenKind::kString) {
      urls.push_back(DecodeText(tokens[i + 1]));
    }
    in_import = tokens[i].Is("import") || (in_import && tokens[i].IsWord() && !tokens[i].Is("from"));
  }
  return urls;
}

}  // namespace august::syntax
