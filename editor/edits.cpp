// The requests that change source: renaming and formatting.

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "compiler/format/format.h"
#include "compiler/syntax/lexer.h"
#include "editor/protocol.h"
#include "editor/requests.h"
#include "editor/symbols.h"
#include "support/text.h"

namespace august::editor {
namespace {

using Use = check::Index::Use;
/// The new text for each span, by file and then by offset.
using Edits = std::map<uint32_t, std::map<uint32_t, std::pair<Span, std::string>>>;

bool IsName(const std::string& text) {
  Diagnostics diagnostics;
  const std::vector<syntax::Token> tokens = syntax::Lex(text, 0, diagnostics).tokens;
  return tokens[0].kind == syntax::TokenKind::kName && tokens[0].text == text;
}

class Renamer {
 public:
  Renamer(const Analysis& analysis, const Symbols& symbols, std::vector<Span> family, std::string name)
      : analysis_(analysis), symbols_(symbols), family_(std::move(family)), name_(std::move(name)) {}

  Edits Run() && {
    for (const Use& use : analysis_.index.uses)
      (use.is_label ? labels_ : values_)[{use.span.file, use.span.begin}] = use.declaration;
    for (Span declaration : family_) {
      Add(declaration);
      AddDocTag(declaration);
    }
    for (const Use& use : symbols_.UsesOf(family_)) Add(use.span);
    return std::move(edits_);
  }

 private:
  bool IsRenamed(Span declaration) const { return std::ranges::count(family_, declaration) > 0; }

  /// The field `_count` has the label `count`.
  std::string Label(Span declaration) const {
    const bool drops_underscore =
        symbols_.At(declaration).field != nullptr && name_.starts_with('_') && name_.size() > 1;
    return name_.substr(drops_underscore ? 1 : 0);
  }

  /// One word may be two names, as in `fare(zones)` and `{x} = point`. If only one is renamed, both are spelled out.
  void Add(Span span) {
    const std::string old(analysis_.sources.Text(span));
    const auto label = labels_.find({span.file, span.begin});
    const auto value = values_.find({span.file, span.begin});
    const check::Local* declared = symbols_.At(span).local;

    std::string text = name_;
    if (label != labels_.end()) {
      text = IsRenamed(label->second) ? Label(label->second) : old;
      const std::string argument = value == values_.end() ? text : IsRenamed(value->second) ? name_ : old;
      if (argument != text) text += "=" + argument;
    } else if (value != values_.end() && declared != nullptr && declared->kind == check::LocalKind::kPattern) {
      text = fmt::format("{}: {}", IsRenamed(value->second) ? name_ : old, IsRenamed(span) ? name_ : old);
    }
    edits_[span.file][span.begin] = {span, std::move(text)};
  }

  /// A `@param` that names no parameter is an error.
  void AddDocTag(Span declaration) {
    const check::Program& program = analysis_.program;
    for (const check::Function& function : program.functions) {
      const auto parameter = std::ranges::find(function.parameters, declaration, &check::Parameter::span);
      if (parameter == function.parameters.end()) continue;

      const Span comment =
          function.kind == check::FunctionKind::kConstructor ? program[function.owner].doc : function.doc;
      const std::string_view text = analysis_.sources.Text(comment);
      const std::string tag = "@param " + parameter->label;
      for (size_t at = text.find(tag); at != std::string_view::npos; at = text.find(tag, at + 1)) {
        if (IsName(parameter->label + text[at + tag.size()])) continue;
        const auto end = static_cast<uint32_t>(comment.begin + at + tag.size());
        const Span span = {comment.file, static_cast<uint32_t>(end - parameter->label.size()), end};
        edits_[span.file][span.begin] = {span, Label(declaration)};
      }
    }
  }

  const Analysis& analysis_;
  const Symbols& symbols_;
  std::vector<Span> family_;
  std::string name_;
  /// The declarations of the names that start at each place.
  std::map<std::pair<uint32_t, uint32_t>, Span> labels_;
  std::map<std::pair<uint32_t, uint32_t>, Span> values_;
  Edits edits_;
};

/// How many uses each declaration has, in the order of the source. A rename that captures another name changes this.
std::vector<size_t> CountUses(const Analysis& analysis) {
  std::map<std::pair<uint32_t, uint32_t>, std::set<std::pair<uint32_t, uint32_t>>> uses;
  for (const Use& use : analysis.index.uses)
    uses[{use.declaration.file, use.declaration.begin}].emplace(use.span.file, use.span.begin);

  std::vector<size_t> counts;
  for (const auto& [declaration, places] : uses) counts.push_back(places.size());
  return counts;
}

}  // namespace

Result<Json> Rename(Workspace& workspace, const Json& parameters) {
  const std::string& name = parameters["newName"].string();
  if (!IsName(name)) return Error("LSP", fmt::format("`{}` cannot be a name", name));

  const Analysis& analysis = workspace.Current();
  const Symbols symbols(analysis);
  const auto target = symbols.Under(DocumentOf(parameters), parameters["position"]);
  if (!target) return Error("LSP", "there is nothing to rename here");

  // A statement that did not parse may hold a use, which would be missed.
  std::set<uint32_t> faulty;
  for (const Diagnostic& finding : analysis.diagnostics.all()) faulty.insert(finding.span.file);
  for (uint32_t file : faulty) {
    if (CountSyntaxErrors(analysis.sources[file].text, workspace.IsMain(analysis.paths[file])) == 0) continue;
    return Error("LSP", fmt::format("mend the syntax of `{}` first", analysis.sources[file].path));
  }

  Json changes = Json::Object();
  std::map<Path, std::string> renamed;
  for (const auto& [file, edits] : Renamer(analysis, symbols, symbols.Family(target->declaration), name).Run()) {
    if (analysis.program[check::ModuleId{file}].package != 0)
      return Error("LSP", "this name belongs to another package");

    Json& listed = changes.Set(workspace.UriOfFile(analysis, file), Json::Array());
    std::string& text = renamed[analysis.paths[file]];
    uint32_t copied = 0;
    for (const auto& [offset, edit] : edits) {
      listed.Append(Json::Object({{"range", RangeOf(analysis.sources, edit.first)}, {"newText", edit.second}}));
      text += std::string(analysis.sources.Text({file, copied, offset})) + edit.second;
      copied = edit.first.end;
    }
    text += analysis.sources[file].text.substr(copied);
  }

  // The proof is a check of the renamed project. The same files must be of interest in both.
  std::map<Path, std::string> original;
  for (const auto& [path, text] : renamed) original[path] = analysis.sources[*analysis.FileAt(path)].text;
  const Analysis& before = workspace.Supposing(original);
  const size_t errors = before.diagnostics.error_count();
  const std::vector<size_t> counts = CountUses(before);

  const Analysis& after = workspace.Supposing(renamed);
  if (after.diagnostics.error_count() > errors) {
    return Error("LSP", fmt::format("with the name `{}` there would be a new error: {}", name,
                                    after.diagnostics.all().back().message));
  }
  if (CountUses(after) != counts) return Error("LSP", fmt::format("`{}` already means something else here", name));
  return Json::Object({{"changes", changes}});
}

Result<Json> Formatting(Workspace& workspace, const Json& parameters) {
  const Path path = DocumentOf(parameters);
  const auto open = workspace.documents().find(path);
  if (open == workspace.documents().end()) return Json();
  // The style is among what this reads.
  workspace.Current();

  SourceSet sources;
  Diagnostics ignored;
  const std::string& text = open->second.text;
  const uint32_t file = sources.Add({}, text);
  const std::optional<std::string> formatted =
      format::Format(sources, file, workspace.IsMain(path), workspace.style(), ignored);
  if (!formatted || *formatted == text) return Json::Array();
  return Json::Array({Json::Object(
      {{"range", RangeOf(sources, {file, 0, static_cast<uint32_t>(text.size())})}, {"newText", *formatted}})});
}

}  // namespace august::editor
