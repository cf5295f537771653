// The grammar, a method for each rule, in three files: expressions and types, statements, and declarations.

#pragma once

#include "compiler/syntax/cursor.h"

namespace august::syntax {

class Parser : public Cursor {
 public:
  using Cursor::Cursor;

  File ParseFile(bool is_main);

 private:
  /// Adds a node to a list unless it failed to parse.
  template <typename List, typename Node>
  void Keep(List& list, Node node) {
    if (!failed()) list.push_back(std::move(node));
  }

  /// The same for a declaration that began at `first`, and has just ended.
  template <typename Node>
  void Keep(auto& list, Node node, const Token& first) {
    node.extent = SpanFrom(first);
    Keep(list, std::move(node));
  }

  // expressions.cpp
  /// These look ahead from a distance, and return the distance past the construct, or 0 if it is not there.
  size_t PastTypeArguments(size_t ahead) const;
  size_t PastType(size_t ahead) const;
  Type ParseType();
  ThinList<Type> ParseTypeArguments();
  Pattern ParsePattern();
  Expr ParseExpression(int loosest = 0);
  Expr ParseUnary();
  Expr ParsePostfix(Expr operand, const Token& first);
  Expr ParseAtom();
  Expr ParseLiteral();
  Expr ParseNumber();
  Expr ParseTemplate();
  Expr ParseParenthesized();
  Expr ParseList();
  Expr ParseSetOrMap();
  Expr ParseMatchExpression();
  Arm ParseArmTest();
  void ParseArguments(Expr& call);
  /// Gives a node its span and height.
  Expr Finish(Expr node, const Token& first);

  // statements.cpp
  Block ParseBlock(const Token& header);
  Stmt ParseStatement();
  bool ParseCompound(Stmt& statement);
  void ParseSimple(Stmt& statement);
  void ParseAssignmentOrExpression(Stmt& statement);
  void ParseAssignedValue(Stmt& statement);
  void ParseIf(Stmt& statement, const Token& header);
  bool AtElif() const;
  void ParseTry(Stmt& statement, const Token& header);
  Expr ParseCondition();

  // declarations.cpp
  void ParseItem(File& file, bool is_main);
  bool AtHeader(bool is_main) const;
  bool AtTag() const;
  bool AtContextual(std::string_view word) const;
  void ParseDeclaration(File& file);
  Import ParseImport();
  Export ParseExport();
  Wiring ParseWiring();
  Composition ParseComposition();
  ThinList<Tag> ParseTags();
  ThinList<TypeParameter> ParseTypeParameters();
  std::vector<Parameter> ParseParameters();
  /// Types joined by `and` or `,`.
  ThinList<Type> ParseTypes();
  ThinList<DottedName> ParseDottedNames();
  void ParseClauses(Function& function);
  void ParseFunctionRest(Function& function, const Token& header);
  void ParseFunctionOrClass(File& file, Function function, const Token& first);
  TypeDecl ParseKeywordType(TypeDecl::Kind kind);
  void ParseMember(TypeDecl& type);
  std::string ParseLabel();
  TestSuite ParseSuite();
  TestGroup ParseGroup();
  TestCase ParseCase();
};

}  // namespace august::syntax
