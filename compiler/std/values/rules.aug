// What the validators of this folder share.

require(bool condition) unless ConversionError:
    if not condition:
        throw ConversionError()

/** The value of `least` to `most` digits. */
parseDigits(string text, int least, int most) returns int unless ConversionError:
    require(condition=text.isDecimal() and text.length() >= least and text.length() <= most)
    return text.parseInteger()

/** The piece at a position, or empty text if there are fewer. */
piece(List<string> pieces, int index) returns string:
    return pieces.at(index) otherwise ""

/** Whether the text holds only ASCII letters, digits and these others. */
isMadeOf(string text, string others) returns bool:
    allowed = others.bytes().integers()
    for byte in text.bytes():
        if not (isLetter(byte) or (byte >= 48 and byte <= 57) or allowed.contains(value=byte)):
            return false
    return true

isLetter(int byte) returns bool:
    return (byte >= 65 and byte <= 90) or (byte >= 97 and byte <= 122)

/** Part of a text, cut at positions where ASCII was found. */
part(string text, int start, int end) returns string unless ConversionError:
    try:
        return text.substring(start, end)
    catch IndexError error:
        throw ConversionError()

order(int left, int right) returns int:
    if left < right:
        return -1
    if left > right:
        return 1
    return 0
