// yaml-cpp's own tree hides repeated keys and later documents, so ours is built from its parser's events.

#include "pkg/project/yaml.h"

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_set>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kSizeLimit = size_t{1} << 20;
constexpr size_t kDepthLimit = 16;

/// Refuses by throwing the parser's own exception, which is the only way to stop it.
class Builder final : public YAML::EventHandler {
 public:
  Json Take() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(started_, true)) throw YAML::ParserException(mark, "a second document begins here");
  }
  void OnDocumentEnd() override {}
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t) override {
    throw YAML::ParserException(mark, "aliases are not allowed");
  }
  void OnNull(const YAML::Mark& mark, YAML::anchor_t) override { Add(mark, WantsKey() ? Json("null") : Json()); }
  void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t, const std::string& value) override {
    Add(mark, value);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
    Add(mark, Json::Array());
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t, YAML::EmitterStyle::value) override {
    Add(mark, Json::Object());
  }
  void OnSequenceEnd() override { open_.pop_back(); }
  void OnMapEnd() override { open_.pop_back(); }

 private:
  struct Container {
    Json* value;
    std::unordered_set<std::string> keys;
    /// Where the key stands whose value comes next.
    std::optional<YAML::Mark> key;
  };

  bool WantsKey() const { return !open_.empty() && open_.back().value->is_object() && !open_.back().key; }

  void AddKey(const YAML::Mark& mark, const Json& key) {
    if (!key.is_string()) throw YAML::ParserException(mark, "a key must be plain text");
    if (!open_.back().keys.insert(key.string()).second) {
      throw YAML::ParserException(mark, fmt::format("the key `{}` is repeated", key.string()));
    }
    open_.back().value->members().emplace_back(key.string(), Json());
    open_.back().key = mark;
  }

  void Add(YAML::Mark mark, Json value) {
    if (WantsKey()) return AddKey(mark, value);
    Json* slot = &root_;
    if (!open_.empty()) {
      Container& parent = open_.back();
      slot = parent.key ? &parent.value->members().back().second : &parent.value->Append({});
      mark = std::exchange(parent.key, std::nullopt).value_or(mark);
    }
    *slot = std::move(value);
    slot->line = mark.line + 1;
    slot->column = mark.column + 1;
    if (slot->is_array() || slot->is_object()) open_.push_back({slot});
    if (open_.size() > kDepthLimit) {
      throw YAML::ParserException(mark, fmt::format("it is nested more than {} deep", kDepthLimit));
    }
  }

  Json root_;
  std::vector<Container> open_;
  bool started_ = false;
};

}  // namespace

Result<Json> ParseYaml(std::string_view text, const std::string& file) {
  auto invalid = [&](std::string reason) {
    return Error("CONFIG", fmt::format("`{}` cannot be read", file)).At(file).Cause(std::move(reason));
  };
  if (text.size() > kSizeLimit)
    return invalid(fmt::format("it is larger than the limit of {}", FormatSize(kSizeLimit)));
  if (FindInvalidUtf8(text) != std::string_view::npos || text.find('\0') != std::string_view::npos) {
    return invalid("it is not UTF-8 text").Help("save it as UTF-8");
  }
  // The parser takes no lone CR for a line end, so after a comment it would see an empty file.
  if (ReplaceAll(text, "\r\n", "").find('\r') != std::string::npos) {
    return invalid("a line ends in a carriage return alone").Help("save it with LF or CRLF line ends");
  }
  std::vector<std::string_view> lines = SplitLines(WithoutByteOrderMark(text));
  auto marker = std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with("<<<<<<<"); });
  if (marker != lines.end()) {
    return invalid("it holds merge conflict markers")
        .At(fmt::format("{}:{}:1", file, marker - lines.begin() + 1))
        .Help("keep the lines that you want, delete the markers, and run `august-pkg install`");
  }
  std::istringstream stream{std::string(WithoutByteOrderMark(text))};
  Builder builder;
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& exception) {
    return invalid(exception.msg)
        .At(fmt::format("{}:{}:{}", file, exception.mark.line + 1, exception.mark.column + 1))
        .Help("write each `key: value` once, indent with spaces, and quote text that starts with `@` or `*`");
  }
  return builder.Take();
}

}  // namespace august::pkg
