#include "support/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "support/text.h"

namespace august {
namespace {

/// JavaScript's shortest form, which uses an exponent only below 1e-6 and from 1e21.
std::string NumberText(double value) {
  if (!std::isfinite(value)) return "null";
  if (value == 0) return "0";
  std::string text = fmt::format("{}", std::abs(value));
  std::string sign = value < 0 ? "-" : "";
  size_t mark = text.find('e');
  if (mark == std::string::npos) return sign + text;
  int exponent = std::stoi(text.substr(mark + 1));
  std::string digits = ReplaceAll(text.substr(0, mark), ".", "");
  if (exponent >= 21 || exponent < -6) return fmt::format("{}{}e{:+}", sign, text.substr(0, mark), exponent);
  if (exponent < 0) return sign + "0." + std::string(-exponent - 1, '0') + digits;
  digits.resize(exponent + 1, '0');
  return sign + digits;
}

/// JavaScript lists the keys that are array indices first, in numeric order.
int64_t KeyRank(const std::string& key) {
  constexpr int64_t kNotAnIndex = 0xFFFFFFFF;
  std::optional<int64_t> index = ParseInteger(key);
  return index && *index >= 0 && *index < kNotAnIndex && std::to_string(*index) == key ? *index : kNotAnIndex;
}

class Writer {
 public:
  explicit Writer(bool pretty) : pretty_(pretty) {}

  std::string Finish(const Json& value) {
    Write(value);
    NewLine();
    return std::move(text_);
  }

 private:
  void Write(const Json& value) {
    switch (value.kind()) {
      case Json::Kind::kNull:
        text_ += "null";
        break;
      case Json::Kind::kBool:
        text_ += value.boolean() ? "true" : "false";
        break;
      case Json::Kind::kNumber:
        text_ += NumberText(value.number());
        break;
      case Json::Kind::kString:
        WriteString(value.string());
        break;
      case Json::Kind::kArray:
        WriteList('[', value.items(), ']', [&](const Json& item) { Write(item); });
        break;
      case Json::Kind::kObject:
        WriteObject(value);
        break;
    }
  }

  void WriteObject(const Json& object) {
    std::vector<std::pair<int64_t, const Json::Member*>> ranked;
    for (const Json::Member& member : object.members()) ranked.emplace_back(KeyRank(member.first), &member);
    std::sort(ranked.begin(), ranked.end());
    WriteList('{', ranked, '}', [&](const auto& entry) {
      WriteString(entry.second->first);
      text_ += pretty_ ? ": " : ":";
      Write(entry.second->second);
    });
  }

  template <typename Item, typename WriteItem>
  void WriteList(char open, const std::vector<Item>& items, char close, WriteItem write_item) {
    text_ += open;
    ++depth_;
    for (const Item& item : items) {
      if (&item != items.data()) text_ += ',';
      NewLine();
      write_item(item);
    }
    --depth_;
    if (!items.empty()) NewLine();
    text_ += close;
  }

  void WriteString(std::string_view value) {
    text_ += '"';
    for (size_t bad = 0; (bad = FindInvalidUtf8(value)) != std::string_view::npos; value.remove_prefix(bad + 1)) {
      WriteEscaped(value.substr(0, bad));
      text_ += "\uFFFD";
    }
    WriteEscaped(value);
    text_ += '"';
  }

  void WriteEscaped(std::string_view value) {
    constexpr std::string_view kSpecial = "\"\\\b\f\n\r\t";
    constexpr std::string_view kLetters = "\"\\bfnrt";
    auto needs_escape = [](unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\'; };
    while (true) {
      size_t plain = std::ranges::find_if(value, needs_escape) - value.begin();
      text_ += value.substr(0, plain);
      if (plain == value.size()) return;

      if (size_t special = kSpecial.find(value[plain]); special != std::string_view::npos) {
        text_.append({'\\', kLetters[special]});
      } else {
        text_ += fmt::format("\\u{:04x}", static_cast<int>(value[plain]));
      }
      value.remove_prefix(plain + 1);
    }
  }

  void NewLine() {
    if (pretty_) text_.append("\n").append(2 * depth_, ' ');
  }

  bool pretty_;
  size_t depth_ = 0;
  std::string text_;
};

}  // namespace

Json::Json() = default;
Json::Json(bool value) : kind_(Kind::kBool), number_(value ? 1 : 0) {}
Json::Json(double value) : kind_(Kind::kNumber), number_(value) {}
Json::Json(std::string value) : kind_(Kind::kString), string_(std::move(value)) {}
Json::Json(std::string_view value) : Json(std::string(value)) {}
Json::Json(const char* value) : Json(std::string(value)) {}
Json::Json(const std::vector<std::string>& values) : kind_(Kind::kArray), items_(values.begin(), values.end()) {}
Json::Json(const Json&) = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(const Json&) = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

Json Json::Array(std::vector<Json> items) {
  Json array;
  array.kind_ = Kind::kArray;
  array.items_ = std::move(items);
  return array;
}

Json Json::Object(std::initializer_list<Member> members) {
  Json object;
  object.kind_ = Kind::kObject;
  object.members_ = members;
  return object;
}

bool Json::is_integer() const {
  constexpr double kLargestExact = 9007199254740991;
  return is_number() && std::abs(number_) <= kLargestExact && std::trunc(number_) == number_;
}

std::vector<std::string> Json::strings() const {
  std::vector<std::string> values;
  for (const Json& item : items_) values.push_back(item.string_);
  return values;
}

const Json* Json::Find(std::string_view key) const {
  for (const Member& member : members_) {
    if (member.first == key) return &member.second;
  }
  return nullptr;
}

Json* Json::Find(std::string_view key) {
  return const_cast<Json*>(std::as_const(*this).Find(key));
}

const Json& Json::operator[](std::string_view key) const {
  static const Json kAbsent;
  const Json* member = Find(key);
  return member != nullptr ? *member : kAbsent;
}

Json& Json::Set(std::string_view key, Json value) {
  if (!is_object()) Panic("a member was set on JSON that is not an object");
  if (Json* member = Find(key)) return *member = std::move(value);
  return members_.emplace_back(key, std::move(value)).second;
}

void Json::Erase(std::string_view key) {
  std::erase_if(members_, [&](const Member& member) { return member.first == key; });
}

Json& Json::Append(Json value) {
  if (!is_array()) Panic("an item was added to JSON that is not an array");
  return items_.emplace_back(std::move(value));
}

std::string Json::Pretty() const {
  return Writer(/*pretty=*/true).Finish(*this);
}

std::string Json::Compact() const {
  return Writer(/*pretty=*/false).Finish(*this);
}

bool Json::operator==(const Json& other) const {
  return kind_ == other.kind_ && number_ == other.number_ && string_ == other.string_ && items_ == other.items_ &&
         members_ == other.members_;
}

}  // namespace august
