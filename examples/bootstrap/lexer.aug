// Cuts a file into tokens. Indentation makes none: the parser reads it from their places.
//
// An interpolated string becomes several, with the holes' own tokens between braces:
//
//   $"{n} left"      ->      $"   ""   {   n   }   " left"   "

import everything from source

/** `kind` is "name", "keyword", "number", "text", "mark" or "end". */
record Token(string kind, string text, Place place, bool opensLine)

/** The last token is of the kind "end". */
tokenize(string path, string text) returns immutable List<Token>:
    own _Lexer lexer = _Lexer(path, text, bytes=text.bytes())
    return lexer.run()

test tokenize:
    when "a line":
        it "gives each token its kind and column":
            tokens = tokenize(path="a.aug", text="if n >= 0x1f: # why")
            assertEqual(actual=tokens.length(), expected=6)
            assertEqual(actual=tokens[0].kind + tokens[1].kind, expected="keywordname")
            assertEqual(actual=tokens[2].text, expected=">=")
            assertEqual(actual=tokens[3].place.column, expected=9)

        it "undoes escapes and doubled braces":
            tokens = tokenize(path="a.aug", text='$"{{\\t{n}"')
            assertEqual(actual=tokens[1].text, expected="{\t")
            assertEqual(actual=tokens[3].text, expected="n")

_isKeyword(string word) returns bool:
    keywords = " always and as bind borrow break C capability catch changes class composition continue else endpoint" +
        " everything export extends extern false fixture folder for freeze fresh from function handle if immutable" +
        " implement implements import in include initialize interceptor interface it lock match missing mutable not" +
        " null optional or otherwise out own pass pure record resolve return returns scope scoped serve shared some" +
        " streams test throw throws to true try unless unsafe uses when while with yield "
    return keywords.contains(search=$" {word} ")

_isDigit(int byte) returns bool:
    return byte >= 0x30 and byte <= 0x39

_isLetter(int byte) returns bool:
    return (byte >= 0x41 and byte <= 0x5a) or (byte >= 0x61 and byte <= 0x7a) or byte == 0x5f

/** Whether a byte of UTF-8 is part of a character that began earlier. */
_continuesCharacter(int byte) returns bool:
    return byte >= 0x80 and byte < 0xc0

_Lexer(string _path, string _text, Bytes _bytes) implements Part:
    mutable List<Token> _tokens = []
    mutable int _offset = 0
    mutable int _line = 1
    mutable int _column = 1
    mutable bool _opensLine = true
    mutable int _openHoles = 0

    run() returns immutable List<Token>:
        // A byte-order mark.
        if self._byte(ahead=0) == 0xef and self._byte(ahead=1) == 0xbb and self._byte(ahead=2) == 0xbf:
            _offset = 3

        self._skipSpace()
        while _offset < _bytes.length():
            self._token()
            self._skipSpace()

        _opensLine = true
        self._add(kind="end", text="the end of the file", place=self._place())
        freeze _tokens.slice(start=0) as tokens
        return tokens

    _place() returns Place:
        return Place(path=_path, line=_line, column=_column)

    /** Zero past the end. */
    _byte(int ahead) returns int:
        if _offset + ahead >= _bytes.length():
            return 0
        return _bytes[_offset + ahead]

    _isAt(string text) returns bool:
        wanted = text.bytes()
        ahead = 0
        while ahead < wanted.length() and self._byte(ahead) == wanted[ahead]:
            ahead = ahead + 1
        return ahead == wanted.length()

    /** Moves over one character, and gives it. */
    _take() returns string:
        first = _offset
        _offset = _offset + 1
        while _continuesCharacter(byte=self._byte(ahead=0)):
            _offset = _offset + 1

        character = _text.substring(start=first, end=_offset)
        _column = _column + 1
        if character == "\n":
            _line = _line + 1
            _column = 1
        return character

    /** `text` is ASCII, on one line. */
    _skip(string text) returns bool:
        if not self._isAt(text):
            return false
        _offset = _offset + text.length()
        _column = _column + text.length()
        return true

    _add(string kind, string text, Place place):
        _tokens.append(value=Token(kind, text, place, opensLine=_opensLine))
        _opensLine = false

    _skipSpace():
        while true:
            place = self._place()
            if self._isAt(text="\n"):
                self._take()
                _opensLine = true
            else if self._skip(text="#") or self._skip(text="//"):
                while _offset < _bytes.length() and not self._isAt(text="\n"):
                    self._take()
            else if self._skip(text="/*"):
                while not self._skip(text="*/"):
                    if _offset == _bytes.length():
                        throw CompileError(place, message="this comment is never closed")
                    self._take()
            else if not (self._skip(text=" ") or self._skip(text="\t") or self._skip(text="\r")):
                return

    _token():
        place = self._place()
        byte = self._byte(ahead=0)
        if _isLetter(byte) or _isDigit(byte):
            self._word(place)
        else if self._isAt(text='"') or self._isAt(text="'"):
            quote = self._take()
            self._piece(place, quote, isTemplate=false)
            self._take()
        else if self._isAt(text='$"') or self._isAt(text="$'"):
            self._template(place)
        else:
            self._mark(place)

    /** A name, a keyword or a number. */
    _word(Place place):
        first = _offset
        while _isLetter(byte=self._byte(ahead=0)) or _isDigit(byte=self._byte(ahead=0)):
            self._take()
        text = _text.substring(start=first, end=_offset)

        if _isDigit(byte=_bytes[first]):
            if self._isAt(text=".") and _isDigit(byte=self._byte(ahead=1)):
                throw outsideSubset(place, what="floats")
            self._add(kind="number", text, place)
        else if _isKeyword(word=text):
            self._add(kind="keyword", text, place)
        else:
            self._add(kind="name", text, place)

    _mark(Place place):
        for pair in ["==", "!=", "<=", ">=", "=>"]:
            if self._skip(text=pair):
                self._add(kind="mark", text=pair, place)
                return

        text = self._take()
        if not "()[]{},;.:=<>+-*/%".contains(search=text):
            throw CompileError(place, message=$"`{text}` has no meaning here")
        self._add(kind="mark", text, place)

    /** The characters up to a string's closing quote or, in a template, up to a hole. */
    _piece(Place place, string quote, bool isTemplate):
        text = ""
        while not self._isAt(text=quote):
            if _offset == _bytes.length():
                throw CompileError(place, message="this string is never closed")

            if self._isAt(text="\\"):
                text = text + self._escape()
            else if isTemplate and self._skip(text="{{"):
                text = text + "{"
            else if isTemplate and self._skip(text="}}"):
                text = text + "}"
            else if isTemplate and self._isAt(text="}"):
                throw CompileError(place=self._place(), message="a `}` outside a hole must be doubled")
            else if isTemplate and self._isAt(text="{"):
                break
            else if not self._skip(text="\r"):
                text = text + self._take()
        self._add(kind="text", text, place)

    _escape() returns string:
        place = self._place()
        self._take()
        for index in 0.until(end=6):
            if self._skip(text="nrt\\\"'".substring(start=index, end=index + 1)):
                return "\n\r\t\\\"'".substring(start=index, end=index + 1)
        throw CompileError(place, message="this escape is unknown")

    _template(Place place):
        self._take()
        quote = self._take()
        self._add(kind="mark", text='$"', place)

        self._piece(place, quote, isTemplate=true)
        while not self._skip(text=quote):
            self._hole()
            self._piece(place, quote, isTemplate=true)
        self._add(kind="mark", text='"', place)

    _hole():
        place = self._place()
        _openHoles = _openHoles + 1
        if _openHoles > 500:
            throw CompileError(place, message="this is nested more than 500 deep")

        while not self._isAt(text="}"):
            if _offset == _bytes.length():
                throw CompileError(place, message="this hole is never closed")
            self._token()
            self._skipSpace()
        self._token()
        _openHoles = _openHoles - 1
