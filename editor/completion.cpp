// What can be written at the cursor, and which call it is in.
//
// The line that is being typed rarely parses. So it is mended, with a made-up name at the cursor, and the checker says
// what it would have taken for that name:
//
//   total = basket.add(item=order.|      becomes      total = basket.add(item=order.the_cursor__)

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "compiler/doc/headers.h"
#include "compiler/syntax/lexer.h"
#include "editor/protocol.h"
#include "editor/requests.h"
#include "editor/symbols.h"
#include "support/text.h"

namespace august::editor {
namespace {

using syntax::Token;

constexpr std::string_view kProbe = "the_cursor__";
constexpr std::string_view kWordCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

constexpr std::string_view kKeywords =
    "always and as borrow break capability catch changes choice continue else error everything export extends false "
    "for freeze from if "
    "immutable implement implements import in initialize interceptor interface lock match mutable not null optional or "
    "otherwise own "
    "pass record resolve return returns scope start test throw true try unless unsafe uses wait when while with";
constexpr std::string_view kBuiltinTypes = "int float bool string c_int Bytes Json Data List Set Map Tuple Task Shared";

/// The protocol's CompletionItemKind.
enum class Kind : uint8_t {
  kMethod = 2,
  kFunction = 3,
  kField = 5,
  kVariable = 6,
  kClass = 7,
  kInterface = 8,
  kLabel = 10,
  kKeyword = 14
};

/// What the tokens around the cursor say.
struct Surroundings {
  /// It is in a comment or a string.
  bool is_in_text = false;
  bool follows_dot = false;
  bool is_in_import = false;
  /// The brackets that would close what is open on its line.
  std::string closers;

  /// Where the name of the innermost enclosing call begins.
  std::optional<uint32_t> callee;
  std::string callee_name;
  std::set<std::string> labels;
  /// That of the argument with the cursor, if it has one.
  std::string label;
  bool starts_argument = false;
};

void ReadArguments(const std::vector<Token>& tokens, size_t opener, size_t probe, Surroundings& around) {
  const size_t end = tokens[opener].reach != 0 ? opener + tokens[opener].reach : probe + 1;
  around.starts_argument = false;
  for (size_t index = opener + 1; index < end; index += 1 + tokens[index].reach) {
    if (index - 1 != opener && !tokens[index - 1].Is(",")) continue;

    const Token& next = tokens[index + 1];
    const bool has_label = tokens[index].IsWord() && (next.Is("=") || next.Is("to") || next.Is(",") || next.Is(")"));
    if (has_label && index != probe) around.labels.emplace(tokens[index].text);
    if (index <= probe) around.label = has_label && index != probe ? tokens[index].text : "";
    around.starts_argument |= index == probe;
  }
}

void FindCall(std::string_view text, const std::vector<Token>& tokens, size_t probe, Surroundings& around) {
  bool is_on_line = !tokens[probe].starts_line;
  for (size_t index = probe; index-- > 0; is_on_line = is_on_line && !tokens[index].starts_line) {
    const Token& token = tokens[index];
    const bool encloses = token.reach == 0 || index + token.reach > probe;
    if (is_on_line && token.Is("import")) around.is_in_import = true;
    if (!encloses || !(token.Is("(") || token.Is("["))) continue;
    if (token.reach == 0) around.closers += token.Is("(") ? ')' : ']';
    if (around.callee || token.Is("[") || index == 0) continue;

    // Type arguments may stand between the name and the bracket.
    size_t name = index - 1;
    for (int depth = 0; name > 0 && (depth > 0 || tokens[name].Is(">")); --name)
      depth += tokens[name].Is(">") - tokens[name].Is("<");
    if (!tokens[name].IsName()) continue;
    around.callee = static_cast<uint32_t>(tokens[name].text.data() - text.data());
    around.callee_name = tokens[name].text;
    ReadArguments(tokens, index, probe, around);
  }
}

Surroundings Survey(std::string_view text) {
  Diagnostics ignored;
  const std::vector<Token> tokens = syntax::Lex(text, 0, ignored).tokens;
  const auto probe = std::ranges::find_if(
      tokens, [](const Token& token) { return token.text.find(kProbe) != std::string_view::npos; });

  Surroundings around = {.is_in_text = probe == tokens.end() || probe->kind != syntax::TokenKind::kName};
  if (probe == tokens.end() || probe == tokens.begin()) return around;
  around.follows_dot = probe[-1].Is(".");
  FindCall(text, tokens, static_cast<size_t>(probe - tokens.begin()), around);
  return around;
}

/// The text with the ending for the cursor's line that parses best.
std::string Mend(const std::string& text, const std::string& closers, bool is_main) {
  const size_t after = text.find(kProbe) + kProbe.size();
  const size_t line_end = std::min(text.find_first_of("\r\n", after), text.size());

  std::string best = text;
  size_t fewest = CountSyntaxErrors(text, is_main);
  for (const size_t place : {after, line_end}) {
    for (const char* ending : {"", ":", " {}"}) {
      if (fewest == 0) return best;
      std::string mended = std::string(text).insert(place, closers + ending);
      if (const size_t errors = CountSyntaxErrors(mended, is_main); errors < fewest)
        std::tie(best, fewest) = std::pair(std::move(mended), errors);
    }
  }
  return best;
}

/// A check of the project with the probe in place of the word at the cursor.
struct Probed {
  /// The function whose arguments the cursor is among; null if it is a built-in, or unknown.
  const check::Function* Callee() const {
    if (!around.callee) return nullptr;
    for (const check::Index::Use& use : analysis.index.uses) {
      if (use.span.file == file && use.span.begin == *around.callee && !use.is_label)
        return symbols.At(use.declaration).function;
    }
    return nullptr;
  }

  /// The labels that the call takes.
  std::vector<std::string> Labels() const {
    std::vector<std::string> labels;
    if (const check::Function* callee = Callee()) {
      for (const check::Parameter& parameter : callee->parameters) {
        if (parameter.label != "self") labels.push_back(parameter.is_resolve ? "" : parameter.label);
      }
    } else if (const check::BuiltinInfo* info = check::FindBuiltin(check::TypeKind::kVoid, around.callee_name)) {
      for (const check::BuiltinInfo::Input& input : info->parameters()) labels.emplace_back(input.label);
    }
    return labels;
  }

  const Analysis& analysis;
  Symbols symbols;
  uint32_t file;
  Surroundings around;
};

std::optional<Probed> Probe(Workspace& workspace, const Json& parameters) {
  const Path path = DocumentOf(parameters);
  const auto open = workspace.documents().find(path);
  if (open == workspace.documents().end()) return std::nullopt;

  std::string text = open->second.text;
  const size_t cursor = OffsetOf(text, parameters["position"]);
  const size_t begin = std::string_view(text).substr(0, cursor).find_last_not_of(kWordCharacters) + 1;
  const size_t end = std::min(text.find_first_not_of(kWordCharacters, cursor), text.size());
  text.replace(begin, end - begin, kProbe);

  Surroundings around = Survey(text);
  const Analysis& analysis =
      workspace.Supposing({{path, Mend(text, around.closers, workspace.IsMain(path))}}, std::string(kProbe));
  const std::optional<uint32_t> file = analysis.FileAt(path);
  if (!file) return std::nullopt;
  return Probed{analysis, Symbols(analysis), *file, std::move(around)};
}

Kind KindOf(const Symbol& symbol, bool is_member) {
  if (symbol.type != nullptr) return symbol.type->kind == check::DeclKind::kInterface ? Kind::kInterface : Kind::kClass;
  if (symbol.field != nullptr) return Kind::kField;
  if (symbol.local != nullptr) return Kind::kVariable;
  return is_member ? Kind::kMethod : Kind::kFunction;
}

class Items {
 public:
  explicit Items(const Probed& probed) : probed_(probed) {}

  /// What comes earlier hides what comes later, and is listed before it.
  Json* Add(const std::string& label, Kind kind) {
    if (label == kProbe || !labels_.insert(label).second) return nullptr;
    return &list.Append(
        Json::Object({{"label", label}, {"kind", static_cast<int>(kind)}, {"sortText", std::to_string(rank) + label}}));
  }

  void Add(const std::vector<check::Index::Candidate>& candidates) {
    for (const auto& [name, declaration] : candidates) {
      if (name.starts_with('_') && declaration.file != probed_.file) continue;
      const Symbol symbol = probed_.symbols.At(declaration);
      Json* item = Add(name, name == "self" ? Kind::kVariable : KindOf(symbol, probed_.around.follows_dot));
      if (item == nullptr) continue;

      item->Set("detail", probed_.symbols.Header(symbol));
      if (std::string comment = probed_.symbols.Comment(symbol); !comment.empty())
        item->Set("documentation", Markdown(std::move(comment)));
    }
    ++rank;
  }

  Json list = Json::Array();
  int rank = 0;

 private:
  const Probed& probed_;
  std::set<std::string> labels_;
};

}  // namespace

Result<Json> Completion(Workspace& workspace, const Json& parameters) {
  const std::optional<Probed> probed = Probe(workspace, parameters);
  if (!probed || probed->around.is_in_text) return Json::Array();
  const Surroundings& around = probed->around;
  const check::Index& index = probed->analysis.index;

  Items items(*probed);
  for (const std::string& label : around.starts_argument ? probed->Labels() : std::vector<std::string>()) {
    if (!label.empty() && !around.labels.contains(label)) items.Add(label + "=", Kind::kLabel);
  }
  ++items.rank;

  if (index.candidates) items.Add(*index.candidates);
  if (around.follows_dot || around.is_in_import) return std::move(items.list);

  items.Add(index.file_level);
  for (std::string_view name : Split(kBuiltinTypes, ' ')) items.Add(std::string(name), Kind::kClass);
  for (const check::BuiltinInfo& info : check::AllBuiltins()) {
    if (info.receiver == check::TypeKind::kVoid && !info.name.empty())
      items.Add(std::string(info.name), Kind::kFunction);
  }
  ++items.rank;

  for (std::string_view word : Split(kKeywords, ' ')) items.Add(std::string(word), Kind::kKeyword);
  return std::move(items.list);
}

Result<Json> SignatureHelp(Workspace& workspace, const Json& parameters) {
  const std::optional<Probed> probed = Probe(workspace, parameters);
  if (!probed) return Json();
  const Surroundings& around = probed->around;
  const check::Function* callee = probed->Callee();
  const std::vector<std::string> labels = probed->Labels();
  if (callee == nullptr && labels.empty()) return Json();

  const doc::Header header = callee != nullptr
                                 ? doc::HeaderOf(probed->analysis.program, probed->analysis.sources, *callee)
                                 : doc::Header{around.callee_name + "(", labels, ")"};
  Json listed = Json::Array();
  for (const std::string& parameter : header.parameters) listed.Append(Json::Object({{"label", parameter}}));
  Json signature = Json::Object({{"label", header.Text()}, {"parameters", listed}});
  if (callee != nullptr) signature.Set("documentation", Markdown(probed->symbols.Comment({.function = callee})));

  // Arguments go by label, so the one that is meant is the one that is named, or else the first that is still to come.
  const auto active = std::ranges::find_if(labels, [&](const std::string& label) {
    return around.label.empty() ? !label.empty() && !around.labels.contains(label) : label == around.label;
  });
  return Json::Object(
      {{"signatures", Json::Array({signature})}, {"activeSignature", 0}, {"activeParameter", active - labels.begin()}});
}

}  // namespace august::editor
