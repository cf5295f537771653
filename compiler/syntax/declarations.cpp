#include <fmt/core.h>

#include "compiler/syntax/parse.h"
#include "compiler/syntax/parser.h"

namespace august::syntax {
namespace {

using Kind = TypeDecl::Kind;

constexpr std::pair<std::string_view, Kind> kTypeKeywords[] = {
    {"record", Kind::kRecord},           {"interface", Kind::kInterface}, {"capability", Kind::kCapability},
    {"interceptor", Kind::kInterceptor}, {"error", Kind::kError},         {"choice", Kind::kChoice},
};

bool OpensClause(const Token& token) {
  return token.Is("returns") || token.Is("unless") || token.Is("uses") || token.Is("changes") ||
         token.Is("implements") || token.Is("throws");
}

bool IsParameterModifier(const Token& token) {
  return token.Is("resolve") || token.Is("mutable") || token.Is("own") || token.Is("borrow");
}

}  // namespace

File Parse(const SourceSet& sources, uint32_t file, bool is_main, Diagnostics& diagnostics) {
  size_t earlier_errors = diagnostics.error_count();
  Lexed lexed = Lex(sources[file].text, file, diagnostics);
  File tree = Parser(sources, file, std::move(lexed.tokens), diagnostics).ParseFile(is_main);

  tree.comments = std::move(lexed.comments);
  tree.unknown_escapes = std::move(lexed.unknown_escapes);
  tree.has_errors = diagnostics.error_count() > earlier_errors;
  return tree;
}

File Parser::ParseFile(bool is_main) {
  File file;
  TopLevel([&] { ParseItem(file, is_main); });
  file.indented_blocks = TakeIndentedBlocks();

  // These are large, and last as long as checking does.
  file.functions.shrink_to_fit();
  file.types.shrink_to_fit();
  return file;
}

/// Whether a word that is not reserved opens its own kind of item here.
bool Parser::AtContextual(std::string_view word) const {
  if (!At(word) || !Peek(1).IsName() || !Joins(1)) return false;
  if (word == "error") return Peek(2).Is("(") || Peek(2).Is("<");
  return Peek(2).Is(word == "forward" ? "to" : "from");
}

/// Whether a function or class begins here. Neither has a keyword, so it takes a look past the parameters.
bool Parser::AtHeader(bool is_main) const {
  if (!Peek().IsName() || (!Joins(1) && !Peek(1).Is("implements"))) return false;

  size_t ahead = 1;
  for (int depth = 0; (depth > 0 || ahead == 1) && depth <= kNestingLimit; ++ahead) {
    const Token& token = Peek(ahead);
    depth += token.Is("<") - token.Is(">");
    if (!token.Is(">") && (depth == 0 || !(token.IsWord() || token.Is("<") || token.Is(",")))) break;
  }
  if (!Peek(ahead).Is("(")) return Peek(ahead).Is("implements") || Peek(ahead).Is("unless");

  size_t past_type = PastType(ahead + 1), after = PastBracket(ahead);
  if (IsParameterModifier(Peek(ahead + 1)) && Peek(ahead + 2).IsWord() && !Peek(ahead + 2).Is("to")) return true;
  if (past_type != 0 && Peek(past_type).kind == TokenKind::kName) return true;

  if (after == 0) return false;
  if (OpensClause(Peek(after)) || (Joins(after) && (Peek(after).Is(":") || Peek(after).Is("{")))) return true;

  bool has_reserved_label = past_type != 0 && Peek(past_type).IsWord() && !Peek(past_type).Is("to");
  return !is_main && (after == ahead + 2 || has_reserved_label);
}

bool Parser::AtTag() const {
  if (!At("[") || PastBracket(0) == 0 || PastType(1) == 0) return false;
  const Token &inside = Peek(PastType(1)), &after = Peek(PastBracket(0));
  return (inside.Is("]") || inside.Is("(")) && (after.IsWord() || after.Is("["));
}

void Parser::ParseItem(File& file, bool is_main) {
  const Token& first = Peek();

  if (At("import")) return Keep(file.imports, ParseImport());
  if (At("export") || AtContextual("internal")) return Keep(file.exports, ParseExport());
  if (At("implement") || At("include")) return Keep(file.wiring, ParseWiring());
  if (At("composition")) return Keep(file.compositions, ParseComposition(), first);
  if (At("test")) return Keep(file.suites, ParseSuite(), first);

  if (AtContextual("forward")) {
    Take();
    Forward forward{.name = ExpectName("a name"), .doc = SpanOf(first.doc)};
    Take();
    forward.target = ExpectName("the function to forward to");
    EndStatement();
    return Keep(file.forwards, forward, first);
  }

  for (const auto& [word, kind] : kTypeKeywords) {
    if (first.kind == TokenKind::kKeyword ? At(word) : AtContextual(word))
      return Keep(file.types, ParseKeywordType(kind), first);
  }

  if (At("extern") || At("fixture") || AtTag() || AtHeader(is_main)) return ParseDeclaration(file);
  Keep(file.statements, ParseStatement());
}

Import Parser::ParseImport() {
  const Token& first = Take();
  Import import;
  if (!Accept("everything")) {
    do import.names.push_back(ExpectName("a name to import"));
    while (Accept("and"));
  }
  if (At(",")) Fail(SpanOf(Peek().text), "PARSE", "imported names are joined by `and`");

  Expect("from");
  const Token& source = Peek();
  if (source.kind == TokenKind::kString) {
    import.url = DecodeText(Take());
  } else {
    import.path.push_back(ExpectName("a file, folder or package"));
  }
  while (Joins() && Accept(".")) import.path.push_back(ExpectName("a folder"));

  import.source = SpanFrom(source);
  import.span = SpanFrom(first);
  EndStatement();
  return import;
}

Export Parser::ParseExport() {
  const Token& first = Take();
  Export entry;
  entry.kind = first.Is("internal") ? Export::Kind::kInternal
               : Accept("folder")   ? Export::Kind::kFolder
                                    : Export::Kind::kExport;

  entry.name = ExpectName("a name to export");
  if (entry.kind != Export::Kind::kFolder) {
    Expect("from");
    entry.file = ExpectName("the file that declares it");
  }

  entry.span = SpanFrom(first);
  EndStatement();
  return entry;
}

Wiring Parser::ParseWiring() {
  using Lifetime = Wiring::Lifetime;
  const Token& first = Take();
  Wiring wiring;
  if (first.Is("include")) {
    wiring.include = ExpectName("a composition");
  } else {
    wiring.key = ParseType();
    Expect("with");
    wiring.provider = ParseType();
    if (Joins()) {
      wiring.lifetime = Accept("shared")   ? Lifetime::kShared
                        : Accept("fresh")  ? Lifetime::kFresh
                        : Accept("scoped") ? Lifetime::kScoped
                                           : Lifetime::kUnstated;
    }
    wiring.is_mutable = Joins() && Accept("mutable");
  }

  wiring.span = SpanFrom(first);
  EndStatement();
  return wiring;
}

Composition Parser::ParseComposition() {
  const Token& first = Take();
  Composition composition{.name = ExpectName("the composition's name"), .doc = SpanOf(first.doc)};
  Body(first, [&] {
    if (Accept("pass")) return EndStatement();
    if (!At("implement")) FailExpecting("`implement`");
    Keep(composition.bindings, ParseWiring());
  });
  return composition;
}

ThinList<Tag> Parser::ParseTags() {
  ThinList<Tag> tags;
  for (const Token* first = &Peek(); Accept("["); first = &Peek()) {
    Tag& tag = tags.push_back({.type = ParseType()});
    if (Accept("(")) {
      Bracketed(")", [&] {
        Name parameter = ExpectWord("the interceptor's parameter");
        if (!AtAssignment()) FailExpecting("`=`");
        Take();
        tag.mappings.push_back({parameter, ExpectWord("the parameter that supplies it")});
      });
    }
    Expect("]");
    tag.span = SpanFrom(*first);
  }
  return tags;
}

ThinList<TypeParameter> Parser::ParseTypeParameters() {
  using Variance = TypeParameter::Variance;
  ThinList<TypeParameter> parameters;
  if (!Joins() || !Accept("<")) return parameters;
  if (At(">")) FailExpecting("a type parameter");
  Bracketed(">", [&] {
    TypeParameter& parameter = parameters.push_back({});
    parameter.variance = Accept("in") ? Variance::kIn : Accept("out") ? Variance::kOut : Variance::kInvariant;
    parameter.name = ExpectName("a type parameter");
    if (!Accept("implements")) return;
    do parameter.bounds.push_back(ParseType());
    while (Accept("and"));
  });
  return parameters;
}

std::vector<Parameter> Parser::ParseParameters() {
  std::vector<Parameter> parameters;
  Expect("(");
  Bracketed(")", [&] {
    const Token& first = Peek();
    Parameter& parameter = parameters.emplace_back();

    parameter.is_resolve = Accept("resolve");
    parameter.is_mutable = Accept("mutable");
    parameter.mode = Accept("own") ? Mode::kOwn : Accept("borrow") ? Mode::kBorrow : Mode::kManaged;

    parameter.type = ParseType();
    parameter.name = ExpectWord("the parameter's name, after its type");
    if (At("to") && Peek(1).IsName()) {
      Take();
      parameter.field = ExpectName("the field's name");
    }
    if (Accept("=") || Accept("to")) parameter.default_value = std::make_unique<Expr>(ParseExpression());

    parameter.span = SpanFrom(first);
  });
  return parameters;
}

ThinList<Type> Parser::ParseTypes() {
  ThinList<Type> types;
  do types.push_back(ParseType());
  while (Joins() && (Accept("and") || Accept(",")));
  return types;
}

ThinList<DottedName> Parser::ParseDottedNames() {
  ThinList<DottedName> names;
  do {
    const Token& first = Peek();
    DottedName& name = names.push_back({});
    do name.parts.push_back(ExpectWord("a name"));
    while (Joins() && Accept("."));
    name.span = SpanFrom(first);
  } while (Joins() && (Accept("and") || Accept(",")));
  return names;
}

void Parser::ParseClauses(Function& function) {
  for (;;) {
    const Token& word = Peek();
    bool repeated = false;
    if (Accept("returns")) {
      repeated = function.result.has_value();
      function.returns_own = Accept("own");
      function.result = ParseType();
    } else if (Accept("unless")) {
      repeated = !std::exchange(function.errors, ParseTypes()).empty();
    } else if (Accept("uses") || Accept("changes")) {
      repeated = !std::exchange(word.Is("uses") ? function.uses : function.changes, ParseDottedNames()).empty();
    } else {
      return;
    }

    if (repeated) Report(SpanOf(word.text), "PARSE", fmt::format("`{}` is written twice", word.text));
  }
}

void Parser::ParseFunctionRest(Function& function, const Token& header) {
  if (!function.is_extern && (At(":") || At("{"))) {
    function.body = ParseBlock(header);
  } else {
    EndStatement();
  }
}

void Parser::ParseDeclaration(File& file) {
  const Token& first = Peek();
  Function function{.tags = ParseTags()};
  function.doc = SpanOf(first.doc.empty() ? Peek().doc : first.doc);

  function.is_fixture = Accept("fixture");

  if (Accept("extern")) {
    Expect("C");
    function.is_extern = true;
    bool word_follows = Peek(1).IsWord() && Joins(1);
    if (word_follows && function.tags.empty() && Accept("resource")) {
      TypeDecl resource{.kind = Kind::kResource, .name = ExpectName("the resource's name"), .doc = function.doc};
      EndStatement();
      return Keep(file.types, std::move(resource), first);
    }
    function.is_extern_value = word_follows && Accept("value");
    function.is_pure = function.is_extern_value && Accept("pure");
  }

  ParseFunctionOrClass(file, std::move(function), first);
}

void Parser::ParseFunctionOrClass(File& file, Function function, const Token& first) {
  const Token& header = Peek();
  function.name = ExpectName("the name of a function or class");
  function.type_parameters = ParseTypeParameters();
  bool has_parameters = !At("implements") && !At("unless");
  if (has_parameters) function.parameters = ParseParameters();
  ParseClauses(function);

  bool could_be_class = !function.is_extern && !function.is_fixture && !function.result && function.uses.empty() &&
                        function.changes.empty();
  if (!could_be_class || !Accept("implements")) {
    if (!has_parameters) FailExpecting("`implements`, or parameters after the name");
    ParseFunctionRest(function, header);
    return Keep(file.functions, std::move(function), first);
  }

  TypeDecl type{.name = function.name,
                .doc = function.doc,
                .tags = std::move(function.tags),
                .type_parameters = std::move(function.type_parameters),
                .parameters = std::move(function.parameters),
                .errors = std::move(function.errors),
                .bases = ParseTypes()};

  Body(header, [&] { ParseMember(type); });
  Keep(file.types, std::move(type), first);
}

TypeDecl Parser::ParseKeywordType(Kind kind) {
  const Token& header = Take();
  TypeDecl type{.kind = kind, .name = ExpectName("the type's name"), .doc = SpanOf(header.doc)};
  bool is_interface = kind == Kind::kInterface || kind == Kind::kCapability;

  if (kind != Kind::kChoice) type.type_parameters = ParseTypeParameters();
  if (kind == Kind::kRecord || kind == Kind::kError || (kind == Kind::kInterceptor && At("("))) {
    type.parameters = ParseParameters();
  }

  if (kind == Kind::kRecord && Accept("unless")) type.errors = ParseTypes();
  if (kind == Kind::kRecord && At("implements"))
    Fail(SpanOf(Peek().text), "RECORD", "a record implements no interface");
  if ((is_interface && Accept("extends")) || (kind == Kind::kChoice && Accept("from"))) type.bases = ParseTypes();

  if (is_interface || kind == Kind::kInterceptor || (kind == Kind::kRecord && (At(":") || At("{")))) {
    Body(header, [&] { ParseMember(type); });
  } else {
    EndStatement();
  }
  return type;
}

void Parser::ParseMember(TypeDecl& type) {
  const Token& first = Peek();
  if (Accept("pass")) return EndStatement();

  bool has_state = type.kind == Kind::kClass;
  if ((has_state || type.kind == Kind::kRecord) && Accept("initialize")) {
    if (type.initialize || !type.methods.empty()) {
      Fail(SpanFrom(first), "PARSE", "a type has at most one `initialize`, ahead of its methods");
    }
    type.initialize = ParseBlock(first);
    type.initialize->span = SpanFrom(first);
    return;
  }

  if (type.kind == Kind::kRecord) {
    return Fail(SpanOf(first.text), "RECORD", "a record's body may hold only `initialize`",
                "for methods, declare a class");
  }

  size_t past_type = PastType(0);
  if (At("mutable") || (past_type != 0 && Peek(past_type).IsName() && Joins(past_type))) {
    if (!has_state) Fail(SpanOf(first.text), "PARSE", "only a class has fields in its body");
    Field field{.doc = SpanOf(first.doc), .is_mutable = Accept("mutable"), .type = ParseType()};
    field.name = ExpectName("the field's name");
    Stmt assignment;
    ParseAssignedValue(assignment);
    field.value = std::move(assignment.values[0]);
    EndStatement();
    return Keep(type.fields, std::move(field), first);
  }

  Function method{.tags = ParseTags()};
  const Token& header = Peek();
  method.doc = SpanOf(first.doc.empty() ? header.doc : first.doc);
  method.name = ExpectName(has_state ? "a field or method" : "a method");
  method.type_parameters = ParseTypeParameters();
  method.parameters = ParseParameters();
  ParseClauses(method);
  ParseFunctionRest(method, header);
  Keep(type.methods, std::move(method), first);
}

std::string Parser::ParseLabel() {
  if (Peek().kind == TokenKind::kString) return DecodeText(Take());
  return std::string(ExpectWord("a word or a string").text);
}

TestSuite Parser::ParseSuite() {
  const Token& header = Take();
  TestSuite suite{.subject = ParseType()};
  if (Peek().IsName() && Joins()) suite.variable = ExpectName("a variable");
  suite.span = SpanFrom(header);
  Body(header, [&] {
    if (Accept("pass")) return EndStatement();
    const Token& first = Peek();
    Keep(suite.groups, ParseGroup(), first);
  });
  return suite;
}

TestGroup Parser::ParseGroup() {
  const Token& header = Peek();
  Expect("when");
  TestGroup group{.label = ParseLabel()};
  group.span = SpanFrom(header);

  Body(header, [&] {
    if (At("it")) return Keep(group.cases, ParseCase());
    bool is_wiring = At("implement") || At("include");
    if (!group.cases.empty() || (is_wiring && !group.setup.empty())) {
      Report(SpanOf(Peek().text), "TEST", "this is out of order",
             "a group holds wiring, then setup statements, then cases");
    }

    if (is_wiring) return Keep(group.wiring, ParseWiring());
    Keep(group.setup, ParseStatement());
  });
  return group;
}

TestCase Parser::ParseCase() {
  const Token& header = Take();
  TestCase test{.label = ParseLabel()};
  test.span = SpanFrom(header);

  if (Accept("for")) {
    auto add_name = [&] { test.names.push_back(ExpectName("a name for a column")); };
    Accept("(") ? Bracketed(")", add_name) : add_name();
    Expect("in");
    Expect("[");
    Bracketed("]", [&] { test.rows.push_back(ParseExpression()); });
    if (test.names.empty() || test.rows.empty())
      Fail(SpanFrom(header), "TEST", "a table of cases needs names and rows");
  }

  test.body = ParseBlock(header);
  return test;
}

}  // namespace august::syntax
