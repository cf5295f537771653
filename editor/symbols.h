// From a place in the source to what is declared there, and from that to its description.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "editor/workspace.h"
#include "support/json.h"

namespace august::editor {

/// Whatever has its name at one span. A header's parameter is a field as well, and a type has its constructor.
struct Symbol {
  const check::TypeDecl* type = nullptr;
  const check::Function* function = nullptr;
  const check::Field* field = nullptr;
  const check::Local* local = nullptr;
  const check::TypeParameter* type_parameter = nullptr;
};

/// Every declaration of a program, by the span of its name.
class Symbols {
 public:
  explicit Symbols(const Analysis& analysis);

  /// All null if nothing is declared there.
  Symbol At(Span declaration) const;
  /// The name at a position of the protocol, with its declaration. A bare argument counts as its value.
  std::optional<check::Index::Use> Under(const Path& path, const Json& position) const;
  /// Those that must have the same name as this one: an interface's method and its implementations, or their
  /// parameters. It is among them.
  std::vector<Span> Family(Span declaration) const;
  /// Each once, in the order of the source.
  std::vector<check::Index::Use> UsesOf(const std::vector<Span>& declarations) const;

  /// One line of August.
  std::string Header(const Symbol& symbol) const;
  /// Its doc comment, as Markdown.
  std::string Comment(const Symbol& symbol) const;

 private:
  const Analysis& analysis_;
  std::map<std::pair<uint32_t, uint32_t>, std::pair<Span, Symbol>> by_start_;
};

}  // namespace august::editor
