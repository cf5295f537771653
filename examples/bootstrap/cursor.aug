// The parser's position among the tokens, and the rules of layout.
//
// A block is written with braces, or with a colon and indentation. Either is read like this:
//
//   margin = cursor.openBlock()
//   while cursor.hasItem(margin):
//       ...

import everything from source
import Token from lexer

Cursor(immutable List<Token> _tokens) implements Part:
    mutable int _index = 0
    /** Inside brackets, line breaks mean nothing. */
    mutable int _openBrackets = 0
    /** The column at which the current line begins. */
    mutable int _margin = 1
    mutable int _depth = 0

    peek(int ahead) returns Token:
        if _index + ahead >= _tokens.length():
            return _tokens[_tokens.length() - 1]
        return _tokens[_index + ahead]

    token() returns Token:
        return self.peek(ahead=0)

    place() returns Place:
        return self.token().place

    /** Whether the next token is this word or mark. */
    isAt(string text) returns bool:
        return self.token().text == text and self.token().kind != "text"

    advance() returns Token:
        token = self.token()
        if token.opensLine and _openBrackets == 0:
            _margin = token.place.column
        if self.isAt(text="(") or self.isAt(text="["):
            _openBrackets = _openBrackets + 1
        if self.isAt(text=")") or self.isAt(text="]"):
            _openBrackets = _openBrackets - 1

        _index = _index + 1
        return token

    accept(string text) returns bool:
        if not self.isAt(text):
            return false
        self.advance()
        return true

    expect(string text):
        if not self.accept(text):
            throw self.unexpected(wanted=$"`{text}`")

    name() returns string:
        if self.token().kind != "name":
            throw self.unexpected(wanted="a name")
        return self.advance().text

    /** A name or, as a label or a member may be, a keyword. */
    word() returns string:
        if self.token().kind == "keyword":
            return self.advance().text
        return self.name()

    /** Steps to the next item of a list in brackets, or over its end. */
    hasListed(int count, string closer) returns bool:
        if count > 0 and not self.isAt(text=closer):
            self.expect(text=",")
        return not self.accept(text=closer)

    unexpected(string wanted) returns CompileError:
        token = self.token()
        unsupported = " always capability composition export extern fixture implement include initialize interceptor" +
            " lock resolve scope to unsafe with => "
        if token.kind == "end":
            return CompileError(place=token.place, message=$"expected {wanted}, found {token.text}")
        if token.kind == "text":
            return CompileError(place=token.place, message=$"expected {wanted}, found a string")
        if unsupported.contains(search=$" {token.text} "):
            return CompileError(place=token.place, message=$"`{token.text}` is outside the subset")
        return CompileError(place=token.place, message=$"expected {wanted}, found `{token.text}`")

    // Each stage recurses over the tree, so its depth has a limit.

    /** Goes one level deeper, and gives the level to come back to. */
    descend() returns int:
        if _depth == 500:
            throw CompileError(place=self.place(), message="this is nested or chained more than 500 deep")
        _depth = _depth + 1
        return _depth - 1

    ascend(int depth):
        _depth = depth

    // Layout.

    margin() returns int:
        return _margin

    /** Whether the next token can still belong to the current statement. */
    continuesLine() returns bool:
        return _openBrackets > 0 or not self.token().opensLine

    isAtStatementEnd() returns bool:
        return self.token().opensLine or self.isAt(text=";") or self.isAt(text="}")

    endStatement():
        if not self.isAtStatementEnd():
            throw self.unexpected(wanted="the end of the line")

    /** Gives the column of the block's items, or 0 if it is in braces. */
    openBlock() returns int:
        if self.accept(text="{"):
            return 0

        self.expect(text=":")
        if not self.token().opensLine or self.token().kind == "end" or self.place().column <= _margin:
            throw self.unexpected(wanted="an indented block")
        return self.place().column

    /** Steps to the block's next item, or over its end. */
    hasItem(int margin) returns bool:
        while self.accept(text=";"):
            pass
        if margin == 0:
            return not self.accept(text="}")

        token = self.token()
        if token.kind == "end" or self.isAt(text="}"):
            return false
        if token.opensLine and token.place.column > margin:
            throw CompileError(place=token.place, message="this line's indentation fits no open block")
        return not token.opensLine or token.place.column == margin

    /** Takes the `else` or `catch` of the statement whose line began at `margin`. */
    acceptClause(string text, int margin) returns bool:
        return (not self.token().opensLine or self.place().column == margin) and self.accept(text)

    /** Passes over a header and its block, unread. */
    skipDeclaration():
        braces = 0
        while true:
            if self.isAt(text="{"):
                braces = braces + 1
            if self.isAt(text="}"):
                braces = braces - 1
            self.advance()

            if self.token().kind == "end" and (braces != 0 or _openBrackets != 0):
                throw self.unexpected(wanted="a closing bracket")
            if self.token().kind == "end" or (braces == 0 and not self.continuesLine() and self.place().column == 1):
                return
