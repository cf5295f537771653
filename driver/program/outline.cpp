#include "driver/program/outline.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/descriptor.h"
#include "compiler/syntax/parse.h"
#include "support/text.h"

namespace august::driver {
namespace {

std::string WriteParts(const check::SourceText& source, size_t number) {
  SourceSet sources;
  Diagnostics ignored;
  sources.Add(source.path, source.text);
  const syntax::File tree = syntax::Parse(sources, 0, /*is_main=*/false, ignored);

  std::vector<Outline::Part> parts;
  const auto add = [&](std::string_view name, Span span) {
    if (span.end > span.begin) parts.push_back({name, number, span.begin, span.end});
  };
  for (const syntax::Function& function : tree.functions) {
    add(Outline::kUnneeded, function.doc);
    add(function.name.text, function.extent);
  }
  for (const syntax::TypeDecl& type : tree.types) add(Outline::kUnneeded, type.doc);
  for (const syntax::TestSuite& suite : tree.suites) add(Outline::kUnneeded, suite.extent);
  for (const syntax::Export& entry : tree.exports) {
    if (entry.kind != syntax::Export::Kind::kFolder) add(entry.name.text, entry.span);
  }

  // Each `name and ` of an import. Its last name stays, and so does one that ends a line.
  for (const syntax::Import& import : tree.imports) {
    for (size_t next = 1; next < import.names.size(); ++next) {
      const syntax::Name& name = import.names[next - 1];
      const Span span = {0, name.span.begin, import.names[next].span.begin};
      if (sources.Text(span).find('\n') == std::string_view::npos) add(name.text, span);
    }
  }

  std::ranges::sort(parts, {}, &Outline::Part::begin);
  std::string lines;
  for (const auto& [name, text, begin, end] : parts) lines += fmt::format("part {} {} {} {}\n", name, text, begin, end);
  return lines;
}

std::string WriteNative(const abi::Descriptor& descriptor, size_t package) {
  Json head = abi::ToJson(descriptor);
  const Json functions = std::exchange(*head.Find("functions"), Json::Array());

  std::string lines = fmt::format("native {} {}\n", package, head.Compact());
  for (const Json& entry : functions.items()) {
    lines += fmt::format("entry {} {}\n", entry["name"].string(), entry.Compact());
  }
  for (const std::string& symbol : descriptor.Symbols()) lines += fmt::format("symbol {}\n", symbol);
  return lines;
}

std::string_view TakeWord(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(std::min(word.size() + 1, line.size()));
  return word;
}

size_t TakeNumber(std::string_view& line) {
  return static_cast<size_t>(ParseInteger(TakeWord(line)).value_or(0));
}

}  // namespace

std::string WriteOutline(const std::vector<check::SourceText>& texts, const check::Program& program) {
  std::string outline;
  for (size_t number = 0; number < texts.size(); ++number) outline += WriteParts(texts[number], number);

  for (size_t package = 1; package < program.packages.size(); ++package) {
    if (const auto& descriptor = program.packages[package].descriptor) outline += WriteNative(*descriptor, package);
  }
  return outline;
}

Outline ReadOutline(std::string_view text) {
  Outline outline;
  for (std::string_view line : SplitLines(text)) {
    const std::string_view kind = TakeWord(line);
    const std::string_view name = kind == "native" ? "" : TakeWord(line);
    if (kind == "part") outline.parts.push_back({name, TakeNumber(line), TakeNumber(line), TakeNumber(line)});
    if (kind == "native") outline.natives.push_back({.package = TakeNumber(line), .head = line});
    if (kind == "entry") outline.natives.back().entries.emplace_back(name, line);
    if (kind == "symbol") outline.natives.back().symbols.emplace_back(name);
  }
  return outline;
}

}  // namespace august::driver
