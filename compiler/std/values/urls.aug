import everything from rules

/** An `http` or `https` address whose host is a name. It has no user name and no fragment. */
record HttpUrl(string text):
    initialize:
        _checkUrl(text)

/** The address that is spelled so. Nothing is normalised. */
parseHttpUrl(string text) returns HttpUrl unless ConversionError:
    return HttpUrl(text)

/** The address as it was written. */
formatHttpUrl(HttpUrl value) returns string:
    return value.text

// https://shop.example:8080/cart?item=7
//         |host------|port|rest-------|
_checkUrl(string text) unless ConversionError:
    length = text.length()
    require(condition=length <= 8192 and isMadeOf(text, others="-._~:@!$&'()*+,;=/?%"))
    lower = text.toLower()
    require(condition=lower.startsWith(prefix="http://") or lower.startsWith(prefix="https://"))

    begin = (text.indexOf(search="://") otherwise 0) + 3
    path = text.indexOf(search="/", start=begin) otherwise length
    end = path.min(other=text.indexOf(search="?", start=begin) otherwise length)
    pieces = part(text, start=begin, end).split(separator=":")
    require(condition=pieces.length() <= 2)

    _checkHost(host=piece(pieces, index=0))
    if pieces.length() == 2:
        port = parseDigits(text=piece(pieces, index=1), least=1, most=5)
        require(condition=port >= 1 and port <= 65535)
    _checkEscapes(rest=part(text, start=end, end=length))

_checkHost(string host) unless ConversionError:
    // A host without a letter could be an IP address.
    letters = [byte for byte in host.bytes() if isLetter(byte)]
    require(condition=host.length() <= 253 and letters.length() > 0)
    for label in host.split(separator="."):
        require(condition=label.length() >= 1 and label.length() <= 63 and isMadeOf(text=label, others="-"))
        require(condition=not label.startsWith(prefix="-") and not label.endsWith(suffix="-"))

_checkEscapes(string rest) unless ConversionError:
    found = rest.indexOf(search="%")
    while found != null:
        part(text=rest, start=found + 1, end=found + 3).parseHex()
        found = rest.indexOf(search="%", start=found + 3)
