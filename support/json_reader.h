// Reading JSON against a format. The reader remembers the first fault, and from then on hands out empty values, so a
// format reads as a plain list of its fields with one check at the end:
//
//   JsonReader reader(json, "NATIVE_ABI", "native.abi.json", "ask the package's author for a corrected release");
//   JsonField top = reader.Root().Object({"format", "functions"});
//   top["format"].Integer(1, 1);
//   for (const JsonField& function : top["functions"].Items()) names.push_back(function["name"].String());
//   AUG_TRY(reader.Finish());

#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/json.h"

namespace august {

class JsonReader;

/// A value, or the place where one is missing, with its path from the root. Reading a missing value is a fault.
class JsonField {
 public:
  static constexpr int64_t kLargestInteger = (int64_t{1} << 53) - 1;
  static constexpr size_t kItemLimit = 10'000;

  bool present() const { return present_; }
  explicit operator bool() const { return present_; }
  /// The value; for a missing one, the object that lacks it.
  const Json& json() const { return *value_; }
  /// Such as `native.artifacts[0].url`.
  const std::string& path() const { return path_; }
  /// The last key of the path, for a field that came from Members().
  const std::string& key() const { return key_; }

  /// A member of this object, which may be missing.
  JsonField operator[](std::string_view key) const;
  /// Requires an object with no key but these, and returns it.
  JsonField Object(std::initializer_list<std::string_view> keys) const;
  std::vector<JsonField> Members() const;
  std::vector<JsonField> Items(size_t limit = kItemLimit) const;

  /// A string that is not empty and has no NUL.
  std::string String() const;
  /// The same, satisfying a test; `expected` completes "must be ...".
  std::string String(bool (*valid)(std::string_view), std::string_view expected) const;
  /// Any string.
  std::string Text() const;
  /// The position of this string among the choices.
  size_t OneOf(std::initializer_list<std::string_view> choices) const;
  std::vector<std::string> Strings() const;
  int64_t Integer(int64_t minimum = -kLargestInteger, int64_t maximum = kLargestInteger) const;
  bool Bool() const;

  /// Records a fault here; `problem` completes "`PATH` ...". Only the first fault is kept.
  void Fail(std::string_view problem) const;

 private:
  friend class JsonReader;
  JsonField(JsonReader* reader, const Json* value, bool present, std::string path, std::string key = {});
  bool Expect(Json::Kind kind, std::string_view description) const;

  JsonReader* reader_;
  const Json* value_;
  bool present_;
  std::string path_;
  std::string key_;
};

class JsonReader {
 public:
  /// `root` must outlive the reader. A fault has the code, a place in `file`, and the help.
  JsonReader(const Json& root, std::string code, std::string file, std::string help);

  JsonField Root();
  /// Changes the code that later faults get.
  void set_code(std::string code) { code_ = std::move(code); }
  bool failed() const { return error_.has_value(); }
  Result<void> Finish();

 private:
  friend class JsonField;

  const Json& root_;
  std::string code_;
  std::string file_;
  std::string help_;
  std::optional<Error> error_;
};

}  // namespace august
