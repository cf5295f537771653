#include "pkg/supply/package_url.h"

#include <fmt/core.h>

#include <cctype>
#include <charconv>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kNone = std::string_view::npos;

std::string Encode(std::string_view text, std::string_view kept = "") {
  std::string encoded;
  for (char letter : text) {
    auto byte = static_cast<unsigned char>(letter);
    bool is_plain = std::isalnum(byte) || std::string_view(".-_~:").find(letter) != kNone || kept.find(letter) != kNone;
    encoded += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

std::string Decode(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    bool is_escape =
        text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

/// Cuts the text at the offset, and returns what came after the separator there.
std::string_view TakeEnd(std::string_view& text, size_t separator) {
  std::string_view end = separator == kNone ? "" : text.substr(separator + 1);
  text = text.substr(0, separator);
  return end;
}

}  // namespace

std::optional<PackageUrl> PackageUrl::Parse(std::string_view text) {
  constexpr std::string_view kScheme = "pkg:";
  if (!text.starts_with(kScheme)) return std::nullopt;
  text.remove_prefix(kScheme.size());

  PackageUrl url;
  url.subpath = Decode(TakeEnd(text, text.find('#')));
  for (std::string_view key : Split(TakeEnd(text, text.find('?')), '&')) {
    std::string value = Decode(TakeEnd(key, key.find('=')));
    if (!value.empty()) url.qualifiers[ToLower(key)] = value;
  }

  // An `@` before the last `/` starts an npm scope.
  url.version = Decode(TakeEnd(text, text.find('@', text.rfind('/'))));
  url.path = Decode(TakeEnd(text, text.find('/')));
  url.type = ToLower(text);
  if (url.type == "github") url.path = ToLower(url.path);

  if (url.type.empty() || url.Name().empty()) return std::nullopt;
  return url;
}

std::string PackageUrl::Text() const {
  std::string text = fmt::format("pkg:{}/{}", Encode(type), Encode(path, "/"));
  if (!version.empty()) text += "@" + Encode(version);

  char separator = '?';
  for (const auto& [key, value] : qualifiers) {
    text += fmt::format("{}{}={}", separator, Encode(key), Encode(value));
    separator = '&';
  }
  return subpath.empty() ? text : text + "#" + Encode(subpath, "/");
}

std::string PackageUrl::Qualifier(const std::string& key) const {
  auto found = qualifiers.find(key);
  return found == qualifiers.end() ? "" : found->second;
}

}  // namespace august::pkg
