// JSON values that keep their key order and their place in the file.
//
// Digests are taken over JSON that the original toolchain writes with JavaScript, so the writer reproduces that layout
// byte for byte. To read a file against a format, see json_reader.h.

#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/result.h"

namespace august {

class Json {
 public:
  enum class Kind : uint8_t { kNull, kBool, kNumber, kString, kArray, kObject };
  using Member = std::pair<std::string, Json>;

  Json();
  Json(bool value);
  Json(double value);
  /// Exact up to 2^53, as in JavaScript.
  template <std::integral Integer>
  Json(Integer value) : Json(static_cast<double>(value)) {}
  Json(std::string value);
  Json(std::string_view value);
  Json(const char* value);
  Json(const std::vector<std::string>& values);
  Json(const Json&);
  Json(Json&&) noexcept;
  Json& operator=(const Json&);
  Json& operator=(Json&&) noexcept;
  ~Json();

  static Json Array(std::vector<Json> items = {});
  /// `Json::Object({{"format", 1}, {"name", name}})`.
  static Json Object(std::initializer_list<Member> members = {});

  Kind kind() const { return kind_; }
  bool is_null() const { return kind_ == Kind::kNull; }
  bool is_bool() const { return kind_ == Kind::kBool; }
  bool is_number() const { return kind_ == Kind::kNumber; }
  /// A whole number within ±(2^53 - 1).
  bool is_integer() const;
  bool is_string() const { return kind_ == Kind::kString; }
  bool is_array() const { return kind_ == Kind::kArray; }
  bool is_object() const { return kind_ == Kind::kObject; }

  /// Each of these is false, zero or empty for a value of another kind.
  bool boolean() const { return is_bool() && number_ != 0; }
  double number() const { return is_number() ? number_ : 0; }
  int64_t integer() const { return is_integer() ? static_cast<int64_t>(number_) : 0; }
  const std::string& string() const { return string_; }
  const std::vector<Json>& items() const { return items_; }
  std::vector<Json>& items() { return items_; }
  const std::vector<Member>& members() const { return members_; }
  std::vector<Member>& members() { return members_; }
  /// The items of an array of strings.
  std::vector<std::string> strings() const;

  /// The member, or null if there is none. Takes time in proportion to the number of members.
  const Json* Find(std::string_view key) const;
  Json* Find(std::string_view key);
  /// The member, or a JSON null if there is none.
  const Json& operator[](std::string_view key) const;
  /// Replaces the member where it stands, or adds it last. Returns the stored value.
  Json& Set(std::string_view key, Json value);
  void Erase(std::string_view key);
  Json& Append(Json value);

  /// Two-space indentation and a final newline. Bytes that are not UTF-8 become U+FFFD.
  std::string Pretty() const;
  std::string Compact() const;

  /// Equal in content and in key order.
  bool operator==(const Json& other) const;

  /// Where the parser found the value, counting from 1; 0 for a value made in memory.
  uint32_t line = 0;
  uint32_t column = 0;

 private:
  Kind kind_ = Kind::kNull;
  double number_ = 0;
  std::string string_;
  std::vector<Json> items_;
  std::vector<Member> members_;
};

inline constexpr size_t kJsonDepthLimit = 64;

/// Parses strictly: no repeated key, NUL byte, trailing text or nesting past the limit. A byte-order mark is skipped.
/// A failure has the given code, and its place in `file`.
Result<Json> ParseJson(std::string_view text, const std::string& code, const std::string& file);

}  // namespace august
