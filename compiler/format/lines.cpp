#include "compiler/format/lines.h"

#include <algorithm>

#include "support/text.h"

namespace august::format {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

}  // namespace

std::string Comments::Take() {
  const Span span = waiting_[0];
  waiting_ = waiting_.subspan(1);
  const std::optional<std::string_view> margin = MarginAt(span.begin);

  std::string text;
  for (std::string_view line : Split(Text(span), '\n')) {
    if (!text.empty()) {
      text += margin ? kBreak : '\n';
      // Take off as much of the first line's margin as this one has.
      if (margin) line.remove_prefix(std::min({margin->size(), line.find_first_not_of(" \t"), line.size()}));
    }
    line = line.substr(0, line.find_last_not_of(kSpace) + 1);
    text += ReplaceAll(line, {&kBreak, 1}, " ");
  }

  last_line_comment_ = text.starts_with("/*") ? "" : text;
  return text;
}

/// Inside an expression a line break may end the statement, so the comment is made to fit on one line.
std::string Comments::TakeInline() {
  std::string text = Take();
  last_line_comment_.clear();
  if (!text.starts_with("/*")) {
    return "/* " + ReplaceAll(Trim(std::string_view(text).substr(text[0] == '#' ? 1 : 2)), "*/", "* /") + " */";
  }

  std::ranges::replace(text, kBreak, '\n');
  std::string joined;
  for (std::string_view line : Split(text, '\n')) joined += (joined.empty() ? "" : " ") + std::string(Trim(line));
  return joined;
}

std::string Comments::TakeLeading(uint32_t offset) {
  std::string text;
  while (Before(offset) != nullptr) text += TakeInline() + " ";
  return text;
}

std::string Comments::TakeTrailing(uint32_t next) {
  std::string text;
  while (const Span* comment = Before(next)) {
    // `a, // note` is about `a`, but `a, /* note */ b` is about `b`.
    const char follower = source_[NextToken(comment->end)];
    const bool ends_item = follower == ',' || follower == ')' || follower == ']' || follower == '}';
    const bool ends_line = source_[source_.find_first_not_of(" \t\r", comment->end)] == '\n';
    if (!ends_item && (!ends_line || MarginAt(comment->begin))) break;
    text += " " + TakeInline();
  }
  return text;
}

std::optional<std::string_view> Comments::MarginAt(uint32_t offset) const {
  const size_t start = source_.substr(0, offset).find_last_not_of(" \t") + 1;
  if (start > 0 && source_[start - 1] != '\n') return std::nullopt;
  return source_.substr(start, offset - start);
}

bool Comments::FollowsBlankLine(uint32_t offset) const {
  const std::string_view before = source_.substr(0, offset);
  return std::ranges::count(before.substr(before.find_last_not_of(kSpace) + 1), '\n') > 1;
}

uint32_t Comments::NextToken(uint32_t offset) const {
  for (;;) {
    offset = static_cast<uint32_t>(std::min(source_.find_first_not_of(kSpace, offset), source_.size()));
    const auto comment = std::ranges::lower_bound(waiting_, offset, {}, &Span::begin);
    if (comment == waiting_.end() || comment->begin != offset) return offset;
    offset = comment->end;
  }
}

void Lines::Begin(uint32_t offset) {
  AddComments(offset);
  if (has_lines_ && comments_.FollowsBlankLine(offset)) text_ += kBreak;
}

void Lines::Add(std::string_view item) {
  AddLine(item);
  has_items_ = true;
}

void Lines::AddComments(uint32_t offset) {
  while (const Span* comment = comments_.Before(offset)) AddComment(*comment);
}

void Lines::AddIndentedComments(uint32_t end, size_t header_margin) {
  AddComments(end);

  const uint32_t next = comments_.NextToken(end);
  while (const Span* comment = comments_.Before(next)) {
    const std::optional<std::string_view> margin = comments_.MarginAt(comment->begin);
    if (margin && margin->size() <= header_margin) return;
    AddComment(*comment);
  }
}

void Lines::AddComment(Span comment) {
  const bool stays_after_code =
      !comments_.MarginAt(comment.begin) && !text_.empty() && !comments_.EndsInLineComment(text_);
  if (stays_after_code) {
    text_ += "  " + comments_.Take();
    return;
  }

  if (has_lines_ && comments_.FollowsBlankLine(comment.begin)) text_ += kBreak;
  AddLine(comments_.Take());
}

void Lines::AddLine(std::string_view line) {
  if (!text_.empty()) text_ += kBreak;
  text_ += margin_;
  text_ += Indented(line, margin_);
  has_lines_ = true;
}

std::string Indented(std::string_view text, std::string_view margin) {
  std::string indented;
  for (size_t end = 0; (end = text.find(kBreak)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    indented += text.substr(0, end + 1);
    if (end + 1 < text.size() && text[end + 1] != kBreak) indented += margin;
  }
  return indented += text;
}

}  // namespace august::format
