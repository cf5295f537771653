#include "compiler/doc/markdown.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "compiler/doc/headers.h"
#include "support/text.h"

namespace august::doc {
namespace {

using check::Program;

/// The lines of a comment, without its marks, its column of stars or the margin that they share.
std::vector<std::string_view> LinesOf(std::string_view comment) {
  std::vector<std::string_view> lines = SplitLines(comment.substr(3, comment.size() - 5));
  if (lines.empty()) return lines;

  const auto has_star = [](std::string_view line) { return Trim(line).empty() || Trim(line).starts_with('*'); };
  const bool has_stars = std::all_of(lines.begin() + 1, lines.end(), has_star);
  size_t margin = std::string_view::npos;
  for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
    if (has_stars) line->remove_prefix(std::min(line->find('*'), line->size() - 1) + 1);
    margin = std::min(margin, line->find_first_not_of(" \t"));
  }

  lines[0] = Trim(lines[0]);
  for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
    line->remove_prefix(std::min(margin, line->size()));
    *line = line->substr(0, line->find_last_not_of(" \t") + 1);
  }
  return lines;
}

std::pair<std::string_view, std::string_view> SplitWord(std::string_view text) {
  const size_t end = std::min(text.find_first_of(" \t"), text.size());
  return {text.substr(0, end), Trim(text.substr(end))};
}

std::string TagAsItem(std::string_view line) {
  const auto [tag, rest] = SplitWord(line);
  const auto [subject, text] = SplitWord(rest);
  const char* colon = text.empty() ? "" : ": ";
  if (tag == "@param") return fmt::format("- `{}`{}{}", subject, colon, text);
  if (tag == "@throws" || tag == "@exception") return fmt::format("- Throws `{}`{}{}", subject, colon, text);
  if (tag == "@return" || tag == "@returns") return fmt::format("- Returns: {}", rest);
  if (tag == "@deprecated") return fmt::format("- **Deprecated.** {}", rest);
  return tag == "@see" ? fmt::format("- See {}", rest) : fmt::format("- {}", line);
}

class ApiWriter {
 public:
  ApiWriter(const Program& program, const SourceSet& sources, uint32_t package)
      : program_(program), sources_(sources), package_(package) {}

  /// `prefix` goes before each name, as an import would reach it.
  void AddFolder(const std::string& folder, const std::string& prefix) {
    const auto list = std::ranges::find_if(program_.modules, [&](const check::Module& module) {
      return module.package == package_ && module.path == folder + "export.aug";
    });
    if (list == program_.modules.end()) return;

    for (const auto& [name, entity] : list->exports) {
      if (entity.function) {
        AddFunction("##", prefix + name, program_[entity.function]);
      } else if (entity.decl) {
        AddType(prefix + name, program_[entity.decl]);
      } else {
        AddItem("##", prefix + name, "composition " + name, {});
      }
    }
    for (const std::string& child : list->exported_folders) AddFolder(folder + child + "/", prefix + child + ".");
  }

  std::string text;

 private:
  void AddItem(std::string_view level, std::string_view name, const std::string& header, check::DocComment comment) {
    text += fmt::format("\n{} `{}`\n\n{}", level, name, CodeBlock("aug", header));
    if (const std::string prose = CommentAsMarkdown(sources_, comment); !prose.empty()) text += "\n" + prose + "\n";
  }

  void AddFunction(std::string_view level, std::string_view name, const check::Function& function) {
    AddItem(level, name, HeaderOf(program_, sources_, function).Text(), CommentOf(program_, function));
  }

  void AddType(const std::string& name, const check::TypeDecl& type) {
    AddItem("##", name, HeaderOf(program_, sources_, type), type.doc);

    // The header already shows its own fields, unless they have another name or can be assigned.
    for (check::FieldId id : type.fields) {
      const check::Field& field = program_[id];
      const std::vector<check::Parameter>& header = program_[type.constructor].parameters;
      const bool is_shown = field.index < header.size() && header[field.index].label == field.name && !field.is_mutable;
      if (!field.name.starts_with('_') && !is_shown)
        AddItem("###", name + "." + field.name, HeaderOf(program_, field), field.doc);
    }
    for (const auto& [method, member] : type.members) {
      if (!method.starts_with('_')) AddFunction("###", name + "." + method, program_[member.function]);
    }
  }

  const Program& program_;
  const SourceSet& sources_;
  uint32_t package_;
};

}  // namespace

std::string CommentAsMarkdown(const SourceSet& sources, check::DocComment comment) {
  if (comment.begin == comment.end) return "";

  std::string text;
  bool is_in_list = false;
  for (std::string_view line : LinesOf(sources.Text(comment))) {
    const bool is_tag = line.starts_with('@');
    if (is_tag && !is_in_list && !text.ends_with("\n\n")) text += '\n';
    text += is_tag ? TagAsItem(line) : std::string(line);
    text += '\n';
    is_in_list = is_tag || (is_in_list && !line.empty());
  }
  return Printable(Trim(text));
}

check::DocComment CommentOf(const Program& program, const check::Function& function) {
  if (function.kind == check::FunctionKind::kConstructor) return program[function.owner].doc;
  if (function.doc.begin != function.doc.end || !function.owner) return function.doc;

  for (const check::Conformance& pair : program[function.owner].conformances) {
    const check::DocComment inherited = program[pair.signature.function].doc;
    if (&program[pair.implementation.function] == &function && inherited.begin != inherited.end) return inherited;
  }
  return {};
}

std::string CodeBlock(std::string_view language, std::string_view code) {
  // A default value may hold any text, so the fence must be longer than any run of backticks in it.
  std::string fence = "```";
  while (code.find(fence) != std::string_view::npos) fence += '`';
  return fmt::format("{0}{1}\n{2}\n{0}\n", fence, language, Printable(code));
}

std::string ApiAsMarkdown(const Program& program, const SourceSet& sources, uint32_t package, const std::string& folder,
                          std::string_view title) {
  ApiWriter writer(program, sources, package);
  writer.AddFolder(folder, "");
  return fmt::format("# {}\n{}", title, writer.text);
}

}  // namespace august::doc
