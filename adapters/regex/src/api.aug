import everything from generated

/** Every match of an expression that is needed only once. */
matchesIn(string text, string pattern) returns List<string> unless RegexError:
    own Regex regex = Regex_new(pattern)
    return Regex_find_all(self=regex, text)

_shown(optional Match found) returns string:
    if found == null:
        return "none"
    return $"{found.start_}-{found.end} {found.text}"

test matchesIn:
    when "the expression is plain":
        it "gives each match, empty ones too" for (pattern, expected) in [("\\pL+", "né|x"), ("x*", "|||x"), ("z", "")]:
            assertEqual(actual=matchesIn(text="né x", pattern).join(separator="|"), expected)
        it "matches escaped text as it is":
            assertEqual(actual=matchesIn(text="a.b axb", pattern=escape(text="a.b")).join(separator="|"), expected="a.b")
        it "gives the crate's reason for a malformed one":
            try:
                matchesIn(text="", pattern="(a")
                assert(false)
            catch RegexError failure:
                assert(failure.code == 1 and failure.message.contains(search="unclosed group"))
    when "it has groups":
        own Regex regex = Regex_new(pattern="(?P<key>\\pL+)=([0-9]+)?")
        it "describes itself":
            assertEqual(actual=Regex_group_count(self=regex), expected=3)
            assertEqual(actual=Regex_pattern(self=regex), expected="(?P<key>\\pL+)=([0-9]+)?")
        it "finds by bytes":
            assert(Regex_is_match(self=regex, text="a=") and not Regex_is_match(self=regex, text=""))
            assertEqual(actual=_shown(found=Regex_find(self=regex, text=" é=1 b=")), expected="1-5 é=1")
            assertEqual(actual=_shown(found=Regex_find_at(self=regex, text=" é=1 b=", start_=3)), expected="6-8 b=")
            assertEqual(actual=_shown(found=Regex_find(self=regex, text="=")), expected="none")
        it "refuses to start inside a character":
            try:
                Regex_find_at(self=regex, text="é", start_=1)
                assert(false)
            catch RegexError failure:
                assertEqual(actual=failure.message, expected="no character of the text starts at byte 1")
        it "tells a group that took no part from an empty one":
            own optional Captures captures = Regex_captures(self=regex, text="size=")
            if captures == null:
                assert(false)
            else:
                assertEqual(actual=_shown(found=Captures_named(self=captures, name="key")), expected="0-4 size")
                assertEqual(actual=_shown(found=Captures_group(self=captures, number=2)), expected="none")
        it "replaces and splits":
            assertEqual(actual=Regex_replace_all(self=regex, text="a=1, b=2", replacement="$2:$key"), expected="1:a, 2:b")
            assertEqual(actual=Regex_split(self=regex, text="<a=1>b=2").join(separator="|"), expected="<|>|")
    when "it has options":
        it "follows them":
            options = Options(case_insensitive=true, multi_line=true, dot_matches_new_line=false, size_limit=null)
            own Regex regex = Regex_with_options(pattern="^é.*", options)
            assertEqual(actual=Regex_find_all(self=regex, text="Éa\néb").join(separator="|"), expected="Éa|éb")
        it "keeps to a limit on its size":
            options = Options(case_insensitive=false, multi_line=false, dot_matches_new_line=false, size_limit=100)
            try:
                own Regex regex = Regex_with_options(pattern="\\pL{50}", options)
                assert(false)
            catch RegexError failure:
                assert(failure.message.contains(search="size limit"))
    when "there are several":
        it "says which match":
            own RegexSet set = RegexSet_new(patterns=["[0-9]", "z", "\\s"])
            found = RegexSet_matches(self=set, text="a 1")
            assertEqual(actual=$"{found.length()}: {found[0]} {found[1]}", expected="2: 0 2")
