#include "compiler/syntax/spelling.h"

#include <fmt/core.h>

#include "support/text.h"

namespace august::syntax {

std::string Spell(const Type& type) {
  return fmt::format("{}{}{}{}{}", type.is_own ? "own " : "", type.is_optional ? "optional " : "",
                     type.is_immutable ? "immutable " : "", type.name.text,
                     type.arguments.empty() ? "" : "<" + Spell(type.arguments, ", ") + ">");
}

std::string Spell(const ThinList<Type>& types, std::string_view separator) {
  std::vector<std::string> texts;
  for (const Type& type : types) texts.push_back(Spell(type));
  return Join(texts, separator);
}

std::string Spell(std::span<const Name> names, std::string_view separator) {
  std::vector<std::string> texts;
  for (const Name& name : names) texts.emplace_back(name.text);
  return Join(texts, separator);
}

}  // namespace august::syntax
