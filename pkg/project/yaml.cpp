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

using Lines = std::vector<std::string_view>;

constexpr size_t kNone = std::string_view::npos;
constexpr size_t kDepthLimit = 16;

/// Refuses by throwing the parser's own exception, which is the only way to stop it.
class Builder final : public YAML::EventHandler {
 public:
  explicit Builder(const Lines& lines) : lines_(lines) {}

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
    // YAML lets a quote run on over lines, and the parser even to the end of the file. Here that is always a slip.
    std::string_view line = static_cast<size_t>(mark.line) < lines_.size() ? lines_[mark.line] : "";
    std::string_view written = line.substr(std::min<size_t>(mark.column, line.size()));
    if ((written.starts_with('"') || written.starts_with('\'')) && QuotedLength(written) == kNone) {
      throw YAML::ParserException(mark, "this quote is not closed on its line");
    }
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

  const Lines& lines_;
  Json root_;
  std::vector<Container> open_;
  bool started_ = false;
};

/// The offset of a non-breaking space, or the like, that stands where YAML needs a plain one. Text that is copied from
/// a web page often has them. Inside quotes, a comment or a word they are the writer's own business.
size_t FindFalseSpace(std::string_view line) {
  constexpr std::string_view kSpaces[] = {"\u00A0", "\u2002", "\u2003", "\u2007",
                                          "\u2009", "\u200B", "\u202F", "\u3000"};
  auto is_one_of = [](char letter, std::string_view letters) { return letters.find(letter) != kNone; };

  for (size_t at = 0; at < line.size(); ++at) {
    std::string_view rest = line.substr(at);
    char before = at == 0 ? ' ' : line[at - 1];
    if (rest[0] == '#' && is_one_of(before, " \t")) break;
    if (is_one_of(rest[0], "\"'") && is_one_of(before, " \t[{,")) {
      at += std::min(QuotedLength(rest), rest.size()) - 1;
      continue;
    }

    for (std::string_view space : kSpaces) {
      if (!rest.starts_with(space)) continue;
      char after = rest.size() == space.size() ? ' ' : rest[space.size()];
      if (is_one_of(before, " \t:-,[\"'") || is_one_of(after, " \t#")) return at;
    }
  }
  return kNone;
}

Error Invalid(const std::string& file, std::string reason) {
  return Error("CONFIG", fmt::format("`{}` cannot be read", file)).At(file).Cause(std::move(reason));
}

/// Names the faults that the parser would pass over, or blame on something else.
Result<void> CheckText(std::string_view text, const Lines& lines, const std::string& file) {
  if (FindInvalidUtf8(text) != kNone || text.find('\0') != kNone) {
    return Invalid(file, "it is not UTF-8 text").Help("save it as UTF-8");
  }

  // The parser takes no lone CR for a line end, so after a comment it would see an empty file.
  if (ReplaceAll(text, "\r\n", "").find('\r') != kNone) {
    return Invalid(file, "a line ends in a carriage return alone").Help("save it with LF or CRLF line ends");
  }

  for (size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].starts_with("<<<<<<<")) {
      return Invalid(file, "it holds merge conflict markers")
          .At(fmt::format("{}:{}:1", file, index + 1))
          .Help("keep the lines that you want, delete the markers, and run `august-pkg install`");
    }
    if (size_t at = FindFalseSpace(lines[index]); at != kNone) {
      bool is_usual = lines[index].substr(at).starts_with("\u00A0");
      return Invalid(file, is_usual ? "this is a non-breaking space (U+00A0), not a plain one"
                                    : "this is a non-breaking or typographic space, not a plain one")
          .At(fmt::format("{}:{}:{}", file, index + 1, Utf16Length(lines[index].substr(0, at)) + 1))
          .Help("type the space again; text that is copied from a web page often has these");
    }
  }
  return {};
}

}  // namespace

size_t QuotedLength(std::string_view text) {
  char quote = text[0];
  for (size_t index = 1; index < text.size(); ++index) {
    bool is_escape = quote == '"' ? text[index] == '\\' : text.substr(index, 2) == "''";
    if (is_escape) {
      ++index;
    } else if (text[index] == quote) {
      return index + 1;
    }
  }
  return kNone;
}

Result<Json> ParseYaml(std::string_view text, const std::string& file) {
  if (text.size() > kYamlSizeLimit) {
    return Invalid(file, fmt::format("it is larger than the limit of {}", FormatSize(kYamlSizeLimit)));
  }
  Lines lines = SplitLines(WithoutByteOrderMark(text));
  AUG_TRY(CheckText(text, lines, file));

  std::istringstream stream{std::string(WithoutByteOrderMark(text))};
  Builder builder(lines);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& exception) {
    return Invalid(file, exception.msg)
        .At(fmt::format("{}:{}:{}", file, exception.mark.line + 1, exception.mark.column + 1))
        .Help("write each `key: value` once, indent with spaces, and quote text that starts with `@` or `*`");
  }
  return builder.Take();
}

}  // namespace august::pkg
