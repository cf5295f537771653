#include "support/json_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace august {
namespace {

/// The value as a message shows it.
std::string Excerpt(const Json& value) {
  constexpr size_t kLongest = 100;
  if (value.is_array()) return "an array";
  if (value.is_object()) return "an object";
  std::string text = value.Compact();
  return text.size() > kLongest ? text.substr(0, kLongest) + "..." : text;
}

std::string MemberPath(const std::string& parent, std::string_view key) {
  if (parent.empty()) return std::string(key);

  std::string path;
  path.reserve(parent.size() + 1 + key.size());
  path.append(parent).append(".").append(key);
  return path;
}

}  // namespace

JsonField::JsonField(JsonReader* reader, const Json* value, bool present, std::string path, std::string key)
    : reader_(reader), value_(value), present_(present), path_(std::move(path)), key_(std::move(key)) {}

void JsonField::Fail(std::string_view problem) const {
  if (reader_->failed()) return;
  const std::string& file = reader_->file_;
  reader_->error_ = Error(reader_->code_, fmt::format("`{}` is invalid", file))
                        .At(value_->line == 0 ? file : fmt::format("{}:{}:{}", file, value_->line, value_->column))
                        .Cause(path_.empty() ? fmt::format("it {}", problem) : fmt::format("`{}` {}", path_, problem))
                        .Help(reader_->help_);
}

bool JsonField::Expect(Json::Kind kind, std::string_view description) const {
  if (!present_) {
    Fail("is missing");
  } else if (value_->kind() != kind) {
    Fail(fmt::format("must be {}, not {}", description, Excerpt(*value_)));
  }
  return !reader_->failed();
}

JsonField JsonField::operator[](std::string_view key) const {
  const Json* member = Expect(Json::Kind::kObject, "an object") ? value_->Find(key) : nullptr;
  return {reader_, member != nullptr ? member : value_, member != nullptr, MemberPath(path_, key)};
}

JsonField JsonField::Object(std::initializer_list<std::string_view> keys) const {
  if (!Expect(Json::Kind::kObject, "an object")) return *this;
  for (const auto& [key, value] : value_->members()) {
    if (std::find(keys.begin(), keys.end(), key) != keys.end()) continue;
    std::optional<std::string> meant = ClosestSpelling(key, {keys.begin(), keys.end()});
    (*this)[key].Fail(meant ? fmt::format("is not a known key; did you mean `{}`?", *meant) : "is not a known key");
    break;
  }
  return *this;
}

std::vector<JsonField> JsonField::Members() const {
  std::vector<JsonField> fields;
  if (!Expect(Json::Kind::kObject, "an object")) return fields;
  for (const auto& [key, value] : value_->members())
    fields.push_back({reader_, &value, true, MemberPath(path_, key), key});
  return fields;
}

std::vector<JsonField> JsonField::Items(size_t limit) const {
  std::vector<JsonField> fields;
  if (present_ && value_->items().size() > limit) Fail(fmt::format("has more than {} items", limit));
  if (!Expect(Json::Kind::kArray, "an array")) return fields;
  for (const Json& item : value_->items()) {
    fields.push_back({reader_, &item, true, fmt::format("{}[{}]", path_, fields.size())});
  }
  return fields;
}

std::string JsonField::Text() const {
  return Expect(Json::Kind::kString, "a string") ? value_->string() : "";
}

std::string JsonField::String() const {
  std::string text = Text();
  if (text.empty()) Fail("must not be empty");
  if (text.find('\0') != std::string::npos) Fail("must not hold a NUL character");
  return text;
}

std::string JsonField::String(bool (*valid)(std::string_view), std::string_view expected) const {
  std::string text = String();
  if (!reader_->failed() && !valid(text)) Fail(fmt::format("must be {}, not {}", expected, Excerpt(*value_)));
  return text;
}

size_t JsonField::OneOf(std::initializer_list<std::string_view> choices) const {
  const std::string_view* found = std::find(choices.begin(), choices.end(), Text());
  if (found != choices.end()) return found - choices.begin();
  Fail(fmt::format("must be {}\"{}\", not {}", choices.size() > 1 ? "one of " : "",
                   Join({choices.begin(), choices.end()}, "\", \""), Excerpt(*value_)));
  return 0;
}

std::vector<std::string> JsonField::Strings() const {
  std::vector<std::string> values;
  for (const JsonField& item : Items()) values.push_back(item.String());
  return values;
}

int64_t JsonField::Integer(int64_t minimum, int64_t maximum) const {
  if (!Expect(Json::Kind::kNumber, "an integer")) return minimum;
  if (value_->is_integer() && value_->integer() >= minimum && value_->integer() <= maximum) return value_->integer();
  Fail(minimum == maximum
           ? fmt::format("must be {}, not {}", minimum, Excerpt(*value_))
           : fmt::format("must be an integer from {} to {}, not {}", minimum, maximum, Excerpt(*value_)));
  return minimum;
}

bool JsonField::Bool() const {
  return Expect(Json::Kind::kBool, "true or false") && value_->boolean();
}

JsonReader::JsonReader(const Json& root, std::string code, std::string file, std::string help)
    : root_(root), code_(std::move(code)), file_(std::move(file)), help_(std::move(help)) {}

JsonField JsonReader::Root() {
  return {this, &root_, true, ""};
}

Result<void> JsonReader::Finish() {
  if (error_) return *error_;
  return {};
}

}  // namespace august
