// Prints a syntax tree, a method for each rule of the grammar.
//
// Each gives its text as if it stood at the left edge, and the block around it indents it. They must be called in the
// order of the source, since they take its comments as they go: see lines.h.

#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/format/lines.h"
#include "compiler/format/style.h"
#include "compiler/syntax/ast.h"
#include "compiler/syntax/spelling.h"

namespace august::format {

class Printer {
 public:
  Printer(std::string_view source, const syntax::File& file, const Style& style)
      : file_(file), style_(style), comments_(source, file.comments) {}

  std::string Print();

 private:
  /// A statement, declaration or arm: where it begins, and how to print it.
  struct Item {
    uint32_t begin = 0;
    std::function<std::string()> print;
  };
  using Items = std::vector<Item>;

  /// What surrounds an expression, which decides whether it needs parentheses.
  struct Position {
    /// The weakest operator that may stand here bare.
    int strength = -1;
    /// An `and` comes next, which `wait for` would take for its own.
    bool precedes_and = false;
    /// It is all the rest of its statement, so a `match` may have an indented block.
    bool ends_statement = false;
  };

  std::string_view margin() const { return style_.uses_tabs ? "\t" : "    "; }
  std::string_view assignment() const { return style_.assigns_with_to ? " to " : " = "; }
  std::string Text(Span span) const {
    return std::string(comments_.source().substr(span.begin, span.end - span.begin));
  }

  // statements.cpp
  void AddItems(Items items, Lines& lines);
  /// A header that began at `begin`, and a block of items that ends at `end`.
  std::string Body(std::string header, uint32_t begin, uint32_t end, Items items);
  std::string Braced(std::string header, uint32_t begin, uint32_t end, Items items, bool may_pass = true);
  bool IsIndented(uint32_t begin, uint32_t end) const;
  void AddBodyItems(Items items, uint32_t begin, uint32_t end, Lines& lines);
  std::string Block(std::string header, uint32_t begin, const syntax::Block& block);
  void AddStatements(std::span<const syntax::Stmt> statements, Items& items);
  std::string Statement(const syntax::Stmt& statement);
  std::string SimpleStatement(const syntax::Stmt& statement);
  std::string If(const syntax::Stmt& statement);
  std::string Try(const syntax::Stmt& statement);
  std::string ArmTest(const syntax::Arm& arm);

  // expressions.cpp
  std::string Expression(const syntax::Expr& expr, Position position);
  std::string Expression(const syntax::Expr& expr) { return Expression(expr, Position()); }
  std::string Bare(const syntax::Expr& expr, Position position);
  std::string Binary(const syntax::Expr& expr, Position position);
  std::string Postfix(const syntax::Expr& expr);
  std::string Collection(const syntax::Expr& expr);
  std::string Comprehension(const syntax::Expr& expr);
  std::string Template(const syntax::Expr& expr);
  std::string Match(const syntax::Expr& expr, bool ends_statement);
  std::string Pattern(const syntax::Pattern& pattern);
  /// The items between two brackets, on one line if they fit and else one to a line. The list ends at `end`.
  std::string List(std::string_view brackets, const Items& items, uint32_t end, bool is_tuple = false);

  // declarations.cpp
  std::string Parameters(const std::vector<syntax::Parameter>& parameters);
  std::string Tags(const ThinList<syntax::Tag>& tags, uint32_t name);
  std::string Function(const syntax::Function& function);
  std::string TypeDecl(const syntax::TypeDecl& type);
  Items Members(const syntax::TypeDecl& type);
  std::string Suite(const syntax::TestSuite& suite);
  std::string Case(const syntax::TestCase& test);

  const syntax::File& file_;
  Style style_;
  Comments comments_;
  /// How many blocks are open.
  int depth_ = 0;
  /// Inside a `$` string or a parameter's default, where no list is wrapped.
  bool stays_flat_ = false;
};

}  // namespace august::format
