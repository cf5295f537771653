// The methods of `string`. Positions and lengths count bytes, unless a method says otherwise.

/** The number of bytes. */
[TextLength] length(string self) returns int

/** The number of bytes. */
[TextLength] byteLength(string self) returns int

/** The number of UTF-16 code units. */
[TextUtf16Length] utf16Length(string self) returns int

/** The number of code points. */
[TextCodePointLength] codePointLength(string self) returns int unless ConversionError

/** The number of characters as a reader sees them. */
[TextGraphemeLength] graphemeLength(string self) returns int unless ConversionError

/** The characters as a reader sees them. */
[TextGraphemes] graphemes(string self) returns List<string> unless ConversionError

/** The number of each code point. */
[TextCodePoints] codePoints(string self) returns List<int> unless ConversionError

/** The text in UTF-8. */
[TextBytes] bytes(string self) returns Bytes

/** -1, 0 or 1, in the order of the bytes. */
[TextCompare] compare(string self, string other) returns int

/** Whether the text opens with `prefix`. */
[TextStartsWith] startsWith(string self, string prefix) returns bool

/** Whether the text closes with `suffix`. */
[TextEndsWith] endsWith(string self, string suffix) returns bool

/** The first position of `search`, at `start` or later. */
[TextIndexOf] indexOf(string self, string search, int start = 0) returns optional int

/** The last position of `search`. */
[TextLastIndexOf] lastIndexOf(string self, string search) returns optional int

/** Whether `search` occurs in the text. */
contains(string self, string search) returns bool:
    return self.indexOf(search) != null

/** From `start` up to `end`, or to the text's end. Neither may lie inside a character. */
[TextSubstring] substring(string self, int start, optional int end) returns string unless IndexError

/** The pieces between the separators. An empty separator does not split. */
[TextSplit] split(string self, string separator) returns List<string>

/** The lines, without their LF or CRLF. */
[TextLines] lines(string self) returns List<string>

/** The pieces between runs of white space. */
[TextWords] words(string self) returns List<string>

/** The texts, with `separator` between them. */
[ListJoin] join(List<string> self, string separator) returns string

/** Without the white space at both ends. */
[TextTrim] trim(string self) returns string

/** Without the white space at its start. */
[TextTrimStart] trimStart(string self) returns string

/** Without the white space at its end. */
[TextTrimEnd] trimEnd(string self) returns string

/** With each `search`, which cannot be empty, replaced. */
[TextReplace] replace(string self, string search, string replacement) returns string unless ConversionError

/** In upper case, by Unicode's rules for no language in particular. */
[TextToUpper] toUpper(string self) returns string

/** In lower case, by Unicode's rules for no language in particular. */
[TextToLower] toLower(string self) returns string

/** The text, `times` times over. */
[TextRepeat] repeat(string self, int times) returns string unless ConversionError

/** With as much of `fill`, repeated, before it as makes it `width` code points long. */
[TextPadStart] padStart(string self, int width, string fill = " ") returns string

/** With as much of `fill`, repeated, after it as makes it `width` code points long. */
[TextPadEnd] padEnd(string self, int width, string fill = " ") returns string

/** Whether it is `min` to `max` of `A-Za-z0-9-._~`. */
[TextIsToken] isToken(string self, int min, int max) returns bool

/** Whether it is one digit or more, and nothing else. */
[TextIsDecimal] isDecimal(string self) returns bool

/** -1, 0 or 1, by the value of two runs of digits of any length. */
[TextCompareDecimal] compareDecimal(string self, string other) returns int unless ConversionError

/** The integer that an optional `-` and decimal digits spell. */
[TextParseInteger] parseInteger(string self) returns int unless ConversionError

/** The integer that an optional `-` and digits of a base from 2 to 36 spell. */
[TextParseBase] parseBase(string self, int base) returns int unless ConversionError

/** The nearest float to a decimal number. */
[TextParseFloat] parseFloat(string self) returns float unless ConversionError

/** The bytes that pairs of hexadecimal digits spell. */
[TextParseHex] parseHex(string self) returns Bytes unless ConversionError
