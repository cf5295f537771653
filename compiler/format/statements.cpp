// Blocks and statements.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "compiler/format/printer.h"

namespace august::format {
namespace {

using syntax::StmtKind;

/// `else if` is an else block that begins with its one statement, rather than with `{` or `:`.
bool IsChained(const syntax::Block& other) {
  return other.statements.size() == 1 && other.statements[0].span.begin == other.span.begin;
}

}  // namespace

void Printer::AddItems(Items items, Lines& lines) {
  std::ranges::stable_sort(items, {}, &Item::begin);
  for (const Item& item : items) {
    lines.Begin(item.begin);
    lines.Add(item.print());
  }
}

/// Whether the source has an indented block that opens after `begin`, and ends at `end`.
bool Printer::IsIndented(uint32_t begin, uint32_t end) const {
  // Blocks that end together are listed from the inside out, so the first of them opens last.
  const auto same_end = std::ranges::equal_range(file_.indented_blocks, end, {}, &Span::end);
  return !same_end.empty() && same_end.front().begin > begin;
}

void Printer::AddBodyItems(Items items, uint32_t begin, uint32_t end, Lines& lines) {
  ++depth_;
  AddItems(std::move(items), lines);
  --depth_;

  // Where the source has no `}` to say so, the margin of a comment shows whether it is still inside.
  lines.AddComments(end);
  if (IsIndented(begin, end)) {
    const std::string_view source = comments_.source();
    const size_t line = source.rfind('\n', begin) + 1;
    lines.AddIndentedComments(end, source.find_first_not_of(" \t", line) - line);
  }
}

std::string Printer::Body(std::string header, uint32_t begin, uint32_t end, Items items) {
  if (!style_.uses_colons) return Braced(std::move(header), begin, end, std::move(items));

  Lines lines(comments_, std::move(header) + ":", margin());
  if (items.empty()) lines.Add("pass");
  AddBodyItems(std::move(items), begin, end, lines);
  return std::move(lines).Finish();
}

std::string Printer::Braced(std::string header, uint32_t begin, uint32_t end, Items items, bool may_pass) {
  Lines lines(comments_, std::move(header) + " {", margin());
  if (items.empty() && may_pass) lines.Add("pass");
  AddBodyItems(std::move(items), begin, end, lines);
  return std::move(lines).Finish() + kBreak + "}";
}

std::string Printer::Block(std::string header, uint32_t begin, const syntax::Block& block) {
  Items items;
  AddStatements(block.statements, items);
  return Body(std::move(header), begin, block.span.end, std::move(items));
}

void Printer::AddStatements(std::span<const syntax::Stmt> statements, Items& items) {
  for (const syntax::Stmt& statement : statements)
    items.push_back({statement.span.begin, [&] { return Statement(statement); }});
}

std::string Printer::Statement(const syntax::Stmt& statement) {
  const auto block = [&](std::string header) {
    return Block(std::move(header), statement.span.begin, statement.blocks[0]);
  };
  switch (statement.kind) {
    case StmtKind::kIf:
      return If(statement);
    case StmtKind::kTry:
      return Try(statement);
    case StmtKind::kWhile:
      return block("while " + Expression(statement.values[0]));
    case StmtKind::kFor: {
      const std::string pattern = Pattern(statement.patterns[0]);
      return block(fmt::format("for {} in {}", pattern, Expression(statement.values[0])));
    }
    case StmtKind::kUnsafe:
      return block("unsafe");
    case StmtKind::kScope:
      return block("scope");
    case StmtKind::kBorrow:
      return block(fmt::format("borrow {}", statement.names[0].text));
    case StmtKind::kLock:
      return block(fmt::format("lock {} as {}", Expression(statement.values[0]), statement.names[0].text));
    case StmtKind::kMatch: {
      std::string header = "match " + Expression(statement.values[0]);
      Items arms;
      for (const syntax::Arm& arm : statement.arms) {
        arms.push_back({arm.span.begin, [&] { return Block(ArmTest(arm), arm.span.begin, arm.body); }});
      }
      if (arms.empty()) return Braced(std::move(header), statement.span.begin, statement.end, {}, /*may_pass=*/false);
      return Body(std::move(header), statement.span.begin, statement.end, std::move(arms));
    }
    default:
      return SimpleStatement(statement);
  }
}

std::string Printer::SimpleStatement(const syntax::Stmt& statement) {
  const auto last_value = [&] { return Expression(statement.values.back(), {.ends_statement = true}); };
  const auto assign = [&](const std::string& target) {
    return fmt::format("{}{}{}", target, assignment(), last_value());
  };
  switch (statement.kind) {
    case StmtKind::kDeclare:
      return assign(
          fmt::format("{}{} {}", statement.is_own ? "own " : "", Spell(statement.types[0]), statement.names[0].text));
    case StmtKind::kAssign:
      return assign(Expression(statement.values[0]));
    case StmtKind::kDestructure:
      return assign(Pattern(statement.patterns[0]));
    case StmtKind::kResolve:
      return fmt::format("resolve {} to {}", Spell(statement.types[0]), statement.names[0].text);
    case StmtKind::kFreeze:
      return fmt::format("freeze {} as {}", Expression(statement.values[0]), statement.names[0].text);
    case StmtKind::kWait:
      return fmt::format("{} to {}", Expression(statement.values[0]), Spell(statement.names, " and "));
    case StmtKind::kReturn:
      return statement.values.empty() ? "return" : "return " + last_value();
    case StmtKind::kThrow:
      return "throw " + last_value();
    case StmtKind::kBreak:
      return "break";
    case StmtKind::kContinue:
      return "continue";
    case StmtKind::kEvaluate: {
      // Bare, a `match` here would be read as a statement.
      const std::string text = Expression(statement.values[0]);
      return text.starts_with("match ") ? "(" + text + ")" : text;
    }
    default:
      return "pass";
  }
}

std::string Printer::If(const syntax::Stmt& statement) {
  Lines lines(comments_, "", "");
  uint32_t begin = statement.span.begin;
  for (const syntax::Stmt* branch = &statement;;) {
    lines.Add(
        Block((branch == &statement ? "if " : "else if ") + Expression(branch->values[0]), begin, branch->blocks[0]));
    if (branch->blocks.size() == 1) break;

    begin = comments_.NextToken(branch->blocks[0].span.end);
    lines.AddComments(begin);
    if (!IsChained(branch->blocks[1])) {
      lines.Add(Block("else", begin, branch->blocks[1]));
      break;
    }
    branch = branch->blocks[1].statements.data();
  }
  return std::move(lines).Finish();
}

std::string Printer::Try(const syntax::Stmt& statement) {
  Lines lines(comments_, "", "");
  lines.Add(Block("try", statement.span.begin, statement.blocks[0]));

  uint32_t end = statement.blocks[0].span.end;
  for (const syntax::Arm& clause : statement.arms) {
    lines.AddComments(clause.span.begin);
    lines.Add(Block(fmt::format("catch {} {}", Spell(clause.type), clause.name.text), clause.span.begin, clause.body));
    end = clause.body.span.end;
  }

  if (statement.blocks.size() == 2) {
    const uint32_t begin = comments_.NextToken(end);
    lines.AddComments(begin);
    lines.Add(Block("always", begin, statement.blocks[1]));
  }
  return std::move(lines).Finish();
}

std::string Printer::ArmTest(const syntax::Arm& arm) {
  switch (arm.kind) {
    case syntax::Arm::Kind::kNull:
      return "when null";
    case syntax::Arm::Kind::kSome:
      return fmt::format("when some {}", arm.name.text);
    case syntax::Arm::Kind::kType:
      return fmt::format("when {} {}", Spell(arm.type), arm.name.text);
    case syntax::Arm::Kind::kLiteral:
      return "when " + Expression(*arm.literal);
    default:
      return "else";
  }
}

}  // namespace august::format
