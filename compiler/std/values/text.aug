import require from rules

/** 1 to 128 of `A-Za-z0-9-._~`. */
record TokenId(string text):
    initialize:
        require(condition=text.isToken(min=1, max=128))

/** The token that is spelled so. */
parseTokenId(string text) returns TokenId unless ConversionError:
    return TokenId(text)

/** The token as it was written. */
formatTokenId(TokenId value) returns string:
    return value.text

/** UTF-8 text whose length in bytes is within bounds of at most 1,048,576. */
record BoundedText(string text, int minBytes, int maxBytes):
    initialize:
        require(condition=minBytes >= 0 and minBytes <= text.length())
        require(condition=text.length() <= maxBytes and maxBytes <= 1048576)
        // Counting fails for what is not UTF-8.
        text.codePointLength()

/** The text with its bounds. */
parseBoundedText(string text, int minBytes, int maxBytes) returns BoundedText unless ConversionError:
    return BoundedText(text, minBytes, maxBytes)

/** The text as it was written. */
formatBoundedText(BoundedText value) returns string:
    return value.text
