import everything from generated

/** Parses a whole document. To parse a stream, give `XML_Parse` each piece, and `isFinal=1` with the last. */
parseDocument(borrow XML_Parser parser, Bytes document) unless XmlError changes parser:
    XML_Parse(parser, s=document, isFinal=1)

/** Notes each element with its attributes, and throws at one called `stop`. */
_Opener(Shared<List<string>> log) implements XML_StartElementHandler:
    call(string name, List<string> atts):
        if name == "stop":
            throw XmlError(code=1000, message="told to stop")
        attributes = atts.join(separator=",")
        lock log as lines:
            lines.append(value=$"<{name} {attributes}>")

_Closer(Shared<List<string>> log) implements XML_EndElementHandler:
    call(string name):
        lock log as lines:
            lines.append(value=$"</{name}>")

_Reader(Shared<List<string>> log) implements XML_CharacterDataHandler:
    call(string s):
        lock log as lines:
            lines.append(value=s)

/** Parses each text as a document of its own, with another parser. */
_Unwrapper(Shared<List<string>> log) implements XML_CharacterDataHandler:
    call(string s):
        own XML_Parser inner = _logging(log)
        parseDocument(parser=inner, document=s.bytes())

_Declarations(Shared<List<string>> log) implements XML_XmlDeclHandler:
    call(optional string version, optional string encoding, int standalone):
        lock log as lines:
            lines.append(value=$"{version} {encoding} {standalone}")

_logging(Shared<List<string>> log) returns own XML_Parser unless XmlError:
    own XML_Parser parser = XML_ParserCreate()
    XML_SetElementHandler(parser, onStart=_Opener(log), onEnd=_Closer(log))
    XML_SetCharacterDataHandler(parser, handler=_Reader(log))
    return parser

_refusal(borrow XML_Parser parser, string document) returns string changes parser:
    try:
        parseDocument(parser, document=document.bytes())
        return "none"
    catch XmlError failure:
        return $"{failure.code}: {failure.message}"

_events(string document) returns string unless XmlError:
    log = Shared(value=[""])
    own XML_Parser parser = _logging(log)
    parseDocument(parser, document=document.bytes())
    lock log as lines:
        return lines.join(separator="")

test parseDocument:
    when "handlers log what they see":
        log = Shared(value=[""])
        own XML_Parser parser = _logging(log)
        it "gives elements, attributes and text":
            parseDocument(parser, document="<a x='1' y='é'>t &amp; u<b/></a>".bytes())
            lock log as lines:
                assertEqual(actual=lines.join(separator=""), expected="<a x,1,y,é>t & u<b ></b></a>")
        it "gives any number of attributes":
            attributes = [$"a{index}='{index}'" for index in 0.until(end=30)].join(separator=" ")
            parseDocument(parser, document=$"<a {attributes}/>".bytes())
            lock log as lines:
                assert(lines[1].startsWith(prefix="<a a0,0,a1,1,") and lines[1].endsWith(suffix=",a29,29>"))
        it "takes a stream that is cut anywhere":
            for byte in "<é k='€'>日本</é>".bytes():
                XML_Parse(parser, s=[byte].bytes(), isFinal=0)
            XML_Parse(parser, s="".bytes(), isFinal=1)
            lock log as lines:
                assertEqual(actual=lines.join(separator=""), expected="<é k,€>日本</é>")
        it "converts other encodings":
            parseDocument(parser, document="<?xml version='1.0' encoding='ISO-8859-1'?><a>é</a>".bytes())
            lock log as lines:
                assertEqual(actual=lines.join(separator=""), expected="<a >Ã©</a>")
        it "gives null for what a declaration leaves out":
            XML_SetXmlDeclHandler(parser, xmldecl=_Declarations(log))
            parseDocument(parser, document="<?xml version='1.0'?><a/>".bytes())
            lock log as lines:
                assertEqual(actual=lines[1], expected="1.0 null -1")
        it "says what is malformed, and where":
            assertEqual(actual=_refusal(parser, document="<a>\n<b></a>"), expected="7: mismatched tag")
            assert(XML_GetCurrentLineNumber(parser) == 2 and XML_GetErrorCode(parser) == XML_ERROR_TAG_MISMATCH())
        it "stops for good when a handler throws":
            assertEqual(actual=_refusal(parser, document="<a><stop/><b/></a>"), expected="1000: told to stop")
            assertEqual(actual=XML_GetErrorCode(parser), expected=XML_ERROR_ABORTED())
            lock log as lines:
                assertEqual(actual=lines.join(separator=""), expected="<a >")
        it "lets a handler be replaced by one that uses another parser":
            XML_SetCharacterDataHandler(parser, handler=_Unwrapper(log))
            parseDocument(parser, document="<a><![CDATA[<b>c</b>]]></a>".bytes())
            lock log as lines:
                assertEqual(actual=lines.join(separator=""), expected="<a ><b >c</b></a>")
        it "passes on the error of that other parser":
            XML_SetCharacterDataHandler(parser, handler=_Unwrapper(log))
            assertEqual(actual=_refusal(parser, document="<a>plain</a>"), expected="2: syntax error")
        it "lets a handler be taken away":
            XML_SetCharacterDataHandler(parser, handler=null)
            parseDocument(parser, document="<a>text</a>".bytes())
            lock log as lines:
                assertEqual(actual=lines.join(separator=""), expected="<a ></a>")
        it "starts again after a reset, with no handlers":
            assertEqual(actual=_refusal(parser, document="<stop/>"), expected="1000: told to stop")
            XML_ParserReset(parser)
            assertEqual(actual=_refusal(parser, document="<stop/>"), expected="none")
    when "parsers run side by side":
        it "keeps each task's and worker's events apart":
            scope:
                near = start _events(document="<a>1</a>")
                far = start worker _events(document="<b>2</b>")
                wait for near and far to first and second
                assertEqual(actual=first + second, expected="<a >1</a><b >2</b>")
