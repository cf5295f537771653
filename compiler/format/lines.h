// Puts a file's comments and blank lines back among the lines that are printed for it.
//
// The printer goes through the tree in source order, and says at which offset each line and each operand began. A
// comment comes out just before the first thing that followed it, in one of three ways:
//
//   // on a line of its own
//   total = price(/* inside an expression */ item)  // after code

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "support/source.h"

namespace august::format {

/// Ends a line of output, whose successor is indented with its block. A line break inside a string must not be, so the
/// two are kept apart until the end. No string of a file that parses has this character.
inline constexpr char kBreak = '\0';

/// The comments that have not been printed yet.
class Comments {
 public:
  Comments(std::string_view source, std::span<const Span> comments) : source_(source), waiting_(comments) {}

  std::string_view source() const { return source_; }
  /// Whether this text ends with a `//` or `#` comment that Take gave, after which nothing can share the line.
  bool EndsInLineComment(std::string_view text) const {
    return !last_line_comment_.empty() && text.ends_with(last_line_comment_);
  }
  /// The next one, if it starts before this offset.
  const Span* Before(uint32_t offset) const {
    return !waiting_.empty() && waiting_[0].begin < offset ? waiting_.data() : nullptr;
  }

  /// Takes the next one as it is written. Its later lines, if it has any, move with its first.
  std::string Take();
  /// Takes those before the offset, to stand before an operand.
  std::string TakeLeading(uint32_t offset);
  /// Takes those that belong to an item of a list which has just been printed. The next item begins at `next`.
  std::string TakeTrailing(uint32_t next);

  /// The white space from the start of the line to the offset; absent if there is anything else.
  std::optional<std::string_view> MarginAt(uint32_t offset) const;
  bool FollowsBlankLine(uint32_t offset) const;
  /// The offset of the first token at or after this one.
  uint32_t NextToken(uint32_t offset) const;

 private:
  std::string TakeInline();
  std::string_view Text(Span span) const { return source_.substr(span.begin, span.end - span.begin); }

  std::string_view source_;
  std::span<const Span> waiting_;
  std::string last_line_comment_;
};

/// A run of lines at one depth, such as the body of a block after its header.
class Lines {
 public:
  /// `margin` goes before each line after the `header`.
  Lines(Comments& comments, std::string header, std::string_view margin)
      : comments_(comments), text_(std::move(header)), margin_(margin) {}

  /// Prints the comments before an item that starts at this offset, and any blank line.
  void Begin(uint32_t offset);
  void Add(std::string_view item);
  /// Prints the comments before the offset, but no blank line after them.
  void AddComments(uint32_t offset);
  /// Prints those that follow an indented block, which ends at `end`, and are indented further than its header.
  void AddIndentedComments(uint32_t end, size_t header_margin);

  bool has_items() const { return has_items_; }
  std::string Finish() && { return std::move(text_); }

 private:
  void AddComment(Span comment);
  void AddLine(std::string_view line);

  Comments& comments_;
  std::string text_;
  std::string_view margin_;
  bool has_lines_ = false;
  bool has_items_ = false;
};

/// The text with `margin` after each kBreak, blank lines aside.
std::string Indented(std::string_view text, std::string_view margin);

}  // namespace august::format
