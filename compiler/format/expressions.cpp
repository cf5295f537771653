// Expressions and patterns, with no more parentheses than they need.

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "compiler/format/printer.h"
#include "compiler/syntax/operators.h"
#include "support/text.h"

namespace august::format {
namespace {

using syntax::ExprKind;

/// A list of its own text is wrapped past this many columns, less four for each block around it.
constexpr int kWidth = 80;

// The strengths of binary operators lie between these.
constexpr int kLambdaStrength = -1;
constexpr int kPrefixStrength = 7;
constexpr int kPostfixStrength = 8;

const syntax::BinaryOperator& OperatorOf(const syntax::Expr& binary) {
  return syntax::kBinaryOperators[static_cast<size_t>(binary.op)];
}

int StrengthOf(const syntax::Expr& expr) {
  switch (expr.kind) {
    case ExprKind::kLambda:
      return kLambdaStrength;
    case ExprKind::kBinary:
      return OperatorOf(expr).strength;
    case ExprKind::kNot:
      return syntax::kNotStrength;
    case ExprKind::kNegate:
    case ExprKind::kStart:
    case ExprKind::kStartWorker:
    case ExprKind::kWait:
      return kPrefixStrength;
    default:
      return kPostfixStrength;
  }
}

/// The inside of a string, for double quotes. Other escapes stay as they are written.
std::string Requoted(std::string_view raw) {
  std::string text;
  for (size_t index = 0; index < raw.size(); ++index) {
    const bool is_escape = raw[index] == '\\';
    const char character = raw[index += is_escape ? 1 : 0];
    if (character == '"' || (is_escape && character != '\'')) text += '\\';
    if (character != '\r' || !raw.substr(index).starts_with("\r\n")) text += character;
  }
  return text;
}

size_t ColumnsOf(std::string_view text) {
  return static_cast<size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

std::string Printer::Expression(const syntax::Expr& expr, Position position) {
  const std::string comments = comments_.TakeLeading(expr.span.begin);

  // `not` takes in every operator that is stronger than it, so only `and`, `or` and `otherwise` may follow it bare.
  const bool is_greedy = (expr.kind == ExprKind::kNot && position.strength >= syntax::kNotStrength) ||
                         (expr.kind == ExprKind::kWait && position.precedes_and);
  if (!is_greedy && StrengthOf(expr) >= position.strength) return comments + Bare(expr, position);

  std::string inside = Bare(expr, {});
  return comments + "(" + std::move(inside) + ")";
}

std::string Printer::Bare(const syntax::Expr& expr, Position position) {
  const auto operand = [&](int strength) { return Expression(expr.operands[0], {strength, position.precedes_and}); };
  switch (expr.kind) {
    case ExprKind::kNull:
      return "null";
    case ExprKind::kBool:
      return expr.integer != 0 ? "true" : "false";
    case ExprKind::kInt:
    case ExprKind::kFloat: {
      const bool is_negative = comments_.source()[expr.span.begin] == '-';
      const uint32_t digits = comments_.NextToken(expr.span.begin + (is_negative ? 1 : 0));
      return (is_negative ? "-" : "") + Text({0, digits, expr.span.end});
    }
    case ExprKind::kString:
      return '"' + Requoted(Text({0, expr.span.begin + 1, expr.span.end - 1})) + '"';
    case ExprKind::kTemplate:
      return Template(expr);
    case ExprKind::kName:
      return std::string(expr.name.text);

    case ExprKind::kMember:
    case ExprKind::kCall:
    case ExprKind::kIndex:
    case ExprKind::kWith:
      return Postfix(expr);
    case ExprKind::kBinary:
      return Binary(expr, position);
    case ExprKind::kNot:
      return "not " +
             operand(expr.operands[0].kind == ExprKind::kNot ? syntax::kNotStrength - 1 : syntax::kNotStrength);
    case ExprKind::kNegate: {
      // A minus directly before a number would become part of it.
      const syntax::Expr* first = expr.operands.data();
      while (StrengthOf(*first) == kPostfixStrength && first->kind >= ExprKind::kMember &&
             first->kind <= ExprKind::kWith)
        first = first->operands.data();
      const bool needs_parentheses = first->kind == ExprKind::kInt || first->kind == ExprKind::kFloat ||
                                     expr.operands[0].kind == ExprKind::kNegate;
      return "-" + operand(needs_parentheses ? kPostfixStrength + 1 : kPrefixStrength);
    }
    case ExprKind::kStart:
      return "start " + operand(kPrefixStrength);
    case ExprKind::kStartWorker:
      return "start worker " + operand(kPrefixStrength);
    case ExprKind::kWait: {
      std::vector<std::string> tasks;
      for (const syntax::Expr& task : expr.operands)
        tasks.push_back(Expression(task, {kPrefixStrength, &task != &expr.operands.back()}));
      return "wait for " + Join(tasks, " and ");
    }

    case ExprKind::kComprehension:
      return Comprehension(expr);
    case ExprKind::kMatch:
      return Match(expr, position.ends_statement);
    case ExprKind::kLambda: {
      const std::string parameters = Parameters(expr.rare().parameters);
      return parameters + " => " + operand(kLambdaStrength);
    }
    default:
      return Collection(expr);
  }
}

std::string Printer::Binary(const syntax::Expr& expr, Position position) {
  // Operators group to the left, so a right operand of the same strength needs parentheses.
  const syntax::BinaryOperator& sign = OperatorOf(expr);
  const bool is_not = expr.operands[1].kind == ExprKind::kNot && sign.strength < syntax::kNotStrength;
  const std::string left = Expression(expr.operands[0], {sign.strength, expr.op == syntax::Operator::kAnd});
  const std::string right = Expression(expr.operands[1], {sign.strength + (is_not ? 0 : 1), position.precedes_and});
  return fmt::format("{} {} {}", left, sign.spelling, right);
}

std::string Printer::Postfix(const syntax::Expr& expr) {
  // `-1.abs()` would parse the same, but does not read so.
  const syntax::Expr& base = expr.operands[0];
  const bool is_negative =
      (base.kind == ExprKind::kInt || base.kind == ExprKind::kFloat) && comments_.source()[base.span.begin] == '-';
  std::string text = Expression(base, {kPostfixStrength + (is_negative ? 1 : 0)});

  if (expr.kind == ExprKind::kMember) return fmt::format("{}.{}", text, expr.name.text);
  if (expr.kind == ExprKind::kIndex) return fmt::format("{}[{}]", text, Expression(expr.operands[1]));

  if (expr.kind == ExprKind::kWith) text += " with ";
  if (!expr.rare().types.empty()) text += "<" + Spell(expr.rare().types, ", ") + ">";
  Items arguments;
  for (const syntax::Expr& argument : std::span(expr.operands).subspan(1)) {
    const auto print = [&] {
      return (argument.label ? fmt::format("{}=", argument.label.text) : "") + Expression(argument);
    };
    arguments.push_back({argument.label ? argument.label.span.begin : argument.span.begin, print});
  }
  return text + List("()", arguments, expr.span.end);
}

std::string Printer::Collection(const syntax::Expr& expr) {
  Items items;
  const bool is_map = expr.kind == ExprKind::kMap;
  for (size_t index = 0; index < expr.operands.size(); index += is_map ? 2 : 1) {
    const auto print = [&, index] {
      const std::string first = Expression(expr.operands[index]);
      return is_map ? first + ": " + Expression(expr.operands[index + 1]) : first;
    };
    items.push_back({expr.operands[index].span.begin, print});
  }

  const bool is_tuple = expr.kind == ExprKind::kTuple;
  return List(is_tuple ? "()" : expr.kind == ExprKind::kList ? "[]" : "{}", items, expr.span.end, is_tuple);
}

std::string Printer::Comprehension(const syntax::Expr& expr) {
  std::string text = "[" + Expression(expr.operands[0]);
  text += " for " + Pattern(expr.rare().patterns[0]);
  text += " in " + Expression(expr.operands[1]);
  if (expr.operands.size() > 2) text += " if " + Expression(expr.operands[2]);
  return text + comments_.TakeTrailing(expr.span.end) + "]";
}

std::string Printer::Template(const syntax::Expr& expr) {
  const bool was_flat = std::exchange(stays_flat_, true);
  std::string text = "$\"";
  for (const syntax::Expr& piece : expr.operands) {
    if (piece.kind == ExprKind::kString && piece.integer != 0) {
      text += Requoted(Text(piece.span));
      continue;
    }

    std::string hole = Expression(piece);
    hole += comments_.TakeTrailing(comments_.NextToken(piece.span.end));
    // `{{` would be a brace of the text.
    text += hole.starts_with('{') ? "{ " + hole + " }" : "{" + hole + "}";
  }
  stays_flat_ = was_flat;
  return text + '"';
}

std::string Printer::Match(const syntax::Expr& expr, bool ends_statement) {
  // An indented block runs to the end of its line, so anything that more code may follow needs braces.
  const auto body = [&](std::string header, uint32_t begin, uint32_t end, Items items) {
    if (ends_statement && !items.empty()) return Body(std::move(header), begin, end, std::move(items));
    return Braced(std::move(header), begin, end, std::move(items), /*may_pass=*/false);
  };

  std::string header = "match " + Expression(expr.operands[0]);
  Items arms;
  for (const syntax::Arm& arm : expr.rare().arms) {
    const auto print = [&] {
      const Item value = {arm.value->span.begin,
                          [&] { return Expression(*arm.value, {.ends_statement = ends_statement}); }};
      return body(ArmTest(arm), arm.span.begin, arm.body.span.end, {value});
    };
    arms.push_back({arm.span.begin, print});
  }
  return body(std::move(header), expr.span.begin, expr.span.end, std::move(arms));
}

std::string Printer::Pattern(const syntax::Pattern& pattern) {
  if (pattern.kind == syntax::Pattern::Kind::kName) return std::string(pattern.name.text);

  Items elements;
  for (const syntax::Pattern& element : pattern.elements) {
    const bool names_field = element.field && element.field.text != element.name.text;
    const auto print = [&, names_field] {
      return (names_field ? fmt::format("{}: ", element.field.text) : "") + Pattern(element);
    };
    elements.push_back({element.field ? element.field.span.begin : element.span.begin, print});
  }

  const bool is_tuple = pattern.kind == syntax::Pattern::Kind::kTuple;
  return List(is_tuple ? "()" : "{}", elements, pattern.span.end, is_tuple);
}

std::string Printer::List(std::string_view brackets, const Items& items, uint32_t end, bool is_tuple) {
  std::vector<std::string> texts;
  for (size_t index = 0; index < items.size(); ++index) {
    std::string text = comments_.TakeLeading(items[index].begin);
    text += items[index].print();
    text += comments_.TakeTrailing(index + 1 < items.size() ? items[index + 1].begin : end);
    texts.push_back(std::move(text));
  }
  if (is_tuple && texts.size() == 1) texts[0] += ',';
  if (texts.empty()) return brackets[0] + std::string(Trim(comments_.TakeLeading(end))) + brackets[1];

  std::string flat = brackets[0] + Join(texts, ", ") + brackets[1];
  const bool fits =
      flat.find(kBreak) == std::string::npos && static_cast<int64_t>(ColumnsOf(flat)) <= kWidth - 4 * depth_;
  if (fits || stays_flat_) return flat;

  const std::string lines = kBreak + Join(texts, std::string(",") + kBreak);
  return brackets[0] + Indented(lines, margin()) + kBreak + brackets[1];
}

}  // namespace august::format
