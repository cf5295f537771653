import everything from generated
import PatternError from errors

/** Compiles a regular expression in RE2's syntax. Matching takes time in proportion to the text, whatever it is. */
compilePattern(string source) returns own Pattern unless PatternError:
    return Pattern_new(source)

/** Whether the pattern matches the whole text. */
matches(Pattern pattern, string text) returns bool unless PatternError:
    return Pattern_matches(self=pattern, text)

/** Whether the pattern matches anywhere in the text. */
occurs(Pattern pattern, string text) returns bool unless PatternError:
    return Pattern_occurs(self=pattern, text)

/**
 * Every match, from the left and without overlap; or what the numbered group captured in each. An empty match that
 * touches the match before it does not count. Matching part of a character, as `\C` can, fails with the code 102.
 */
findAll(Pattern pattern, string text, int group = 0) returns List<string> unless PatternError:
    return Pattern_findAll(self=pattern, text, group)

/** The first match and then each of its groups, or null. A group that took no part is empty. */
captures(Pattern pattern, string text) returns optional List<string> unless PatternError:
    return Pattern_captures(self=pattern, text)

/** Replaces each match that `findAll` finds. In the rewrite, a backslash and a digit stand for that group. */
replaceAll(Pattern pattern, string text, string rewrite) returns string unless PatternError:
    return Pattern_replaceAll(self=pattern, text, rewrite)

test compilePattern:
    when "the pattern is malformed":
        it "gives RE2's reason":
            try:
                own Pattern pattern = compilePattern(source="(a")
                assert(false)
            catch PatternError failure:
                assertEqual(actual=failure.message, expected="missing ): (a")

test matches:
    when "the pattern is a number":
        own Pattern pattern = compilePattern(source="[0-9]+")
        it "needs the whole text, unlike occurs":
            assert(matches(pattern, text="2024") and not matches(pattern, text="in 2024"))
            assert(occurs(pattern, text="in 2024") and not occurs(pattern, text=""))

test findAll:
    when "the pattern has groups":
        own Pattern pattern = compilePattern(source="(\\pL+)=([0-9]+)")
        it "gives the group asked for" for (group, expected) in [(0, "a=1 é=22"), (1, "a é"), (2, "1 22")]:
            assertEqual(actual=findAll(pattern, text="a=1, é=22", group).join(separator=" "), expected)
        it "refuses a group that is not there":
            try:
                findAll(pattern, text="a=1", group=3)
                assert(false)
            catch PatternError failure:
                assertEqual(actual=failure.code, expected=100)
    when "the pattern can match nothing":
        it "moves on by whole characters":
            own Pattern pattern = compilePattern(source="x*")
            assertEqual(actual=findAll(pattern, text="éx").join(separator="|"), expected="|x")
        it "finds nothing inside a character":
            own Pattern pattern = compilePattern(source="\\B")
            assertEqual(actual=findAll(pattern, text="aïa").length(), expected=0)
            assert(not occurs(pattern, text="aïa"))
    when "the pattern takes single bytes":
        it "refuses half a character" for (source, group) in [("a\\C", 0), ("a(\\C)\\C", 1)]:
            own Pattern pattern = compilePattern(source)
            try:
                findAll(pattern, text="naïve", group)
                assert(false)
            catch PatternError failure:
                assertEqual(actual=failure.code, expected=102)
        it "gives whole ones":
            own Pattern pattern = compilePattern(source="a\\C\\C")
            assertEqual(actual=findAll(pattern, text="naïve").join(separator="|"), expected="aï")

test captures:
    when "the pattern has groups":
        own Pattern pattern = compilePattern(source="(\\pL+)(!)?=([0-9]+)")
        it "gives them all at once":
            assertEqual(actual=(captures(pattern, text="1 é=22 b=3") otherwise [""]).join(separator="|"), expected="é=22|é||22")
            assert(captures(pattern, text="none") == null)

test replaceAll:
    when "the pattern has groups":
        own Pattern pattern = compilePattern(source="(\\w+)@(\\w+)")
        it "puts them into the rewrite":
            assertEqual(actual=replaceAll(pattern, text="a@b, c@d", rewrite="\\2:\\1"), expected="b:a, d:c")
        it "refuses a group that is not there":
            try:
                replaceAll(pattern, text="a@b", rewrite="\\3")
                assert(false)
            catch PatternError failure:
                assertEqual(actual=failure.code, expected=101)
    when "the pattern can match nothing":
        it "replaces what findAll finds" for (source, text, expected) in [
            ("[0-9]*", "12 3", "# #"),
            ("[0-9]*", "a12é", "#a#é#"),
            ("\\B", "naïve", "n#aïv#e"),
            ("", "", "#"),
            ("^", "ab", "#ab"),
        ]:
            own Pattern pattern = compilePattern(source)
            assertEqual(actual=replaceAll(pattern, text, rewrite="#"), expected)
            assertEqual(actual=findAll(pattern, text).length(), expected=expected.split(separator="#").length() - 1)
    when "the pattern takes single bytes":
        it "refuses to split a character" for (source, rewrite) in [("a\\C", "-"), ("a(\\C)\\C", "\\1")]:
            own Pattern pattern = compilePattern(source)
            try:
                replaceAll(pattern, text="naïve", rewrite)
                assert(false)
            catch PatternError failure:
                assertEqual(actual=failure.code, expected=102)
