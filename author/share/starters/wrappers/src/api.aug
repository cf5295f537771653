import everything from bindings
import TallyError from errors

/** Starts an empty tally of words. It is released when its owner ends. */
newTally() returns own Tally unless TallyError:
    unsafe:
        return nativeNew()

/** Adds a word, which must not be empty. */
add(borrow Tally tally, string word) changes tally unless TallyError:
    unsafe:
        nativeAdd(tally, word)

/** How many words have been added. */
count(Tally tally) returns int:
    unsafe:
        return nativeCount(tally)

/** The first of the longest words so far. */
longest(Tally tally) returns string unless TallyError:
    unsafe:
        return nativeLongest(tally)

test add:
    when "the tally is new":
        own Tally tally = newTally()
        it "counts words and keeps the longest":
            for word in ["one", "three", "five"]:
                add(tally, word)
            assertEqual(actual=count(tally), expected=3)
            assertEqual(actual=longest(tally), expected="three")
        it "refuses an empty word":
            try:
                add(tally, word="")
                assert(false)
            catch TallyError failure:
                assertEqual(actual=failure.message, expected="a word cannot be empty")
