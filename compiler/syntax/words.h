// The language's keywords, for those who make up August names.

#pragma once

#include <string_view>

namespace august::syntax {

bool IsReserved(std::string_view word);

}  // namespace august::syntax
