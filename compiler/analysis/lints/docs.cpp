// Doc comments: that they are there when `main.yaml` asks for them, and that their tags tell the truth.

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/lints/declarations.h"
#include "compiler/analysis/lints/passes.h"

namespace august::analysis {
namespace {

/// `@name subject`, at the start of a line of the comment.
struct Tag {
  Span span;
  std::string_view name;
  std::string_view subject;
};

std::string_view LeadingWord(std::string_view text) {
  return text.substr(0, text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"));
}

std::string_view Skip(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::vector<Tag> TagsOf(check::DocComment doc, const SourceSet& sources) {
  std::vector<Tag> tags;
  for (std::string_view rest = sources.Text(doc); !rest.empty();
       rest.remove_prefix(std::min(rest.find('\n'), rest.size()))) {
    rest = Skip(rest, "/* \t\r\n");
    if (!rest.starts_with('@')) continue;

    const std::string_view name = LeadingWord(rest.substr(1));
    const auto begin = static_cast<uint32_t>(doc.end - rest.size());
    tags.push_back({{doc.file, begin, begin + 1 + static_cast<uint32_t>(name.size())},
                    name,
                    LeadingWord(Skip(rest.substr(1 + name.size()), " \t<"))});
  }
  return tags;
}

bool HasInput(const Program& program, const Declaration& declaration, std::string_view name) {
  const auto is_named = [&](auto id) { return program[id].name == name; };
  if (declaration.decl) {
    const TypeDecl& decl = program[declaration.decl];
    if (std::ranges::any_of(decl.fields, is_named) || std::ranges::any_of(decl.type_parameters, is_named)) return true;
  }

  if (!declaration.function) return false;
  const Function& function = program[declaration.function];
  return std::ranges::any_of(function.type_parameters, is_named) ||
         std::ranges::any_of(function.parameters, [&](const Parameter& parameter) { return parameter.label == name; });
}

bool HasError(const Program& program, const Declaration& declaration, std::string_view name) {
  const auto can_throw = [&](FunctionId function) {
    return function && std::ranges::any_of(program[function].errors, [&](TypeId error) {
             return !program.Is(error, DeclKind::kClass) || program.DeclOf(error)->name == name;
           });
  };
  return can_throw(declaration.function) || std::ranges::any_of(declaration.signatures, can_throw);
}

void CheckTag(const Program& program, const Declaration& declaration, const Tag& tag, Diagnostics& diagnostics) {
  const auto refuse = [&](std::string_view lack) {
    diagnostics.Error(tag.span, "DOC", fmt::format("`{}` {}", declaration.name, lack))
        .Help("correct or remove the tag");
  };
  if (tag.name == "param") {
    if (!HasInput(program, declaration, tag.subject)) refuse(fmt::format("has no parameter `{}`", tag.subject));
  } else if (tag.name == "return" || tag.name == "returns") {
    if (!declaration.function || program[declaration.function].result == check::kVoidType) refuse("returns nothing");
  } else if (tag.name == "throws" || tag.name == "exception") {
    if (!HasError(program, declaration, tag.subject)) refuse(fmt::format("cannot throw `{}`", tag.subject));
  } else if (tag.name != "see" && tag.name != "deprecated") {
    diagnostics.Error(tag.span, "DOC", fmt::format("unknown tag `@{}`", tag.name))
        .Help("the tags are @param, @return, @returns, @throws, @exception, @see and @deprecated");
  }
}

}  // namespace

void CheckDocs(const Program& program, const compiler::LanguageOptions& options, const SourceSet& sources,
               Diagnostics& diagnostics) {
  for (const Declaration& declaration : ProjectDeclarations(program)) {
    const bool is_required =
        options.require_comments == "all" || (options.require_comments == "public" && declaration.is_public);
    if (is_required && declaration.lacks_doc()) {
      diagnostics.Error(declaration.span, "DOC", fmt::format("`{}` has no doc comment", declaration.name))
          .Help(fmt::format("`require_comments: {}` asks for a `/** */` comment above it", options.require_comments));
    }

    for (const Tag& tag : TagsOf(declaration.doc, sources)) CheckTag(program, declaration, tag, diagnostics);
  }
}

}  // namespace august::analysis
