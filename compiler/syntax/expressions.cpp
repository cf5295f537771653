#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "compiler/syntax/operators.h"
#include "compiler/syntax/parser.h"
#include "support/text.h"

namespace august::syntax {
namespace {

const BinaryOperator* FindBinaryOperator(const Token& token) {
  for (const BinaryOperator& candidate : kBinaryOperators) {
    if (token.Is(candidate.spelling)) return &candidate;
  }
  return nullptr;
}

bool IsNumber(const Token& token) {
  return token.kind == TokenKind::kInteger || token.kind == TokenKind::kFloat;
}

bool IsTypeModifier(const Token& token) {
  return token.Is("optional") || token.Is("immutable") || token.Is("own");
}

Expr Over(ExprKind kind, Expr operand) {
  Expr node{kind};
  node.operands.push_back(std::move(operand));
  return node;
}

}  // namespace

size_t Parser::PastTypeArguments(size_t ahead) const {
  if (!Peek(ahead).Is("<")) return 0;
  for (int depth = 0; depth <= kNestingLimit; ++ahead) {
    const Token& token = Peek(ahead);
    depth += token.Is("<") - token.Is(">");
    if (depth == 0) return ahead + 1;
    if (token.kind != TokenKind::kName && !IsTypeModifier(token) && !token.Is("<") && !token.Is(">") && !token.Is(","))
      break;
  }
  return 0;
}

size_t Parser::PastType(size_t ahead) const {
  ahead += Peek(ahead).Is("optional");
  ahead += Peek(ahead).Is("immutable");
  if (Peek(ahead++).kind != TokenKind::kName) return 0;
  return Peek(ahead).Is("<") ? PastTypeArguments(ahead) : ahead;
}

Type Parser::ParseType() {
  const Token& first = Peek();
  Type type;
  type.is_optional = Accept("optional");
  type.is_immutable = Accept("immutable");
  if (type.is_optional && At("optional")) Fail(SpanOf(Peek().text), "TYPE", "`optional` does not nest");

  type.name = ExpectName("a type");
  if (AtJoined("<")) type.arguments = ParseTypeArguments();
  type.span = SpanFrom(first);
  return type;
}

ThinList<Type> Parser::ParseTypeArguments() {
  Level level(*this);
  ThinList<Type> arguments;
  Take();
  if (At(">")) FailExpecting("a type");
  Bracketed(">", [&] {
    const bool is_own = Accept("own");
    arguments.push_back(ParseType());
    arguments.back().is_own = is_own;
  });
  return arguments;
}

Pattern Parser::ParsePattern() {
  Level level(*this);
  const Token& first = Peek();
  Pattern pattern;
  if (Accept("(")) {
    pattern.kind = Pattern::Kind::kTuple;
    bool has_comma = false;
    Bracketed(")", [&] {
      pattern.elements.push_back(ParsePattern());
      has_comma = has_comma || At(",");
    });
    if (pattern.elements.size() == 1 && !has_comma) return std::move(pattern.elements[0]);
  } else if (Accept("{")) {
    pattern.kind = Pattern::Kind::kRecord;
    Bracketed("}", [&] {
      Name field = Peek(1).Is(":") ? ExpectWord("a field") : ExpectName("a field");
      pattern.elements.push_back(Accept(":") ? ParsePattern() : Pattern{.span = field.span, .name = field});
      pattern.elements.back().field = field;
    });
  } else {
    pattern.name = ExpectName("a name or pattern");
  }

  pattern.span = SpanFrom(first);
  return pattern;
}

Expr Parser::Finish(Expr node, const Token& first) {
  auto include = [&](const Expr& child) { node.height = std::max<uint16_t>(node.height, child.height + 1); };
  for (const Expr& operand : node.operands) {
    // `.name(...)` is one link of a chain, though it makes two nodes.
    const bool is_method =
        node.kind == ExprKind::kCall && &operand == node.operands.data() && operand.kind == ExprKind::kMember;
    include(is_method ? operand.operands[0] : operand);
  }
  for (const Arm& arm : node.rare().arms) {
    if (arm.value) include(*arm.value);
  }

  LimitHeight(node.height);
  node.span = SpanFrom(first);
  return node;
}

Expr Parser::ParseExpression(int loosest) {
  const Token& first = Peek();
  Expr left = ParseUnary();
  for (const BinaryOperator* found; Joins() && (found = FindBinaryOperator(Peek())) && found->strength >= loosest;) {
    Span sign = SpanOf(Take().text);
    if (AtJoined("=")) {
      Fail(sign, "PARSE", "there is no compound assignment", fmt::format("write `x = x {} y`", found->spelling));
    }

    AllowContinuation();
    Expr node = Over(ExprKind::kBinary, std::move(left));
    node.op = found->op;
    node.operands.push_back(ParseExpression(found->strength + 1));
    left = Finish(std::move(node), first);
  }
  return left;
}

Expr Parser::ParseUnary() {
  Level level(*this);
  const Token& first = Peek();

  if (Accept("not")) return Finish(Over(ExprKind::kNot, ParseExpression(kNotStrength)), first);
  if (At("-") && !IsNumber(Peek(1))) {
    Take();
    return Finish(Over(ExprKind::kNegate, ParseUnary()), first);
  }

  auto name_follows = [&] { return Peek(1).IsName() && !Peek(1).starts_line; };
  if (At("start") && name_follows()) {
    Take();
    bool on_worker = name_follows() && Accept("worker");
    return Finish(Over(on_worker ? ExprKind::kStartWorker : ExprKind::kStart, ParseUnary()), first);
  }

  if (At("wait") && Peek(1).Is("for") && Joins(1)) {
    Take();
    Expr wait{ExprKind::kWait};
    do {
      Take();
      wait.operands.push_back(ParseUnary());
    } while (AtJoined("and"));
    return Finish(std::move(wait), first);
  }

  return ParsePostfix(ParseAtom(), first);
}

Expr Parser::ParsePostfix(Expr operand, const Token& first) {
  while (Joins()) {
    size_t past_types = PastTypeArguments(0);
    Expr node;
    if (Accept(".")) {
      AllowContinuation();
      node = Over(ExprKind::kMember, std::move(operand));
      node.name = ExpectWord("a member's name");
    } else if (At("(") || (past_types != 0 && Peek(past_types).Is("("))) {
      node = Over(ExprKind::kCall, std::move(operand));
      if (At("<")) node.AddRare().types = ParseTypeArguments();
      ParseArguments(node);
    } else if (Accept("with")) {
      node = Over(ExprKind::kWith, std::move(operand));
      ParseArguments(node);
    } else if (Accept("[")) {
      node = Over(ExprKind::kIndex, std::move(operand));
      Bracketed("]", [&] { node.operands.push_back(ParseExpression()); });
      if (node.operands.size() != 2) Fail(SpanFrom(first), "PARSE", "an index is exactly one value");
    } else {
      break;
    }

    operand = Finish(std::move(node), first);
  }
  return operand;
}

void Parser::ParseArguments(Expr& call) {
  Expect("(");
  Bracketed(")", [&] {
    Name label;
    if (Peek().IsWord() && AtAssignment(1)) {
      label = ExpectWord("a label");
      Take();
    }
    call.operands.push_back(ParseExpression());
    call.operands.back().label = label;
  });
}

Expr Parser::ParseAtom() {
  const Token& first = Peek();
  if (first.Is("input") && Peek(1).Is("from")) {
    Fail(SpanOf(first.text), "HTTP", "`input from form` belongs to HTTP, which is not supported");
  } else if (first.IsName()) {
    return Finish({.kind = ExprKind::kName, .name = ExpectName("a name")}, first);
  } else if (first.Is("(") && PastBracket(0) != 0 && Peek(PastBracket(0)).Is("=>")) {
    Expr lambda{ExprKind::kLambda};
    lambda.AddRare().parameters = ParseParameters();
    Expect("=>");
    lambda.operands.push_back(ParseExpression());
    return Finish(std::move(lambda), first);
  } else if (first.Is("<")) {
    Fail(SpanOf(first.text), "HTML", "HTML markup is not supported", "markup needs the original August compiler");
  }

  if (first.kind == TokenKind::kTemplateStart) return ParseTemplate();
  if (first.Is("(")) return ParseParenthesized();
  if (first.Is("[")) return ParseList();
  if (first.Is("{")) return ParseSetOrMap();
  if (first.Is("match")) return ParseMatchExpression();
  return ParseLiteral();
}

Expr Parser::ParseLiteral() {
  const Token& first = Peek();
  if (IsNumber(Peek(At("-") ? 1 : 0))) return ParseNumber();

  Expr literal;
  if (first.kind == TokenKind::kString) {
    literal = {.kind = ExprKind::kString, .name = {first.text}};
  } else if (first.Is("true") || first.Is("false")) {
    literal = {.kind = ExprKind::kBool, .integer = first.Is("true")};
  } else if (!first.Is("null")) {
    FailExpecting("a value");
  }

  Take();
  return Finish(std::move(literal), first);
}

Expr Parser::ParseNumber() {
  const Token& first = Peek();
  std::string text = Accept("-") ? "-" : "";
  const Token& digits = Take();
  text += digits.text;

  if (digits.kind == TokenKind::kFloat) {
    double value = std::strtod(text.c_str(), nullptr);
    if (!std::isfinite(value)) Report(SpanFrom(first), "NUMBER", "this number is too large for a `float`");
    return Finish({.kind = ExprKind::kFloat, .integer = std::bit_cast<int64_t>(value)}, first);
  }

  if (digits.text.starts_with("0x") || digits.text.starts_with("0b")) {
    // The digits give the 64 bits of the number, so `0xFFFFFFFFFFFFFFFF` is -1.
    uint64_t bits = 0;
    const int base = digits.text[1] == 'x' ? 16 : 2;
    if (std::from_chars(digits.text.data() + 2, digits.text.data() + digits.text.size(), bits, base).ec !=
        std::errc()) {
      Report(SpanFrom(first), "NUMBER", "this number has more than the 64 bits of an `int`");
    }
    return Finish({.kind = ExprKind::kInt, .integer = static_cast<int64_t>(first.Is("-") ? 0 - bits : bits)}, first);
  }

  std::optional<int64_t> value = ParseInteger(text);
  if (!value) {
    Report(SpanFrom(first), "NUMBER", "this number does not fit an `int`",
           "an `int` lies between -9223372036854775808 and 9223372036854775807");
  }
  return Finish({.kind = ExprKind::kInt, .integer = value.value_or(0)}, first);
}

Expr Parser::ParseTemplate() {
  const Token& first = Take();
  Expr pieces{ExprKind::kTemplate};
  while (!failed() && Peek().kind != TokenKind::kTemplateEnd) {
    const Token& piece = Peek();
    if (piece.kind == TokenKind::kTemplateText) {
      pieces.operands.push_back(Finish({.kind = ExprKind::kString, .name = {Take().text}, .integer = 1}, piece));
      continue;
    }

    Expect("{");
    size_t before = pieces.operands.size();
    Bracketed("}", [&] { pieces.operands.push_back(ParseExpression()); });
    if (pieces.operands.size() != before + 1) {
      Fail(SpanFrom(piece), "INTERPOLATION", "braces in a `$` string hold exactly one value",
           "write `{{` for the character itself");
    }
  }

  Take();
  return Finish(std::move(pieces), first);
}

Expr Parser::ParseParenthesized() {
  const Token& first = Take();
  Expr tuple{ExprKind::kTuple};
  bool has_comma = false;
  Bracketed(")", [&] {
    tuple.operands.push_back(ParseExpression());
    has_comma = has_comma || At(",");
  });

  if (tuple.operands.size() == 1 && !has_comma) return std::move(tuple.operands[0]);
  return Finish(std::move(tuple), first);
}

Expr Parser::ParseList() {
  const Token& first = Take();
  Expr list{ExprKind::kList};
  Bracketed("]", [&] {
    list.operands.push_back(ParseExpression());
    if (list.operands.size() > 1 || !Accept("for")) return;
    list.kind = ExprKind::kComprehension;
    list.AddRare().patterns.push_back(ParsePattern());
    Expect("in");
    list.operands.push_back(ParseExpression());
    if (Accept("if")) list.operands.push_back(ParseCondition());
    if (!At("]")) FailExpecting("`]`");
  });
  return Finish(std::move(list), first);
}

Expr Parser::ParseSetOrMap() {
  const Token& first = Take();
  Expr literal{ExprKind::kMap};
  Bracketed("}", [&] {
    literal.operands.push_back(ParseExpression());
    if (literal.operands.size() == 1 && !At(":")) literal.kind = ExprKind::kSet;
    if (literal.kind == ExprKind::kSet) return;
    Expect(":");
    literal.operands.push_back(ParseExpression());
  });
  return Finish(std::move(literal), first);
}

Arm Parser::ParseArmTest() {
  const Token& first = Peek();
  Arm arm;
  if (!Accept("else")) {
    if (!Accept("when")) FailExpecting("`when` or `else`");
    if (Accept("null")) {
      arm.kind = Arm::Kind::kNull;
    } else if (Accept("some")) {
      arm.kind = Arm::Kind::kSome;
      arm.name = ExpectName("a name for the value");
    } else if (PastType(0) != 0) {
      arm.kind = Arm::Kind::kType;
      arm.type = ParseType();
      arm.name = ExpectName("a name for the value");
    } else {
      arm.kind = Arm::Kind::kLiteral;
      arm.literal = ParseLiteral();
    }
  }

  arm.span = SpanFrom(first);
  return arm;
}

Expr Parser::ParseMatchExpression() {
  const Token& first = Take();
  Expr match = Over(ExprKind::kMatch, ParseExpression());
  Body(first, [&] {
    const Token& header = Peek();
    Arm arm = ParseArmTest();
    size_t values = 0;
    arm.body.span = Body(header, [&] {
      ++values;
      Expr value = ParseExpression();
      EndStatement();
      arm.value = failed() ? Expr() : std::move(value);
    });

    if (values != 1) Fail(arm.span, "MATCH", "an arm of a `match` that gives a value holds exactly one expression");
    Keep(match.AddRare().arms, std::move(arm));
  });
  return Finish(std::move(match), first);
}

}  // namespace august::syntax
