#include "compiler/syntax/cursor.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace august::syntax {
namespace {

struct Foreign {
  std::string_view spelling;
  const char* code;
  const char* help;
};

constexpr const char* kNoHttp = "HTTP endpoints need the original August compiler";

constexpr Foreign kForeignSpellings[] = {
    {"&&", "SYNTAX", "write `and`"},
    {"||", "SYNTAX", "write `or`"},
    {"!", "SYNTAX", "write `not`"},
    {"?", "SYNTAX", "write `optional T` for a type that admits null"},
    {"missing", "SYNTAX", "write `null`"},
    {"bind", "SYNTAX", "write `implement Key with Provider`"},
    {"resolve", "SYNTAX", "write `resolve Key to name`, as a statement of its own"},
    {"=>", "SYNTAX", "a constructor's work goes in an `initialize` block"},
    {"class", "PARSE", "a class has no keyword: write `Name(fields) implements Interface`"},
    {"function", "PARSE", "a function has no keyword: write `name(parameters)`"},
    {"throws", "PARSE", "write `unless`"},
    {"endpoint", "HTTP", kNoHttp},
    {"serve", "HTTP", kNoHttp},
    {"streams", "HTTP", kNoHttp},
    {"yield", "HTTP", kNoHttp},
    {"handle", "HTTP", kNoHttp},
};

std::string Describe(const Token& token) {
  if (token.kind == TokenKind::kEnd) return "the end of the file";
  if (token.kind == TokenKind::kString || token.kind == TokenKind::kTemplateStart) return "a string";
  return fmt::format("{}`{}`", token.kind == TokenKind::kKeyword ? "the reserved word " : "", token.text);
}

bool IsClauseWord(const Token& token) {
  return token.Is("else") || token.Is("catch") || token.Is("always");
}

}  // namespace

Cursor::Cursor(const SourceSet& sources, uint32_t file, std::vector<Token> tokens, Diagnostics& diagnostics)
    : text_(sources[file].text), file_(file), diagnostics_(diagnostics), tokens_(std::move(tokens)) {}

Cursor::Level::Level(Cursor& cursor) : cursor_(cursor) {
  ++cursor.depth_;
  cursor.LimitHeight(0);
}

void Cursor::LimitHeight(int height) {
  if (depth_ + height <= kNestingLimit + kNestingAllowance) return;
  Fail(SpanOf(Peek().text), "PARSE", fmt::format("this is nested or chained more than {} deep", kNestingLimit),
       "move a part of it into a local or a function");
}

const Token& Cursor::Take() {
  const Token& token = Peek();
  if (token.kind != TokenKind::kEnd) ++at_;
  return token;
}

bool Cursor::Accept(std::string_view spelling) {
  if (!At(spelling)) return false;
  Take();
  return true;
}

void Cursor::Expect(std::string_view spelling) {
  if (!Accept(spelling)) FailExpecting(fmt::format("`{}`", spelling));
}

Name Cursor::ExpectName(const char* what) {
  if (!Peek().IsName()) FailExpecting(what);
  return ExpectWord(what);
}

Name Cursor::ExpectWord(const char* what) {
  if (!Peek().IsWord()) FailExpecting(what);
  std::string_view text = Take().text;
  return {text, SpanOf(text)};
}

Span Cursor::SpanOf(std::string_view text) const {
  auto begin = static_cast<uint32_t>(text.data() == nullptr ? 0 : text.data() - text_.data());
  return {file_, begin, static_cast<uint32_t>(begin + text.size())};
}

Span Cursor::SpanFrom(const Token& first) const {
  Span span = SpanOf(first.text);
  if (at_ > 0) span.end = std::max(span.end, SpanOf(tokens_[at_ - 1].text).end);
  return span;
}

void Cursor::Report(Span span, const char* code, std::string message, std::string help) {
  // Recovery may come back to the token at fault, which is still one mistake.
  if (failed_ || std::exchange(last_reported_, span) == span) return;
  diagnostics_.Error(span, code, std::move(message)).Help(std::move(help));
}

void Cursor::Fail(Span span, const char* code, std::string message, std::string help) {
  Report(span, code, std::move(message), std::move(help));
  failed_ = true;
}

void Cursor::FailExpecting(const std::string& what) {
  const Token& token = Peek();
  if (token.kind == TokenKind::kInvalid) failed_ = true;

  if (failed_) return;

  Span span = SpanOf(token.text);
  for (const Foreign& foreign : kForeignSpellings) {
    if (!token.Is(foreign.spelling)) continue;
    const char* verdict =
        foreign.help == kNoHttp ? "is reserved for HTTP, which is not supported" : "cannot be used here";
    return Fail(span, foreign.code, fmt::format("`{}` {}", token.text, verdict), foreign.help);
  }

  if (token.kind == TokenKind::kEnd && at_ > 0) span.begin = span.end = SpanOf(tokens_[at_ - 1].text).end;
  Fail(span, "PARSE", fmt::format("expected {}, found {}", what, Describe(token)));
}

void Cursor::Bracketed(std::string_view closer, const std::function<void()>& element) {
  ++brackets_;
  while (!failed_ && !At(closer)) {
    element();
    if (!At(closer) && !Accept(",")) FailExpecting(fmt::format("`,` or `{}`", closer));
  }
  --brackets_;
  Take();
}

bool Cursor::AtStatementEnd() const {
  return Peek().starts_line || Peek().IsCloser() || At(";");
}

void Cursor::EndStatement() {
  if (!AtStatementEnd()) FailExpecting("the end of the statement");
}

void Cursor::AllowContinuation() {
  const Token& token = Peek();
  if (Joins() || token.kind == TokenKind::kEnd || token.margin.starts_with(margin_)) return;
  Fail(SpanOf(token.text), "INDENT", "this line goes on with a statement, but lies left of its block",
       "indent it, or complete the line before");
}

bool Cursor::AcceptClause(std::string_view word) {
  return (Joins() || Peek().margin.starts_with(margin_)) && Accept(word);
}

void Cursor::Item(const std::function<void()>& item) {
  size_t start = at_;
  item();
  if (failed_) SkipItem(start);
  while (Accept(";")) {
  }
}

/// Goes to the next line, at or after the mistake, that could start a sibling of the item.
void Cursor::SkipItem(size_t start) {
  size_t mistake = std::max(at_, start + 1);

  failed_ = false;

  int open = 0;
  for (at_ = start; Peek().kind != TokenKind::kEnd; ++at_) {
    const Token& token = Peek();
    if (at_ >= mistake && open == 0) {
      bool is_sibling = token.starts_line && token.margin.size() <= tokens_[start].margin.size();
      if (token.Is("}") || token.Is(";") || (is_sibling && !token.IsCloser() && !IsClauseWord(token))) return;
    }
    if (token.Is("{") && token.reach > 0) ++open;
    if (token.Is("}") && open > 0) --open;
  }
}

void Cursor::TopLevel(const std::function<void()>& item) {
  while (Peek().kind != TokenKind::kEnd) {
    if (!Accept(";")) Item(item);
  }
}

void Cursor::BracedItems(const Token& opener, const std::function<void()>& item) {
  margin_ = {};
  while (Peek().kind != TokenKind::kEnd && !At("}")) {
    if (!Accept(";")) Item(item);
  }

  if (!Accept("}")) Fail(SpanOf(opener.text), "PARSE", "this `{` is never closed");
}

void Cursor::IndentedItems(const Token& header, const std::function<void()>& item) {
  const Token& first = Peek();
  margin_ = first.margin;
  // What the lexer refused, such as a non-breaking space, was most likely meant as the indentation.
  if (first.kind == TokenKind::kInvalid && first.margin.size() <= header.margin.size()) return FailExpecting("a block");

  if (!first.starts_line) {
    return Fail(SpanOf(first.text), "INDENT", "a block that opens with `:` begins on the next line",
                "move this to an indented line, or use braces");
  }

  if (first.kind == TokenKind::kEnd || margin_.size() <= header.margin.size()) {
    return Fail(SpanFrom(header), "INDENT", "no indented block follows", "write `pass` for an empty one");
  }

  if (!margin_.starts_with(header.margin) || margin_.find_first_not_of(margin_[0]) != std::string_view::npos) {
    Report(SpanOf(margin_), "INDENT", "this block is indented with both tabs and spaces", "use one or the other");
  }

  for (std::string_view reported = margin_; Peek().kind != TokenKind::kEnd && !Peek().IsCloser();) {
    const Token& next = Peek();
    if (next.starts_line && next.margin.size() <= header.margin.size()) {
      if (header.margin.starts_with(next.margin)) return;
      return Report(SpanOf(next.text), "INDENT", "this line's margin is that of no open block");
    }

    if (next.starts_line && next.margin != margin_ && next.margin != reported) {
      reported = next.margin;
      Report(SpanOf(next.text), "INDENT", "this line does not line up with the rest of its block",
             fmt::format("indent it as the block's first line is, by {} {}", margin_.size(),
                         margin_[0] == '\t' ? "tabs" : "spaces"));
    }
    Item(item);
  }
}

Span Cursor::Body(const Token& header, const std::function<void()>& item) {
  Level level(*this);
  const Token& opener = Peek();
  int outer_brackets = std::exchange(brackets_, 0);
  std::string_view outer_margin = margin_;

  if (Accept("{")) {
    BracedItems(opener, item);
  } else if (Accept(":")) {
    IndentedItems(header, item);
    indented_blocks_.push_back(SpanFrom(opener));
  } else {
    FailExpecting("`:` or `{` to open a block");
  }

  brackets_ = outer_brackets;
  margin_ = outer_margin;
  return SpanFrom(opener);
}

}  // namespace august::syntax
