// Files, and the declarations in them.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "compiler/format/printer.h"
#include "support/text.h"

namespace august::format {
namespace {

using Kind = syntax::TypeDecl::Kind;

/// By Kind.
constexpr std::string_view kTypeKeywords[] = {"",       "record ", "interface ",        "capability ", "interceptor ",
                                              "error ", "choice ", "extern C resource "};
/// By Lifetime.
constexpr std::string_view kLifetimes[] = {"", " shared", " fresh", " scoped"};

std::string Quoted(std::string_view value) {
  std::string text = "\"";
  for (char character : value) {
    const size_t escape = std::string_view("\n\r\t\\\"").find(character);
    text += escape == std::string_view::npos ? std::string{character} : std::string{'\\', "nrt\\\""[escape]};
  }
  return text + '"';
}

std::string Clause(std::string_view word, const std::string& list) {
  return list.empty() ? "" : fmt::format(" {} {}", word, list);
}

std::string Paths(const ThinList<syntax::DottedName>& paths) {
  std::vector<std::string> texts;
  for (const syntax::DottedName& path : paths) texts.push_back(Spell(path.parts, "."));
  return Join(texts, " and ");
}

std::string TypeParameters(const ThinList<syntax::TypeParameter>& parameters) {
  using Variance = syntax::TypeParameter::Variance;
  std::vector<std::string> texts;
  for (const syntax::TypeParameter& parameter : parameters) {
    const char* variance = parameter.variance == Variance::kIn    ? "in "
                           : parameter.variance == Variance::kOut ? "out "
                                                                  : "";
    texts.push_back(
        fmt::format("{}{}{}", variance, parameter.name.text, Clause("implements", Spell(parameter.bounds, " and "))));
  }
  return texts.empty() ? "" : "<" + Join(texts, ", ") + ">";
}

std::string Import(const syntax::Import& import) {
  std::string source = import.url ? Quoted(*import.url) : "";
  if (import.url && !import.path.empty()) source += '.';
  return fmt::format("import {} from {}{}", import.names.empty() ? "everything" : Spell(import.names, " and "), source,
                     Spell(import.path, "."));
}

std::string Export(const syntax::Export& entry) {
  if (entry.kind == syntax::Export::Kind::kFolder) return fmt::format("export folder {}", entry.name.text);
  return fmt::format("{} {} from {}", entry.kind == syntax::Export::Kind::kInternal ? "internal" : "export",
                     entry.name.text, entry.file.text);
}

std::string Wiring(const syntax::Wiring& wiring) {
  if (wiring.include) return fmt::format("include {}", wiring.include.text);
  return fmt::format("implement {} with {}{}{}", Spell(wiring.key), Spell(wiring.provider),
                     kLifetimes[static_cast<size_t>(wiring.lifetime)], wiring.is_mutable ? " mutable" : "");
}

}  // namespace

std::string Printer::Print() {
  Items items;
  for (const syntax::Import& each : file_.imports) items.push_back({each.span.begin, [&] { return Import(each); }});
  for (const syntax::Export& each : file_.exports) items.push_back({each.span.begin, [&] { return Export(each); }});
  for (const syntax::Wiring& each : file_.wiring) items.push_back({each.span.begin, [&] { return Wiring(each); }});
  for (const syntax::Function& each : file_.functions)
    items.push_back({each.extent.begin, [&] { return Function(each); }});
  for (const syntax::TypeDecl& each : file_.types) items.push_back({each.extent.begin, [&] { return TypeDecl(each); }});
  for (const syntax::TestSuite& each : file_.suites) items.push_back({each.extent.begin, [&] { return Suite(each); }});
  for (const syntax::Forward& each : file_.forwards) {
    items.push_back(
        {each.extent.begin, [&] { return fmt::format("forward {} to {}", each.name.text, each.target.text); }});
  }
  for (const syntax::Composition& each : file_.compositions) {
    const auto print = [&] {
      Items bindings;
      for (const syntax::Wiring& binding : each.bindings)
        bindings.push_back({binding.span.begin, [&] { return Wiring(binding); }});
      return Body(fmt::format("composition {}", each.name.text), each.extent.begin, each.extent.end,
                  std::move(bindings));
    };
    items.push_back({each.extent.begin, print});
  }
  AddStatements(file_.statements, items);

  Lines lines(comments_, "", "");
  AddItems(std::move(items), lines);
  lines.AddComments(static_cast<uint32_t>(comments_.source().size()));

  std::string text = std::move(lines).Finish();
  std::ranges::replace(text, kBreak, '\n');
  return text.empty() ? text : text + '\n';
}

std::string Printer::Parameters(const std::vector<syntax::Parameter>& parameters) {
  std::vector<std::string> texts;
  for (const syntax::Parameter& parameter : parameters) {
    std::string text = comments_.TakeLeading(parameter.span.begin);
    if (parameter.is_resolve) text += "resolve ";
    if (parameter.is_mutable) text += "mutable ";
    if (parameter.mode != syntax::Mode::kManaged) text += parameter.mode == syntax::Mode::kOwn ? "own " : "borrow ";
    text += fmt::format("{} {}{}", Spell(parameter.type), parameter.name.text,
                        Clause("to", std::string(parameter.field.text)));

    if (parameter.default_value) {
      // A header is never wrapped. `to` before a name would say which field the parameter is for.
      const bool was_flat = std::exchange(stays_flat_, true);
      text += parameter.default_value->kind == syntax::ExprKind::kName ? " = " : assignment();
      text += Expression(*parameter.default_value);
      stays_flat_ = was_flat;
    }

    // The last one has the comments up to the closing bracket, which may come after a comma.
    uint32_t next = comments_.NextToken(parameter.span.end);
    if (comments_.source()[next] == ',') next = comments_.NextToken(next + 1);
    texts.push_back(text + comments_.TakeTrailing(next));
  }
  return "(" + Join(texts, ", ") + ")";
}

/// Each tag on a line of its own, before a header whose name is at this offset.
std::string Printer::Tags(const ThinList<syntax::Tag>& tags, uint32_t name) {
  if (tags.empty()) return "";

  Lines lines(comments_, "", "");
  for (const syntax::Tag& tag : tags) {
    std::vector<std::string> mappings;
    for (const auto& [parameter, target] : tag.mappings)
      mappings.push_back(fmt::format("{}={}", parameter.text, target.text));
    lines.AddComments(tag.span.begin);
    lines.Add(fmt::format("[{}{}]", Spell(tag.type), mappings.empty() ? "" : "(" + Join(mappings, ", ") + ")"));
  }
  lines.AddComments(name);
  return std::move(lines).Finish() + kBreak;
}

std::string Printer::Function(const syntax::Function& function) {
  std::string header = Tags(function.tags, function.name.span.begin);
  if (function.is_fixture) header += "fixture ";
  if (function.is_extern) header += function.is_extern_value ? "extern C value " : "extern C ";
  if (function.is_pure) header += "pure ";
  header +=
      std::string(function.name.text) + TypeParameters(function.type_parameters) + Parameters(function.parameters);

  if (function.result) header += Clause(function.returns_own ? "returns own" : "returns", Spell(*function.result));
  header += Clause("changes", Paths(function.changes)) + Clause("uses", Paths(function.uses));
  header += Clause("unless", Spell(function.errors, " and "));
  return function.body ? Block(std::move(header), function.name.span.begin, *function.body) : header;
}

std::string Printer::TypeDecl(const syntax::TypeDecl& type) {
  std::string header = Tags(type.tags, type.name.span.begin);
  header += fmt::format("{}{}{}", kTypeKeywords[static_cast<size_t>(type.kind)], type.name.text,
                        TypeParameters(type.type_parameters));
  if (type.kind == Kind::kClass || type.kind == Kind::kRecord || type.kind == Kind::kError ||
      !type.parameters.empty()) {
    header += Parameters(type.parameters);
  }
  header += Clause("unless", Spell(type.errors, " and "));

  if (type.kind == Kind::kChoice) return header + Clause("from", Spell(type.bases, " and "));
  header += Clause(type.kind == Kind::kClass ? "implements" : "extends", Spell(type.bases, ", "));
  if (type.kind == Kind::kError || type.kind == Kind::kResource || (type.kind == Kind::kRecord && !type.initialize))
    return header;
  return Body(std::move(header), type.name.span.begin, type.extent.end, Members(type));
}

Printer::Items Printer::Members(const syntax::TypeDecl& type) {
  Items members;
  for (const syntax::Field& field : type.fields) {
    const auto print = [&] {
      return fmt::format("{}{} {}{}{}", field.is_mutable ? "mutable " : "", Spell(field.type), field.name.text,
                         assignment(), Expression(field.value, {.ends_statement = true}));
    };
    members.push_back({field.extent.begin, print});
  }
  if (type.initialize) {
    members.push_back({type.initialize->span.begin,
                       [&] { return Block("initialize", type.initialize->span.begin, *type.initialize); }});
  }
  for (const syntax::Function& method : type.methods)
    members.push_back({method.extent.begin, [&] { return Function(method); }});
  return members;
}

std::string Printer::Suite(const syntax::TestSuite& suite) {
  Items groups;
  for (const syntax::TestGroup& group : suite.groups) {
    const auto print = [&] {
      Items items;
      for (const syntax::Wiring& each : group.wiring) items.push_back({each.span.begin, [&] { return Wiring(each); }});
      AddStatements(group.setup, items);
      for (const syntax::TestCase& each : group.cases) items.push_back({each.span.begin, [&] { return Case(each); }});
      return Body("when " + Quoted(group.label), group.extent.begin, group.extent.end, std::move(items));
    };
    groups.push_back({group.extent.begin, print});
  }

  const std::string variable = suite.variable ? fmt::format(" {}", suite.variable.text) : "";
  return Body("test " + Spell(suite.subject) + variable, suite.extent.begin, suite.extent.end, std::move(groups));
}

std::string Printer::Case(const syntax::TestCase& test) {
  std::string header = "it " + Quoted(test.label);
  if (!test.names.empty()) {
    Items rows;
    for (const syntax::Expr& row : test.rows) rows.push_back({row.span.begin, [&] { return Expression(row); }});
    const std::string names = Spell(test.names, ", ");
    header += fmt::format(" for {} in ", test.names.size() == 1 ? names : "(" + names + ")");
    header += List("[]", rows, test.body.span.begin);
  }
  return Block(std::move(header), test.span.begin, test.body);
}

}  // namespace august::format
