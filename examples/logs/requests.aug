// One line of the Common Log Format, or of a format that extends it:
//
//   203.0.113.9 - - [01/Mar/2026:10:12:45 +0000] "GET /cart?item=7 HTTP/1.1" 200 5120

/** `path` has no query. */
record Request(string path, int status, int size)

/** Null if the line is in another format. */
parseRequest(string line) returns optional Request:
    try:
        opening = _find(line, search="\"", start=0)
        closing = _find(line, search="\" ", start=opening + 1)

        target = _find(line, search=" ", start=opening) + 1
        path = line.substring(start=target, end=closing.min(other=_find(line, search=" ", start=target)))
        query = path.indexOf(search="?")
        if query != null:
            path = path.substring(start=0, end=query)

        status = line.substring(start=closing + 2, end=closing + 5).parseInteger()
        size = line.substring(start=closing + 6, end=_find(line, search=" ", start=closing + 6))
        // A response without a body is logged with a dash.
        if size == "-":
            return Request(path, status, size=0)
        return Request(path, status, size=size.parseInteger())
    catch IndexError error:
        return null
    catch ConversionError error:
        return null

/** The line's length if `search` is not there. */
_find(string line, string search, int start) returns int:
    return line.indexOf(search, start) otherwise line.length()

test parseRequest:
    when "a line is whole":
        it "leaves out the query and what follows the size":
            line = "::1 - - [01/Mar/2026:10:12:45 +0000] \"GET /cart?item=7 HTTP/1.1\" 200 5120 \"-\" \"curl\""
            assertEqual(actual=parseRequest(line), expected=Request(path="/cart", status=200, size=5120))
        it "takes a dash for no bytes":
            assertEqual(actual=parseRequest(line="\"HEAD / HTTP/2\" 304 -"), expected=Request(path="/", status=304, size=0))

    when "a line is damaged":
        it refuses for (line, reason) in [("", "empty"), ("\"GET / HTTP/1.1\" 20", "cut"), ("\"-\" 400 0", "no path")]:
            assert(parseRequest(line) == null)
