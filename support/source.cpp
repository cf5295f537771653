#include "support/source.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace august {
namespace {

constexpr uint32_t kBlockSize = 128;

uint32_t UnitsBefore(const SourceFile& file, uint32_t offset) {
  const uint32_t block = offset / kBlockSize;
  const std::string_view rest = std::string_view(file.text).substr(size_t{block} * kBlockSize, offset % kBlockSize);
  return file.units_before_block[block] + static_cast<uint32_t>(Utf16Length(rest));
}

}  // namespace

Position SourceFile::PositionOf(uint32_t offset) const {
  auto next_line = std::upper_bound(line_starts.begin(), line_starts.end(), offset);
  uint32_t start = next_line[-1];
  const size_t units = offset - start <= kBlockSize ? Utf16Length(std::string_view(text).substr(start, offset - start))
                                                    : UnitsBefore(*this, offset) - UnitsBefore(*this, start);
  return {static_cast<uint32_t>(next_line - line_starts.begin()), static_cast<uint32_t>(1 + units)};
}

std::string_view SourceFile::Line(uint32_t line) const {
  std::string_view rest = std::string_view(text).substr(line_starts[line - 1]);
  rest = rest.substr(0, rest.find('\n'));
  return rest.ends_with('\r') ? rest.substr(0, rest.size() - 1) : rest;
}

uint32_t SourceSet::Add(std::string path, std::string text) {
  files_.emplace_back();
  Replace(files_.size() - 1, std::move(path), std::move(text));
  return files_.size() - 1;
}

void SourceSet::Replace(uint32_t file, std::string path, std::string text) {
  text.erase(0, text.size() - WithoutByteOrderMark(text).size());
  std::vector<uint32_t> line_starts = {0};
  for (size_t at = 0; (at = text.find('\n', at)) != std::string::npos;) line_starts.push_back(++at);

  std::vector<uint32_t> units = {0};
  for (size_t at = 0; at < text.size(); at += kBlockSize) {
    units.push_back(units.back() + static_cast<uint32_t>(Utf16Length(std::string_view(text).substr(at, kBlockSize))));
  }

  files_[file] = {std::move(path), std::move(text), std::move(line_starts), std::move(units)};
}

std::string_view SourceSet::Text(Span span) const {
  return std::string_view(files_[span.file].text).substr(span.begin, span.end - span.begin);
}

std::string SourceSet::Describe(Span span) const {
  Position position = PositionOf(span);
  return fmt::format("{}:{}:{}", files_[span.file].path, position.line, position.column);
}

}  // namespace august
