// JSON that other people's JavaScript wrote, such as a registry's answer or a `package.json`.

#pragma once

#include <string>

#include "support/json.h"

namespace august {

/// As ParseJson, but half a surrogate pair (`\ud83d`) reads as U+FFFD. JavaScript leaves one when it cuts a text short.
Result<Json> ParseForeignJson(std::string text, const std::string& code, const std::string& file);

}  // namespace august
