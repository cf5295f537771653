// ParseJson: RapidJSON's reader, with a handler that adds positions and the checks that it lacks.

#include <fmt/core.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <unordered_set>

#include "support/json.h"
#include "support/text.h"

namespace august {
namespace {

/// A value takes about 100 bytes of memory, and as little as two of text. So that memory follows a document's size, one
/// with more than this many values must have a few bytes for each further one, as real documents do.
constexpr size_t kFreeValues = 250'000;
constexpr size_t kBytesPerValue = 16;

class Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
 public:
  Builder(std::string_view text, const std::string& code, const std::string& file)
      : text_(text), code_(code), file_(file), stream_(text.data(), text.size()) {}

  Result<Json> Parse() {
    // The reader would take a NUL for the end of the text.
    if (size_t nul = text_.find('\0'); nul != std::string_view::npos) {
      AdvanceTo(nul);
      Fail("it holds a NUL byte; save the file as UTF-8");
      return std::move(*error_);
    }

    rapidjson::ParseResult result = rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream_, *this);
    if (result.IsError() && !error_) FailOnSyntax(result);
    if (error_) return std::move(*error_);
    return std::move(root_);
  }

  bool Null() { return Add(Json()); }
  bool Bool(bool value) { return Add(value); }
  bool StartObject() { return Add(Json::Object()); }
  bool StartArray() { return Add(Json::Array()); }
  bool EndObject(unsigned /*members*/) { return Close(); }
  bool EndArray(unsigned /*items*/) { return Close(); }

  bool RawNumber(const char* digits, unsigned size, bool /*copy*/) {
    const double value = std::strtod(std::string(digits, size).c_str(), nullptr);
    return Add(value) && (std::isfinite(value) || Fail("the number is too large"));
  }

  bool String(const char* data, unsigned size, bool /*copy*/) {
    return Add(std::string(data, size)) && RequireUtf8({data, size});
  }

  bool Key(const char* data, unsigned size, bool /*copy*/) {
    AdvanceToToken();
    std::string name(data, size);
    if (open_.back().Repeats(name)) return Fail(fmt::format("the key `{}` is repeated", name));
    open_.back().value->members().emplace_back(std::move(name), Json());
    return RequireUtf8({data, size});
  }

 private:
  struct Container {
    /// Most objects are so small that searching them is quicker than keeping a set.
    bool Repeats(const std::string& name) {
      constexpr size_t kSearched = 16;
      const std::vector<Json::Member>& members = value->members();
      if (members.size() < kSearched) return value->Find(name) != nullptr;
      for (size_t index = keys.size(); index < members.size(); ++index) keys.insert(members[index].first);
      return keys.contains(name);
    }

    Json* value;
    std::unordered_set<std::string> keys;
  };

  bool Add(Json value) {
    AdvanceToToken();
    if (size_t limit = kFreeValues + text_.size() / kBytesPerValue; ++values_ > limit) {
      return Fail(fmt::format("it has more values than the limit of {} for its size", limit));
    }

    value.line = line_;
    value.column = column_;
    Json* parent = open_.empty() ? nullptr : open_.back().value;
    Json& slot = !parent ? root_ : parent->is_array() ? parent->Append({}) : parent->members().back().second;
    slot = std::move(value);
    if (slot.is_object()) slot.members().reserve(4);
    if (slot.is_array() || slot.is_object()) open_.push_back({&slot});
    return open_.size() <= kJsonDepthLimit || Fail(fmt::format("it is nested more than {} deep", kJsonDepthLimit));
  }

  bool Close() {
    AdvanceToToken();
    open_.pop_back();
    return true;
  }

  /// Moves to the start of the token just reported: the first one after the end of the last.
  void AdvanceToToken() {
    const auto is_between = [](char c) {
      return c == ' ' || c == '\n' || c == ',' || c == ':' || c == '\t' || c == '\r';
    };
    AdvanceTo(std::find_if_not(text_.begin() + token_end_, text_.end(), is_between) - text_.begin());
    token_end_ = stream_.Tell();
  }

  void AdvanceTo(size_t offset) {
    std::string_view passed = text_.substr(offset_, std::max(offset, offset_) - offset_);
    offset_ += passed.size();

    for (size_t end = 0; (end = passed.find('\n')) != std::string_view::npos; passed.remove_prefix(end + 1)) {
      ++line_;
      column_ = 1;
    }
    column_ += std::ranges::count_if(passed, [](char c) { return (c & 0xC0) != 0x80; });
  }

  /// This is asked of the decoded text, since the reader lets half of a surrogate pair through.
  bool RequireUtf8(std::string_view text) {
    return FindInvalidUtf8(text) == std::string_view::npos || Fail("the string is not valid Unicode");
  }

  void FailOnSyntax(const rapidjson::ParseResult& result) {
    AdvanceTo(result.Offset());
    const std::string_view found = text_.substr(offset_, 1);
    std::string_view reason = rapidjson::GetParseError_En(result.Code());
    reason.remove_suffix(1);  // Its full stop.

    const bool is_shown = !found.empty() && found[0] >= ' ' && found[0] <= '~';
    const std::string what = is_shown ? fmt::format("'{}'", found) : found.empty() ? "end of input" : "character";
    Fail(fmt::format("unexpected {}; {}", what, ToLower(reason)));
  }

  bool Fail(std::string reason) {
    error_ = Error(code_, fmt::format("`{}` is not valid JSON", file_))
                 .At(fmt::format("{}:{}:{}", file_, line_, column_))
                 .Cause(std::move(reason))
                 .Help("correct the file there, or restore it from version control");
    return false;
  }

  std::string_view text_;
  const std::string& code_;
  const std::string& file_;
  rapidjson::MemoryStream stream_;
  size_t values_ = 0;
  size_t token_end_ = 0;
  size_t offset_ = 0;
  uint32_t line_ = 1;
  uint32_t column_ = 1;
  Json root_;
  std::vector<Container> open_;
  std::optional<Error> error_;
};

}  // namespace

Result<Json> ParseJson(std::string_view text, const std::string& code, const std::string& file) {
  return Builder(WithoutByteOrderMark(text), code, file).Parse();
}

}  // namespace august
