#include "compiler/format/fingerprint.h"

#include <fmt/core.h>

#include <ranges>
#include <type_traits>
#include <utility>

namespace august::format {
namespace {

class Writer {
 public:
  std::string Take() { return std::move(text_); }

  void Add(const syntax::Type& node) {
    All(node.name, node.is_optional, node.is_immutable, node.is_own, node.arguments);
  }
  void Add(const syntax::Pattern& node) { All(node.kind, node.name, node.field, node.elements); }
  void Add(const syntax::Expr& node) {
    node.kind == syntax::ExprKind::kString ? Add(node.text()) : Add(node.name);
    const syntax::RareParts& rare = node.rare();
    All(node.kind, node.op, node.label, node.integer, node.operands, rare.types, rare.patterns, rare.arms,
        rare.parameters);
  }
  void Add(const syntax::Arm& node) { All(node.kind, node.type, node.name, node.literal, node.body, node.value); }
  void Add(const syntax::Parameter& node) {
    All(node.is_resolve, node.is_mutable, node.mode, node.type, node.name, node.field, node.default_value);
  }
  void Add(const syntax::Stmt& node) {
    if (node.kind != syntax::StmtKind::kPass)
      All(node.kind, node.is_own, node.names, node.types, node.patterns, node.values, node.blocks, node.arms);
  }
  void Add(const syntax::TypeParameter& node) { All(node.name, node.variance, node.bounds); }
  void Add(const syntax::Tag& node) { All(node.type, node.mappings); }
  void Add(const syntax::DottedName& node) { All(node.parts); }
  void Add(const syntax::Function& node) {
    All(node.name, node.doc.end > node.doc.begin, node.tags, node.is_extern, node.is_extern_value, node.is_pure,
        node.is_fixture, node.type_parameters, node.parameters, node.result, node.returns_own, node.errors, node.uses,
        node.changes, node.body);
  }
  void Add(const syntax::Field& node) {
    All(node.name, node.doc.end > node.doc.begin, node.is_mutable, node.type, node.value);
  }
  void Add(const syntax::TypeDecl& node) {
    All(node.kind, node.name, node.doc.end > node.doc.begin, node.tags, node.type_parameters, node.parameters,
        node.errors, node.bases, node.fields, node.initialize, node.methods);
  }
  void Add(const syntax::Wiring& node) { All(node.include, node.key, node.provider, node.lifetime, node.is_mutable); }
  void Add(const syntax::Composition& node) { All(node.name, node.doc.end > node.doc.begin, node.bindings); }
  void Add(const syntax::Forward& node) { All(node.name, node.doc.end > node.doc.begin, node.target); }
  void Add(const syntax::Import& node) { All(node.names, node.url, node.path); }
  void Add(const syntax::Export& node) { All(node.kind, node.name, node.file); }
  void Add(const syntax::TestCase& node) { All(node.label, node.names, node.rows, node.body); }
  void Add(const syntax::TestGroup& node) { All(node.label, node.wiring, node.setup, node.cases); }
  void Add(const syntax::TestSuite& node) { All(node.subject, node.variable, node.groups); }
  void Add(const syntax::File& node) {
    All(node.imports, node.exports, node.functions, node.types, node.compositions, node.forwards, node.suites,
        node.wiring, node.statements);
  }
  void Add(const syntax::Tag::Mapping& node) { All(node.parameter, node.target); }
  void Add(const syntax::Block& node) { All(node.statements); }
  void Add(const syntax::Name& node) { Add(node.text); }

 private:
  void Add(std::string_view text) { text_ += fmt::format("{}:{}", text.size(), text); }

  template <typename Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
  void Add(Number number) {
    text_ += std::to_string(static_cast<int64_t>(number)) + ';';
  }

  template <typename Node>
  void Add(const std::optional<Node>& node) {
    node ? All(*node) : All();
  }

  void Add(const std::unique_ptr<syntax::Expr>& node) { node ? All(*node) : All(); }

  template <typename Nodes>
    requires std::is_class_v<std::ranges::range_value_t<Nodes>>
  void Add(const Nodes& nodes) {
    text_ += '[';
    for (const auto& node : nodes) Add(node);
    text_ += ']';
  }

  void All(const auto&... parts) {
    text_ += '(';
    (Add(parts), ...);
    text_ += ')';
  }

  std::string text_;
};

}  // namespace

std::string Fingerprint(const syntax::File& file) {
  Writer writer;
  writer.Add(file);
  return writer.Take();
}

}  // namespace august::format
