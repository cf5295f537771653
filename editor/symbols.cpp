#include "editor/symbols.h"

#include <algorithm>
#include <tuple>

#include "compiler/doc/headers.h"
#include "compiler/doc/markdown.h"
#include "editor/protocol.h"

namespace august::editor {
namespace {

bool Contains(Span span, uint32_t file, uint32_t offset) {
  return span.file == file && span.begin <= offset && offset <= span.end;
}

}  // namespace

Symbols::Symbols(const Analysis& analysis) : analysis_(analysis) {
  const check::Program& program = analysis.program;
  // What the checker makes up has the span of something else, which does not spell its name.
  const auto add = [&](const auto& node, auto Symbol::* member) {
    const std::string_view spelled = node.span.begin == node.span.end ? "" : analysis.sources.Text(node.span);
    if (node.name.empty() || (spelled != node.name && spelled != "_" + node.name)) return;
    auto& [span, symbol] = by_start_[{node.span.file, node.span.begin}];
    span = node.span;
    if (symbol.*member == nullptr) symbol.*member = &node;
  };

  for (const check::TypeDecl& type : program.decls) add(type, &Symbol::type);
  for (const check::Function& function : program.functions) add(function, &Symbol::function);
  for (const check::Local& local : program.locals) add(local, &Symbol::local);
  for (const check::TypeParameter& parameter : program.type_parameters) add(parameter, &Symbol::type_parameter);
  for (const check::Field& field : program.fields) {
    if (!program[field.owner].is_closure) add(field, &Symbol::field);
  }
}

Symbol Symbols::At(Span declaration) const {
  const auto found = by_start_.find({declaration.file, declaration.begin});
  return found != by_start_.end() && found->second.first == declaration ? found->second.second : Symbol();
}

std::optional<check::Index::Use> Symbols::Under(const Path& path, const Json& position) const {
  if (!analysis_.FileAt(path)) return std::nullopt;
  const uint32_t file = *analysis_.FileAt(path);
  const uint32_t offset = OffsetOf(analysis_.sources[file].text, position);

  std::optional<check::Index::Use> found;
  for (const check::Index::Use& use : analysis_.index.uses) {
    if (Contains(use.span, file, offset) && (!found || found->is_label)) found = use;
  }

  auto before = by_start_.upper_bound({file, offset});
  if (before == by_start_.begin() || !Contains((--before)->second.first, file, offset)) return found;

  // A name is both used and declared in the pattern `{x}`, and where a function value first captures it.
  const Span span = before->second.first;
  const bool is_pattern = At(span).local != nullptr && At(span).local->kind == check::LocalKind::kPattern;
  return found && !is_pattern ? found : check::Index::Use{span, span};
}

std::vector<Span> Symbols::Family(Span declaration) const {
  const check::Program& program = analysis_.program;
  std::vector<std::pair<Span, Span>> pairs;
  for (const check::TypeDecl& type : program.decls) {
    for (const check::Conformance& conformance : type.conformances) {
      const check::Function& method = program[conformance.implementation.function];
      const check::Function& signature = program[conformance.signature.function];
      if (!type.is_closure) pairs.emplace_back(method.span, signature.span);
      for (size_t index = 0; index < std::min(method.parameters.size(), signature.parameters.size()); ++index) {
        if (At(method.parameters[index].span).local != nullptr)
          pairs.emplace_back(method.parameters[index].span, signature.parameters[index].span);
      }
    }
  }

  std::vector<Span> family = {declaration};
  for (size_t index = 0; index < family.size(); ++index) {
    for (const auto& [one, other] : pairs) {
      if (one != family[index] && other != family[index]) continue;
      const Span partner = one == family[index] ? other : one;
      if (std::ranges::count(family, partner) == 0) family.push_back(partner);
    }
  }
  return family;
}

std::vector<check::Index::Use> Symbols::UsesOf(const std::vector<Span>& declarations) const {
  std::vector<check::Index::Use> uses;
  for (const check::Index::Use& use : analysis_.index.uses) {
    if (std::ranges::count(declarations, use.declaration) > 0) uses.push_back(use);
  }

  const auto key = [](const check::Index::Use& use) { return std::tuple(use.span.file, use.span.begin, use.is_label); };
  std::ranges::sort(uses, {}, key);
  uses.erase(std::ranges::unique(uses, {}, key).begin(), uses.end());
  return uses;
}

std::string Symbols::Header(const Symbol& symbol) const {
  const check::Program& program = analysis_.program;
  if (symbol.type != nullptr) return doc::HeaderOf(program, analysis_.sources, *symbol.type);
  if (symbol.function != nullptr) return doc::HeaderOf(program, analysis_.sources, *symbol.function).Text();
  if (symbol.field != nullptr) return doc::HeaderOf(program, *symbol.field);
  if (symbol.local != nullptr) return doc::HeaderOf(program, *symbol.local);
  return symbol.type_parameter != nullptr ? symbol.type_parameter->name : "";
}

std::string Symbols::Comment(const Symbol& symbol) const {
  if (symbol.type != nullptr) return doc::CommentAsMarkdown(analysis_.sources, symbol.type->doc);
  if (symbol.function != nullptr)
    return doc::CommentAsMarkdown(analysis_.sources, doc::CommentOf(analysis_.program, *symbol.function));
  return symbol.field != nullptr ? doc::CommentAsMarkdown(analysis_.sources, symbol.field->doc) : "";
}

}  // namespace august::editor
