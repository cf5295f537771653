// ParseJson: nlohmann's parser, with a handler that adds positions and the checks that it lacks.

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <unordered_set>

#include "support/json.h"
#include "support/text.h"

namespace august {
namespace {

/// Reads text while publishing how far it has got, which the parser does not tell its handler.
struct ReportingIterator {
  using iterator_category = std::forward_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char& operator*() const { return *at; }
  ReportingIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const ReportingIterator& other) const { return at == other.at; }

  const char* at;
  const char** reached;
};

/// A value takes about 100 bytes of memory, and as little as two of text. So that memory follows a document's size, one
/// with more than this many values must have a few bytes for each further one, as real documents do.
constexpr size_t kFreeValues = 250'000;
constexpr size_t kBytesPerValue = 16;

class Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Builder(std::string_view text, const std::string& code, const std::string& file)
      : text_(text), code_(code), file_(file), reached_(text.data()) {}

  Result<Json> Parse() {
    if (size_t nul = text_.find('\0'); nul != std::string_view::npos) {
      AdvanceTo(nul);
      Fail("it holds a NUL byte; save the file as UTF-8");
    } else {
      nlohmann::json::sax_parse(ReportingIterator{text_.data(), &reached_},
                                ReportingIterator{text_.data() + text_.size(), &reached_}, this);
    }
    if (error_) return std::move(*error_);
    return std::move(root_);
  }

  bool null() override { return Add(Json()); }
  bool boolean(bool value) override { return Add(value); }
  bool number_integer(int64_t value) override { return Add(value); }
  bool number_unsigned(uint64_t value) override { return Add(value); }
  bool number_float(double value, const std::string&) override { return Add(value); }
  bool string(std::string& value) override { return Add(value); }
  bool binary(binary_t&) override { return false; }
  bool start_object(size_t) override { return Add(Json::Object()); }
  bool start_array(size_t) override { return Add(Json::Array()); }
  bool end_object() override { return Close(); }
  bool end_array() override { return Close(); }

  bool key(std::string& name) override {
    AdvanceToToken();
    if (open_.back().Repeats(name)) return Fail(fmt::format("the key `{}` is repeated", name));
    open_.back().value->members().emplace_back(name, Json());
    return true;
  }

  bool parse_error(size_t position, const std::string&, const nlohmann::json::exception& exception) override {
    constexpr size_t kLongestReason = 200;
    AdvanceTo(position - 1);
    std::string_view reason = exception.what();
    size_t dash = reason.find(" - ");
    reason.remove_prefix(dash != std::string_view::npos ? dash + 3 : reason.find("] ") + 2);
    return Fail(std::string(reason.substr(0, kLongestReason)));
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
    AdvanceTo(text_.find_first_not_of(" \t\r\n,:", token_end_));
    token_end_ = reached_ - text_.data();
  }

  void AdvanceTo(size_t offset) {
    for (; offset_ < std::min(offset, text_.size()); ++offset_) {
      bool line_end = text_[offset_] == '\n';
      line_ += line_end;
      column_ = line_end ? 1 : column_ + ((text_[offset_] & 0xC0) != 0x80);
    }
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
  const char* reached_;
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
