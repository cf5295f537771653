import everything from generated

/** A tally of these words. Conveniences like this one, and the tests, are written in August. */
tallyOf(List<string> words) returns own Tally unless TallyError:
    own Tally tally = newTally()
    for word in words:
        add(tally, word)
    return tally

test tallyOf:
    when "given words":
        it "counts them and keeps the longest":
            own Tally tally = tallyOf(words=["one", "three", "five"])
            assertEqual(actual=count(tally), expected=3)
            assertEqual(actual=longest(tally), expected="three")
        it "refuses an empty one":
            try:
                own Tally tally = tallyOf(words=[""])
                assert(false)
            catch TallyError failure:
                assertEqual(actual=failure.message, expected="a word cannot be empty")
