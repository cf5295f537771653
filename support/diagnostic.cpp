#include "support/diagnostic.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "support/json.h"
#include "support/text.h"

namespace august {
namespace {

std::string Highlight(std::optional<Color> color, std::string_view text) {
  return color ? Colored(*color, text) : std::string(text);
}

/// Room as wide as the text: tabs stay tabs, so that a caret lines up whatever their width.
std::string Blanked(std::string_view text, char fill) {
  std::string blank;
  for (char c : Printable(text)) {
    if ((c & 0xC0) != 0x80) blank += c == '\t' && fill == ' ' ? c : fill;
  }
  return blank;
}

/// The span's first line, cut to a window if it is very long, with carets below.
std::string Snippet(const SourceFile& file, Span span, std::optional<Color> color) {
  constexpr size_t kContext = 100;
  uint32_t number = file.PositionOf(span.begin).line;
  std::string_view line = file.Line(number);
  size_t begin = std::min<size_t>(span.begin - file.line_starts[number - 1], line.size());
  size_t first = begin > kContext ? begin - kContext : 0;
  size_t last = std::min(begin + kContext, line.size());
  while (first > 0 && (line[first] & 0xC0) == 0x80) --first;
  while (last < line.size() && (line[last] & 0xC0) == 0x80) ++last;
  std::string carets = Blanked(line.substr(begin, std::min<size_t>(span.end - span.begin, last - begin)), '^');
  std::string label = std::to_string(number);
  return fmt::format("  {} | {}\n  {} | {}{}\n", label, Printable(line.substr(first, last - first)),
                     Blanked(label, ' '), Blanked(line.substr(first, begin - first), ' '),
                     Highlight(color, carets.empty() ? "^" : carets));
}

Json PlaceJson(const SourceSet& sources, Span span) {
  Position position = sources.PositionOf(span);
  return Json::Object({{"file", sources[span.file].path}, {"line", position.line}, {"column", position.column}});
}

}  // namespace

Diagnostic& Diagnostic::Help(std::string text) {
  help = std::move(text);
  return *this;
}

Diagnostic& Diagnostic::Related(Span where, std::string text) {
  related.emplace_back(where, std::move(text));
  return *this;
}

Diagnostic& Diagnostics::Error(Span span, std::string code, std::string message) {
  ++error_count_;
  return all_.emplace_back(Diagnostic{span, std::move(code), std::move(message)});
}

Diagnostic& Diagnostics::Warning(Span span, std::string code, std::string message) {
  return all_.emplace_back(Diagnostic{span, std::move(code), std::move(message), /*is_warning=*/true});
}

std::vector<const Diagnostic*> Diagnostics::Ordered(const SourceSet& sources) const {
  auto key = [&](const Diagnostic* diagnostic) {
    return std::tie(sources[diagnostic->span.file].path, diagnostic->span.begin, diagnostic->code, diagnostic->message);
  };
  std::vector<const Diagnostic*> ordered;
  for (const Diagnostic& diagnostic : all_) ordered.push_back(&diagnostic);
  std::stable_sort(ordered.begin(), ordered.end(), [&](auto* left, auto* right) { return key(left) < key(right); });
  auto same = [&](auto* left, auto* right) { return key(left) == key(right); };
  ordered.erase(std::unique(ordered.begin(), ordered.end(), same), ordered.end());
  return ordered;
}

std::string Diagnostics::Render(const SourceSet& sources, bool in_color) const {
  std::vector<const Diagnostic*> ordered = Ordered(sources);
  size_t hidden = ordered.size() - std::min(ordered.size(), kShownLimit);
  if (hidden > 0) {  // Warnings must not crowd out the errors.
    std::stable_partition(ordered.begin(), ordered.end(), [](auto* diagnostic) { return !diagnostic->is_warning; });
    ordered.resize(kShownLimit);
  }
  std::string text;
  for (const Diagnostic* diagnostic : ordered) {
    std::optional<Color> color;
    if (in_color) color = diagnostic->is_warning ? Color::kYellow : Color::kRed;

    text += fmt::format("{}: {}: {}\n", Printable(sources.Describe(diagnostic->span)),
                        Highlight(color, diagnostic->code), Printable(diagnostic->message));
    text += Snippet(sources[diagnostic->span.file], diagnostic->span, color);
    for (const auto& [span, note] : diagnostic->related) {
      text += Printable(fmt::format("  related: {}: {}\n", sources.Describe(span), note));
    }
    if (!diagnostic->help.empty()) text += fmt::format("  help: {}\n", Printable(diagnostic->help));
  }
  if (hidden > 0) text += fmt::format("and {} more\n", hidden);
  return text;
}

Json Diagnostics::ToJson(const SourceSet& sources) const {
  Json list = Json::Array();
  for (const Diagnostic* diagnostic : Ordered(sources)) {
    Json& entry = list.Append(PlaceJson(sources, diagnostic->span));
    entry.Set("code", diagnostic->code);
    entry.Set("message", diagnostic->message);
    entry.Set("help", diagnostic->help);
    if (diagnostic->is_warning) entry.Set("severity", "warning");
    if (diagnostic->related.empty()) continue;
    Json& related = entry.Set("related", Json::Array());
    for (const auto& [span, note] : diagnostic->related) related.Append(PlaceJson(sources, span)).Set("message", note);
  }
  return list;
}

}  // namespace august
