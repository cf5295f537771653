#include "support/toml.h"

#include <fmt/core.h>

#include <algorithm>

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace august {
namespace {

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
constexpr ptrdiff_t kDotLimit = 4096;

class Converter {
 public:
  Converter(const std::string& code, const std::string& file) : code_(code), file_(file) {}

  Error Fault(const toml::source_position& place, std::string cause) const {
    return Error(code_, fmt::format("`{}` is invalid", file_))
        .At(place ? fmt::format("{}:{}:{}", file_, place.line, place.column) : file_)
        .Cause(std::move(cause))
        .Help("correct the file; it must be TOML 1.0");
  }

  Result<Json> Convert(const toml::node& node, size_t depth) const {
    const toml::source_position& place = node.source().begin;
    if (depth > kJsonDepthLimit) return Fault(place, fmt::format("it nests more than {} deep", kJsonDepthLimit));
    Json value = AUG_TRY(ValueOf(node, depth));
    value.line = place.line;
    value.column = place.column;
    return value;
  }

 private:
  Result<Json> ValueOf(const toml::node& node, size_t depth) const {
    if (const toml::table* table = node.as_table()) {
      Json object = Json::Object();
      for (const auto& [key, member] : *table) {
        object.members().emplace_back(key.str(), AUG_TRY(Convert(member, depth + 1)));
      }
      return object;
    }
    if (const toml::array* array = node.as_array()) {
      Json items = Json::Array();
      for (const toml::node& item : *array) items.Append(AUG_TRY(Convert(item, depth + 1)));
      return items;
    }
    if (const auto* text = node.as_string()) return Json(text->get());
    if (const auto* integer = node.as_integer()) return Json(integer->get());
    if (const auto* number = node.as_floating_point()) return Json(number->get());
    if (const auto* flag = node.as_boolean()) return Json(flag->get());
    return Fault(node.source().begin, "no key takes a date or a time; put text in quotes");
  }

  const std::string& code_;
  const std::string& file_;
};

}  // namespace

Result<Json> ParseToml(std::string_view text, const std::string& code, const std::string& file) {
  Converter converter(code, file);
  if (text.size() > kTomlSizeLimit) {
    return converter.Fault({}, fmt::format("it is larger than {} KiB", kTomlSizeLimit >> 10));
  }
  if (std::count(text.begin(), text.end(), '.') > kDotLimit) {
    return converter.Fault({}, fmt::format("it has more than {} dots", kDotLimit));
  }
  toml::parse_result parsed = toml::parse(text);
  if (!parsed) return converter.Fault(parsed.error().source().begin, std::string(parsed.error().description()));
  return converter.Convert(parsed.table(), 0);
}

}  // namespace august
