// The Language Server Protocol's framing, and its ways of naming files and places.
//
// Each message is JSON after a header, and a column counts UTF-16 code units from 0:
//
//   Content-Length: 17\r\n\r\n{"method":"exit"}

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/files.h"
#include "support/json.h"
#include "support/source.h"

namespace august::editor {

inline constexpr size_t kFrameLimit = size_t{16} << 20;

class FrameReader {
 public:
  explicit FrameReader(int descriptor) : descriptor_(descriptor) {}

  /// The next message's text; absent at the end of the input. A malformed header is an Error.
  Result<std::optional<std::string>> Read();
  /// Whether more has arrived already.
  bool HasInput() const;

 private:
  /// False at the end of the input.
  bool Fill();

  int descriptor_;
  std::string buffer_;
};

std::string Frame(const Json& message);

/// Empty unless it is a `file:` URI.
Path PathOf(std::string_view uri);
std::string UriOf(const Path& path);

/// A position past the end of its line, or of the text, stands for that end.
uint32_t OffsetOf(std::string_view text, const Json& position);
Json RangeOf(const SourceSet& sources, Span span);

}  // namespace august::editor
