#include <fmt/core.h>

#include "compiler/syntax/parser.h"

namespace august::syntax {

Block Parser::ParseBlock(const Token& header) {
  Block block;
  block.span = Body(header, [&] { Keep(block.statements, ParseStatement()); });
  return block;
}

Stmt Parser::ParseStatement() {
  const Token& first = Peek();
  Stmt statement;
  if (AtHeader(/*is_main=*/true) || At("record") || At("interface") || At("extern") || At("import")) {
    Fail(SpanOf(first.text), "PARSE", "declarations and imports do not nest", "move this to the top level of a file");
  } else if (At("implement") || At("include")) {
    Fail(SpanOf(first.text), "DI", "wiring cannot stand inside a block", "put it before the statements of `main.aug`");
  } else if (!ParseCompound(statement)) {
    ParseSimple(statement);
    statement.span = SpanFrom(first);
    EndStatement();
  }

  statement.end = SpanFrom(first).end;
  return statement;
}

Expr Parser::ParseCondition() {
  Expr condition = ParseExpression();
  if (AtAssignment()) Fail(SpanOf(Peek().text), "CONDITION", "a condition cannot assign", "write `==` to compare");
  return condition;
}

bool Parser::ParseCompound(Stmt& statement) {
  const Token& header = Peek();
  if (header.kind != TokenKind::kKeyword) return false;

  if (Accept("if")) {
    ParseIf(statement, header);
    return true;
  }
  if (Accept("try")) {
    ParseTry(statement, header);
    return true;
  }

  if (Accept("while")) {
    statement.kind = StmtKind::kWhile;
    statement.values.push_back(ParseCondition());
  } else if (Accept("for")) {
    statement.kind = StmtKind::kFor;
    statement.patterns.push_back(ParsePattern());
    Expect("in");
    statement.values.push_back(ParseExpression());
  } else if (Accept("match")) {
    statement.kind = StmtKind::kMatch;
    statement.values.push_back(ParseExpression());
  } else if (Accept("lock")) {
    statement.kind = StmtKind::kLock;
    statement.values.push_back(ParseExpression());
    Expect("as");
    statement.names.push_back(ExpectName("a name for the contents"));
  } else if (Accept("borrow")) {
    statement.kind = StmtKind::kBorrow;
    statement.names.push_back(ExpectName("the name to borrow"));
  } else if (At("unsafe") || At("scope")) {
    statement.kind = Take().Is("scope") ? StmtKind::kScope : StmtKind::kUnsafe;
  } else {
    return false;
  }

  statement.span = SpanFrom(header);
  if (statement.kind != StmtKind::kMatch) {
    statement.blocks.push_back(ParseBlock(header));
    return true;
  }

  Body(header, [&] {
    const Token& arm_header = Peek();
    Arm arm = ParseArmTest();
    arm.body = ParseBlock(arm_header);
    Keep(statement.arms, std::move(arm));
  });
  return true;
}

/// Whether another language's `else if` comes next. Its word is not reserved, so it may also open a statement.
bool Parser::AtElif() const {
  if (!(At("elif") || At("elsif") || At("elseif")) || !Joins(1)) return false;
  if (Peek(1).Is("("))
    return Joins(PastBracket(1)) && !Peek(PastBracket(1)).Is(".") && !Peek(PastBracket(1)).Is(";") &&
           !Peek(PastBracket(1)).Is("}");
  return Peek(1).kind != TokenKind::kPunctuation && !AtAssignment(1) && !AtAssignment(2);
}

void Parser::ParseIf(Stmt& statement, const Token& header) {
  statement.kind = StmtKind::kIf;
  statement.values.push_back(ParseCondition());
  statement.span = SpanFrom(header);
  statement.blocks.push_back(ParseBlock(header));

  const Token& clause = Peek();
  const bool is_elif = AtElif() && AcceptClause(clause.text);
  if (is_elif) Report(SpanOf(clause.text), "SYNTAX", fmt::format("there is no `{}`", clause.text), "write `else if`");
  if (!is_elif && !AcceptClause("else")) return;

  const Token& next = is_elif ? clause : Peek();
  if (!is_elif && !Accept("if")) {
    statement.blocks.push_back(ParseBlock(clause));
    return;
  }

  Level level(*this);
  Block& chained = statement.blocks.push_back({});
  ParseIf(chained.statements.push_back({}), next);
  chained.span = SpanFrom(next);
}

void Parser::ParseTry(Stmt& statement, const Token& header) {
  statement.kind = StmtKind::kTry;
  statement.span = SpanFrom(header);
  statement.blocks.push_back(ParseBlock(header));

  const Token* clause = &Peek();
  for (; AcceptClause("catch"); clause = &Peek()) {
    Arm& arm = statement.arms.push_back(Arm{.kind = Arm::Kind::kType, .type = ParseType()});
    arm.name = ExpectName("a name for the error");
    arm.span = SpanFrom(*clause);
    arm.body = ParseBlock(*clause);
  }

  if (AcceptClause("always")) {
    statement.blocks.push_back(ParseBlock(*clause));
  } else if (statement.arms.empty()) {
    Fail(statement.span, "PARSE", "this `try` has neither a `catch` nor an `always`");
  }
}

void Parser::ParseSimple(Stmt& statement) {
  if (Accept("pass")) {
    statement.kind = StmtKind::kPass;
  } else if (At("break") || At("continue")) {
    statement.kind = Take().Is("break") ? StmtKind::kBreak : StmtKind::kContinue;
  } else if (Accept("return")) {
    statement.kind = StmtKind::kReturn;
    if (!AtStatementEnd()) statement.values.push_back(ParseExpression());
  } else if (Accept("throw")) {
    statement.kind = StmtKind::kThrow;
    statement.values.push_back(ParseExpression());
  } else if (Accept("resolve")) {
    statement.kind = StmtKind::kResolve;
    statement.types.push_back(ParseType());
    Expect("to");
    statement.names.push_back(ExpectName("a name for the value"));
  } else if (Accept("freeze")) {
    statement.kind = StmtKind::kFreeze;
    statement.values.push_back(ParseExpression());
    Expect("as");
    statement.names.push_back(ExpectName("a name for the frozen value"));
  } else {
    ParseAssignmentOrExpression(statement);
  }
}

void Parser::ParseAssignedValue(Stmt& statement) {
  if (!AtAssignment()) FailExpecting("`=` and a value");
  Take();
  AllowContinuation();
  statement.values.push_back(ParseExpression());
}

void Parser::ParseAssignmentOrExpression(Stmt& statement) {
  size_t past_type = PastType(0);
  if (At("own") || At("optional") || At("immutable") ||
      (past_type != 0 && Peek(past_type).IsName() && Joins(past_type))) {
    if (At("let")) Fail(SpanOf(Peek().text), "BINDING", "a variable is declared without `let`", "write `name = value`");
    if ((At("def") || At("fn") || At("func")) && Peek(2).Is("(")) {
      Fail(SpanOf(Peek().text), "PARSE", fmt::format("a function is declared without `{}`", Peek().text),
           "write `name(int parameter):`");
    }
    statement.kind = StmtKind::kDeclare;
    statement.is_own = Accept("own");
    statement.types.push_back(ParseType());
    statement.names.push_back(ExpectName("the variable's name"));
    return ParseAssignedValue(statement);
  }

  if ((At("(") || At("{")) && PastBracket(0) != 0 && AtAssignment(PastBracket(0))) {
    statement.kind = StmtKind::kDestructure;
    statement.patterns.push_back(ParsePattern());
    return ParseAssignedValue(statement);
  }

  const Expr& value = statement.values.push_back(ParseExpression());
  statement.kind = StmtKind::kEvaluate;
  if (value.kind == ExprKind::kWait && (AtJoined("to") || AtJoined("as"))) {
    statement.kind = StmtKind::kWait;
    do {
      Take();
      statement.names.push_back(ExpectName("a name for the result"));
    } while (AtJoined("and") || AtJoined(","));
  } else if (AtAssignment()) {
    if (value.kind != ExprKind::kName && value.kind != ExprKind::kMember) {
      Fail(value.span, "PARSE", "only a variable or a field can be assigned to",
           value.kind == ExprKind::kIndex
               ? "use `set`: `items.set(index=0, value=1)`, or `table.set(key=\"a\", value=1)`"
               : "");
    }
    statement.kind = StmtKind::kAssign;
    ParseAssignedValue(statement);
  }
}

}  // namespace august::syntax
