#include "editor/protocol.h"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>

#include "support/text.h"

namespace august::editor {
namespace {

constexpr size_t kHeaderLimit = 8192;

Result<size_t> ContentLength(std::string_view header) {
  for (std::string_view line : SplitLines(header)) {
    const size_t colon = line.find(':');
    if (colon == std::string_view::npos || ToLower(line.substr(0, colon)) != "content-length") continue;

    const int64_t length = ParseInteger(Trim(line.substr(colon + 1))).value_or(-1);
    if (length >= 0 && length <= static_cast<int64_t>(kFrameLimit)) return static_cast<size_t>(length);
  }
  return Error("LSP", fmt::format("a message needs a `Content-Length` of at most {}", FormatSize(kFrameLimit)));
}

Json PositionOf(const SourceFile& file, uint32_t offset) {
  const Position position = file.PositionOf(offset);
  return Json::Object({{"line", position.line - 1}, {"character", position.column - 1}});
}

}  // namespace

Result<std::optional<std::string>> FrameReader::Read() {
  size_t header = 0;
  while ((header = buffer_.find("\r\n\r\n")) == std::string::npos) {
    if (buffer_.size() > kHeaderLimit) return Error("LSP", "the input is not framed as the protocol says");
    if (!Fill()) return std::optional<std::string>();
  }

  const size_t start = header + 4;
  const size_t length = AUG_TRY(ContentLength(std::string_view(buffer_).substr(0, header)));
  while (buffer_.size() < start + length) {
    if (!Fill()) return std::optional<std::string>();
  }

  std::optional<std::string> text = buffer_.substr(start, length);
  buffer_.erase(0, start + length);
  return text;
}

bool FrameReader::HasInput() const {
  pollfd input = {.fd = descriptor_, .events = POLLIN};
  return !buffer_.empty() || poll(&input, 1, 0) > 0;
}

bool FrameReader::Fill() {
  char block[65536];
  for (;;) {
    const ssize_t count = read(descriptor_, block, sizeof(block));
    if (count > 0) buffer_.append(block, static_cast<size_t>(count));
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return count > 0;

    // Some editors give their server a pipe that does not block.
    pollfd input = {.fd = descriptor_, .events = POLLIN};
    poll(&input, 1, -1);
  }
}

std::string Frame(const Json& message) {
  const std::string text = message.Compact();
  return fmt::format("Content-Length: {}\r\n\r\n{}", text.size(), text);
}

Path PathOf(std::string_view uri) {
  if (!uri.starts_with("file:")) return {};
  uri.remove_prefix(5);
  if (uri.starts_with("//")) uri.remove_prefix(std::min(uri.find('/', 2), uri.size()));

  std::string path;
  for (size_t index = 0; index < uri.size(); ++index) {
    unsigned char byte = uri[index];
    const char* digits = uri.data() + index + 1;
    if (byte == '%' && index + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
      index += 2;
    path += static_cast<char>(byte);
  }
  return path;
}

std::string UriOf(const Path& path) {
  constexpr std::string_view kPlain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
  std::string uri = "file://";
  for (char byte : path.native()) {
    uri += kPlain.find(byte) != std::string_view::npos ? std::string(1, byte)
                                                       : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

uint32_t OffsetOf(std::string_view text, const Json& position) {
  size_t offset = 0;
  for (int64_t line = position["line"].integer(); line > 0 && offset < text.size(); --line) {
    offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  }

  for (int64_t units = position["character"].integer(); units > 0 && offset < text.size();) {
    if (text[offset] == '\n' || text[offset] == '\r') break;
    units -= static_cast<int64_t>(Utf16Length(text.substr(offset++, 1)));
    while (offset < text.size() && (text[offset] & 0xC0) == 0x80) ++offset;
  }
  return static_cast<uint32_t>(offset);
}

Json RangeOf(const SourceSet& sources, Span span) {
  return Json::Object(
      {{"start", PositionOf(sources[span.file], span.begin)}, {"end", PositionOf(sources[span.file], span.end)}});
}

}  // namespace august::editor
