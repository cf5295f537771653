// Changes one line of `main.yaml`. The parser says where the entries stand, and afterwards confirms that the edited
// text means what was intended, so a layout that this cannot handle is refused rather than damaged.

#include <fmt/core.h>

#include <algorithm>

#include "pkg/project/config.h"
#include "pkg/project/yaml.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kNone = std::string::npos;

/// The length of the scalar with which the text begins, on one line.
size_t ScalarLength(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) {
    return Trim(text.substr(0, std::min(text.find(" #"), text.find("\t#")))).size();
  }
  return std::min(QuotedLength(text), text.size());
}

class Editor {
 public:
  Editor(std::string_view text, const Json& document, const std::string& key)
      : heading_(key + ":"),
        mark_(text.substr(0, text.size() - WithoutByteOrderMark(text).size())),
        line_end_(text.find("\r\n") != kNone ? "\r\n" : "\n"),
        block_(document.Find(key)) {
    std::vector<std::string_view> pieces = Split(WithoutByteOrderMark(text), '\n');
    for (size_t index = 0; index + 1 < pieces.size(); ++index) lines_.push_back(std::string(pieces[index]) + "\n");
    if (!pieces.back().empty()) lines_.push_back(std::string(pieces.back()) + line_end_);
  }

  void Set(const std::string& alias, const std::string& request) {
    std::string value = Json(request).Compact();
    if (block_ == nullptr) {
      if (!lines_.empty() && !Trim(lines_.back()).empty()) lines_.push_back(line_end_);
      lines_.push_back(heading_ + line_end_);
      lines_.push_back(fmt::format("  {}: {}{}", alias, value, line_end_));
    } else if (const Json* entry = block_->Find(alias)) {
      ReplaceValue(*entry, " " + value);
    } else {
      bool is_first = block_->members().empty();
      if (is_first) ReplaceValue(*block_, "");  // It may have been `{}`.
      size_t indent = is_first ? block_->column + 1 : block_->members().front().second.column - 1;
      lines_.insert(lines_.begin() + PlaceFor(alias),
                    fmt::format("{}{}: {}{}", std::string(indent, ' '), alias, value, line_end_));
    }
  }

  void Remove(const std::string& alias) {
    const Json* entry = block_ != nullptr ? block_->Find(alias) : nullptr;
    if (entry == nullptr) return;
    lines_.erase(lines_.begin() + entry->line - 1);

    // A block that ends the file and is now empty goes too, which undoes what Set did.
    if (lines_.size() != block_->line || Trim(lines_.back()) != heading_) return;
    lines_.pop_back();
    if (!lines_.empty() && Trim(lines_.back()).empty()) lines_.pop_back();
  }

  std::string Text() const { return mark_ + Join(lines_, ""); }

 private:
  /// Keeps the key, and any comment after the value.
  void ReplaceValue(const Json& entry, const std::string& value) {
    std::string& line = lines_[entry.line - 1];
    size_t colon = line.find(':');
    if (colon == kNone) return;
    size_t start = line.find_first_not_of(" \t", colon + 1);
    size_t end = line[start] == '#' ? colon + 1 : start + ScalarLength(std::string_view(line).substr(start));
    line.replace(colon + 1, end - colon - 1, value);
  }

  /// After the last entry that sorts earlier, which leaves each comment above the entry that it describes.
  size_t PlaceFor(const std::string& alias) const {
    size_t place = block_->line;
    for (const auto& [key, entry] : block_->members()) {
      if (Collated()(key, alias)) place = entry.line;
    }
    return place;
  }

  std::string heading_;
  std::string mark_;
  std::string line_end_;
  const Json* block_;
  std::vector<std::string> lines_;
};

}  // namespace

Result<std::string> EditConfigPackages(std::string_view text, const std::string& alias,
                                       const std::optional<std::string>& request, const char* key) {
  Requests wanted = AUG_TRY(ParseConfigPackages(text, key));
  if (request && wanted.contains(alias) && wanted[alias] == *request) return std::string(text);

  Json before = AUG_TRY(ParseYaml(text, kConfigFile));
  Editor editor(text, before, key);
  if (request) {
    wanted[alias] = *request;
    editor.Set(alias, *request);
  } else {
    wanted.erase(alias);
    editor.Remove(alias);
  }

  std::string edited = editor.Text();
  Result<Json> after = ParseYaml(edited, kConfigFile);
  Result<Requests> found = ParseConfigPackages(edited, key);
  if (after && found && *found == wanted) {
    before.Erase(key);
    after->Erase(key);
    if (before.members() == after->members()) return edited;
  }
  return Error("CONFIG", fmt::format("cannot edit `{}` in `{}`", key, kConfigFile))
      .Cause("its entries are not written one to a line")
      .Help(fmt::format("change `{}` there by hand, then run `august-pkg install`", alias));
}

}  // namespace august::pkg
