// The parser's place in the tokens, and the rules of layout: statement ends, blocks, and recovery from a mistake.
//
// After a mistake the cursor shows only the end of the file, so every rule returns without further complaint, until
// the innermost list of items skips the faulty one and goes on.

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "compiler/syntax/ast.h"
#include "compiler/syntax/lexer.h"

namespace august::syntax {

class Cursor {
 public:
  Cursor(const SourceSet& sources, uint32_t file, std::vector<Token> tokens, Diagnostics& diagnostics);

 protected:
  /// Counts one level of nesting while it lives.
  class Level {
   public:
    explicit Level(Cursor& cursor);
    ~Level() { --cursor_.depth_; }

   private:
    Cursor& cursor_;
  };

  const Token& Peek(size_t ahead = 0) const {
    return failed_ || at_ + ahead >= tokens_.size() ? tokens_.back() : tokens_[at_ + ahead];
  }
  const Token& Take();
  bool At(std::string_view spelling) const { return Peek().Is(spelling); }
  bool Accept(std::string_view spelling);
  void Expect(std::string_view spelling);
  /// Whether the token goes on with the statement, rather than opening a line outside brackets.
  bool Joins(size_t ahead = 0) const { return brackets_ > 0 || !Peek(ahead).starts_line; }
  bool AtJoined(std::string_view spelling) const { return At(spelling) && Joins(); }
  /// `=` and `to` mean the same.
  bool AtAssignment(size_t ahead = 0) const { return (Peek(ahead).Is("=") || Peek(ahead).Is("to")) && Joins(ahead); }
  /// The distance to the token after the bracket that closes the one `ahead`; 0 if none does.
  size_t PastBracket(size_t ahead) const { return Peek(ahead).reach == 0 ? 0 : ahead + Peek(ahead).reach + 1; }

  /// `what` completes "expected ...".
  Name ExpectName(const char* what);
  /// The same where a reserved word will do.
  Name ExpectWord(const char* what);

  Span SpanOf(std::string_view text) const;
  /// From that token to the last one taken.
  Span SpanFrom(const Token& first) const;

  /// Reports a mistake that leaves the parser's place in no doubt.
  void Report(Span span, const char* code, std::string message, std::string help = {});
  /// Reports a mistake and abandons the item.
  void Fail(Span span, const char* code, std::string message, std::string help = {});
  /// Fails at the next token, explaining it if it belongs to another language or version.
  void FailExpecting(const std::string& what);
  /// Fails if a tree of this height, here, would pass the nesting limit.
  void LimitHeight(int height);
  bool failed() const { return failed_; }

  /// Parses a comma-separated list after its opening bracket, through its closing one.
  void Bracketed(std::string_view closer, const std::function<void()>& element);
  /// Parses a block in either style; `header` is the first token of what the block belongs to.
  Span Body(const Token& header, const std::function<void()>& item);
  void TopLevel(const std::function<void()>& item);
  void EndStatement();
  bool AtStatementEnd() const;
  /// Lets the next token open a line, if that line is not left of the block.
  void AllowContinuation();
  /// Takes an `else`, `catch` or `always` that belongs to a statement of this block.
  bool AcceptClause(std::string_view word);
  std::vector<Span> TakeIndentedBlocks() { return std::move(indented_blocks_); }

 private:
  void Item(const std::function<void()>& item);
  void SkipItem(size_t start);
  void BracedItems(const Token& opener, const std::function<void()>& item);
  void IndentedItems(const Token& header, const std::function<void()>& item);

  std::string_view text_;
  uint32_t file_;
  Diagnostics& diagnostics_;
  std::vector<Token> tokens_;
  size_t at_ = 0;
  bool failed_ = false;
  std::optional<Span> last_reported_;
  int depth_ = 0;
  /// The expression brackets open since the innermost block began.
  int brackets_ = 0;
  /// The innermost block's margin; empty in braces and at the top, where margins do not count.
  std::string_view margin_;
  std::vector<Span> indented_blocks_;
};

}  // namespace august::syntax
