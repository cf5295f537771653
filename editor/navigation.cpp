// Finding out what a name is, where it is declared and where it is used.

#include <algorithm>
#include <utility>

#include "compiler/doc/headers.h"
#include "compiler/doc/markdown.h"
#include "compiler/syntax/parse.h"
#include "editor/protocol.h"
#include "editor/requests.h"
#include "editor/symbols.h"
#include "support/text.h"

namespace august::editor {
namespace {

/// The protocol's SymbolKind.
enum class Kind : uint8_t {
  kModule = 2,
  kClass = 5,
  kMethod = 6,
  kField = 8,
  kEnum = 10,
  kInterface = 11,
  kFunction = 12,
  kStruct = 23
};

Kind KindOf(syntax::TypeDecl::Kind kind) {
  using Written = syntax::TypeDecl::Kind;
  if (kind == Written::kInterface || kind == Written::kCapability) return Kind::kInterface;
  return kind == Written::kRecord ? Kind::kStruct : kind == Written::kChoice ? Kind::kEnum : Kind::kClass;
}

Json LocationOf(Workspace& workspace, const Analysis& analysis, Span span) {
  return Json::Object({{"uri", workspace.UriOfFile(analysis, span.file)}, {"range", RangeOf(analysis.sources, span)}});
}

Json Entry(const SourceSet& sources, std::string_view name, Kind kind, Span extent, Span selection) {
  return Json::Object({{"name", name},
                       {"kind", static_cast<int>(kind)},
                       {"range", RangeOf(sources, extent)},
                       {"selectionRange", RangeOf(sources, selection)}});
}

Json Entry(const SourceSet& sources, const auto& node, Kind kind) {
  return Entry(sources, node.name.text, kind, node.extent, node.name.span);
}

Json MembersOf(const SourceSet& sources, const syntax::TypeDecl& type) {
  Json members = Json::Array();
  for (const syntax::Parameter& parameter : type.parameters) {
    const syntax::Name& name = parameter.field ? parameter.field : parameter.name;
    members.Append(Entry(sources, name.text, Kind::kField, parameter.span, name.span));
  }
  for (const syntax::Field& field : type.fields) members.Append(Entry(sources, field, Kind::kField));
  for (const syntax::Function& method : type.methods) members.Append(Entry(sources, method, Kind::kMethod));
  return members;
}

}  // namespace

Path DocumentOf(const Json& parameters) {
  return RealPath(PathOf(parameters["textDocument"]["uri"].string()));
}

size_t CountSyntaxErrors(const std::string& text, bool is_main) {
  SourceSet sources;
  Diagnostics diagnostics;
  syntax::Parse(sources, sources.Add({}, text), is_main, diagnostics);
  return diagnostics.error_count();
}

Json Markdown(std::string text) {
  return Json::Object({{"kind", "markdown"}, {"value", std::move(text)}});
}

Result<Json> Hover(Workspace& workspace, const Json& parameters) {
  const Analysis& analysis = workspace.Current();
  const Symbols symbols(analysis);
  const auto use = symbols.Under(DocumentOf(parameters), parameters["position"]);
  const Symbol symbol = use ? symbols.At(use->declaration) : Symbol();
  const std::string header = symbols.Header(symbol);
  if (header.empty()) return Json();

  std::string text = doc::CodeBlock("aug", header);
  if (const std::string comment = symbols.Comment(symbol); !comment.empty()) text += "\n" + comment + "\n";
  if (symbol.function != nullptr) {
    const std::vector<std::string> native = doc::CDeclarationsOf(analysis.program, *symbol.function);
    if (!native.empty()) text += "\n" + doc::CodeBlock("c", Join(native, "\n"));
  }
  return Json::Object({{"contents", Markdown(std::move(text))}, {"range", RangeOf(analysis.sources, use->span)}});
}

Result<Json> Definition(Workspace& workspace, const Json& parameters) {
  const Analysis& analysis = workspace.Current();
  const auto use = Symbols(analysis).Under(DocumentOf(parameters), parameters["position"]);
  return use ? LocationOf(workspace, analysis, use->declaration) : Json();
}

Result<Json> References(Workspace& workspace, const Json& parameters) {
  const Analysis& analysis = workspace.Current();
  const Symbols symbols(analysis);
  const auto target = symbols.Under(DocumentOf(parameters), parameters["position"]);
  if (!target) return Json::Array();

  const std::vector<Span> family = symbols.Family(target->declaration);
  std::vector<Span> places = parameters["context"]["includeDeclaration"].boolean() ? family : std::vector<Span>();
  for (const check::Index::Use& use : symbols.UsesOf(family)) {
    if (places.empty() || places.back() != use.span) places.push_back(use.span);
  }

  Json locations = Json::Array();
  for (Span place : places) locations.Append(LocationOf(workspace, analysis, place));
  return locations;
}

Result<Json> DocumentSymbols(Workspace& workspace, const Json& parameters) {
  const Path path = DocumentOf(parameters);
  const auto open = workspace.documents().find(path);
  SourceSet sources;
  Diagnostics ignored;
  const uint32_t file =
      sources.Add({}, open != workspace.documents().end() ? open->second.text : AUG_TRY(ReadFile(path)));
  const syntax::File tree = syntax::Parse(sources, file, workspace.IsMain(path), ignored);

  Json entries = Json::Array();
  for (const syntax::Function& function : tree.functions) entries.Append(Entry(sources, function, Kind::kFunction));
  for (const syntax::Forward& forward : tree.forwards) entries.Append(Entry(sources, forward, Kind::kFunction));
  for (const syntax::Composition& composition : tree.compositions)
    entries.Append(Entry(sources, composition, Kind::kModule));
  for (const syntax::TypeDecl& type : tree.types)
    entries.Append(Entry(sources, type, KindOf(type.kind))).Set("children", MembersOf(sources, type));
  for (const syntax::TestSuite& suite : tree.suites)
    entries.Append(Entry(sources, sources.Text(suite.span), Kind::kModule, suite.extent, suite.span));

  std::ranges::stable_sort(entries.items(), {},
                           [](const Json& entry) { return entry["range"]["start"]["line"].integer(); });
  return entries;
}

Result<Json> WorkspaceSymbols(Workspace& workspace, const Json& parameters) {
  const Analysis& analysis = workspace.Current();
  const check::Program& program = analysis.program;
  const std::string query = ToLower(parameters["query"].string());

  Json found = Json::Array();
  const auto add = [&](const auto& node, Kind kind, std::string_view container) {
    const bool is_hidden =
        program.IsStandard(node.module) || (program[node.module].package != 0 && node.name.starts_with('_'));
    if (is_hidden || analysis.sources.Text(node.span) != node.name ||
        ToLower(node.name).find(query) == std::string::npos)
      return;
    found.Append(Json::Object({{"name", node.name},
                               {"kind", static_cast<int>(kind)},
                               {"location", LocationOf(workspace, analysis, node.span)},
                               {"containerName", container}}));
  };

  for (const check::TypeDecl& type : program.decls)
    add(type, type.kind == check::DeclKind::kInterface ? Kind::kInterface : Kind::kClass, "");
  for (const check::Function& function : program.functions) {
    if (function.kind == check::FunctionKind::kConstructor) continue;
    add(function, function.owner ? Kind::kMethod : Kind::kFunction,
        function.owner ? std::string_view(program[function.owner].name) : "");
  }
  return found;
}

}  // namespace august::editor
