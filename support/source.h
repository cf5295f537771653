// Source files, and places in them.

#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace august {

/// A run of bytes in a file of a SourceSet.
struct Span {
  uint32_t file = 0;
  uint32_t begin = 0;
  uint32_t end = 0;

  bool operator==(const Span&) const = default;
};

/// Counting from 1; columns are UTF-16 code units, as editors count them.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;
};

struct SourceFile {
  Position PositionOf(uint32_t offset) const;
  /// Without its line end.
  std::string_view Line(uint32_t line) const;

  /// As diagnostics show it.
  std::string path;
  std::string text;
  std::vector<uint32_t> line_starts;
  /// How many UTF-16 units precede each block of the text, so that a column costs no more on a long line.
  std::vector<uint32_t> units_before_block;
};

/// Owns the files of one run. They never move, so views of their text stay valid.
class SourceSet {
 public:
  /// Adds a file, less any byte-order mark, and returns its index.
  uint32_t Add(std::string path, std::string text);
  /// Puts another file at an index. No view of the old text may remain.
  void Replace(uint32_t file, std::string path, std::string text);

  const SourceFile& operator[](uint32_t file) const { return files_[file]; }
  size_t size() const { return files_.size(); }

  std::string_view Text(Span span) const;
  Position PositionOf(Span span) const { return files_[span.file].PositionOf(span.begin); }
  /// `PATH:LINE:COLUMN`.
  std::string Describe(Span span) const;

 private:
  std::deque<SourceFile> files_;
};

}  // namespace august
