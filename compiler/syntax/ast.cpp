#include "compiler/syntax/ast.h"

#include "compiler/syntax/lexer.h"

namespace august::syntax {

std::string Expr::text() const {
  return DecodeText({.text = name.text, .kind = integer != 0 ? TokenKind::kTemplateText : TokenKind::kString});
}

const RareParts& Expr::rare() const {
  static const RareParts kNone;
  return rare_parts ? *rare_parts : kNone;
}

RareParts& Expr::AddRare() {
  if (!rare_parts) rare_parts = std::make_unique<RareParts>();
  return *rare_parts;
}

}  // namespace august::syntax
