#include "support/source.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace august {

Position SourceFile::PositionOf(uint32_t offset) const {
  auto next_line = std::upper_bound(line_starts.begin(), line_starts.end(), offset);
  uint32_t start = next_line[-1];
  return {static_cast<uint32_t>(next_line - line_starts.begin()),
          static_cast<uint32_t>(1 + Utf16Length(std::string_view(text).substr(start, offset - start)))};
}

std::string_view SourceFile::Line(uint32_t line) const {
  std::string_view rest = std::string_view(text).substr(line_starts[line - 1]);
  rest = rest.substr(0, rest.find('\n'));
  return rest.ends_with('\r') ? rest.substr(0, rest.size() - 1) : rest;
}

uint32_t SourceSet::Add(std::string path, std::string text) {
  text.erase(0, text.size() - WithoutByteOrderMark(text).size());
  std::vector<uint32_t> line_starts = {0};
  for (size_t at = 0; (at = text.find('\n', at)) != std::string::npos;) line_starts.push_back(++at);
  files_.push_back({std::move(path), std::move(text), std::move(line_starts)});
  return files_.size() - 1;
}

std::string_view SourceSet::Text(Span span) const {
  return std::string_view(files_[span.file].text).substr(span.begin, span.end - span.begin);
}

std::string SourceSet::Describe(Span span) const {
  Position position = PositionOf(span);
  return fmt::format("{}:{}:{}", files_[span.file].path, position.line, position.column);
}

}  // namespace august
