import Input from august.io
import everything from expat

/** The document is not well formed. */
error Malformed(int line, string reason)

/** What is known of the document so far. */
interface Census:
    open(string name, int attributes) changes self
    close() changes self
    addText(int size) changes self
    render() returns string

Tally() implements Census:
    mutable Map<string, int> _elements = {}
    mutable int _attributes = 0
    mutable int _text = 0
    mutable int _depth = 0
    mutable int _deepest = 0

    open(string name, int attributes):
        _elements.set(key=name, value=(_elements[name] otherwise 0) + 1)
        _attributes = _attributes + attributes
        _depth = _depth + 1
        if _depth > _deepest:
            _deepest = _depth

    close():
        _depth = _depth - 1

    addText(int size):
        _text = _text + size

    render():
        counts = [$"{count} {name}" for (name, count) in _elements].join(separator="\n")
        return $"{counts}\n{_attributes} attributes, {_text} bytes of text, {_deepest} levels deep"

// The parser owns its handlers, so they give their results through a `Shared`.

_Opener(Shared<Tally> common) implements XML_StartElementHandler:
    call(string name, List<string> atts):
        // Names and values alternate.
        attributes = atts.length().shiftRight(count=1)
        lock common as tally:
            tally.open(name, attributes)

_Closer(Shared<Tally> common) implements XML_EndElementHandler:
    call(string name):
        lock common as tally:
            tally.close()

_Reader(Shared<Tally> common) implements XML_CharacterDataHandler:
    call(string s):
        lock common as tally:
            tally.addText(size=s.length())

/** Reads a document piece by piece, and says how many of each element it has. */
summarise(borrow Input input) returns string:
    common = Shared(value=Tally())
    own XML_Parser parser = XML_ParserCreate()
    XML_SetElementHandler(parser, onStart=_Opener(common), onEnd=_Closer(common))
    XML_SetCharacterDataHandler(parser, handler=_Reader(common))

    try:
        while true:
            piece = input.readBlock(size=65536)
            if piece == null:
                break
            XML_Parse(parser, s=piece, isFinal=0)
        XML_Parse(parser, s="".bytes(), isFinal=1)
    catch XmlError failure:
        throw Malformed(line=XML_GetCurrentLineNumber(parser), reason=failure.message)

    lock common as tally:
        return tally.render()
