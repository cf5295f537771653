// Types and names as the source would have them, in the usual spacing.

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/syntax/ast.h"

namespace august::syntax {

std::string Spell(const Type& type);
std::string Spell(const ThinList<Type>& types, std::string_view separator);
std::string Spell(std::span<const Name> names, std::string_view separator);

}  // namespace august::syntax
