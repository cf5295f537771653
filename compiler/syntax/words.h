// The language's words, for those who make up or look for August names.

#pragma once

#include <string_view>

namespace august::syntax {

bool IsReserved(std::string_view word);

constexpr bool IsWordCharacter(char c) {
  return (c >= '0' && c <= '9') || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace august::syntax
