import everything from api

/** Doubles each item after making much garbage, and throws at 13. */
Doubler() implements Visitor:
    mutable int calls = 0
    call(int item) returns int:
        calls = calls + 1
        garbage = ""
        while garbage.length() < 300:
            garbage = garbage + [$"{item}", "........"].join(separator="-")
        if item == 13:
            throw Failure(code=item, message=$"unlucky after {calls}")
        return item * 2

/** Makes a native call with a callback of its own. */
Nester() implements Visitor:
    call(int item) returns int:
        own Doubler inner = Doubler()
        unsafe:
            try:
                return each(items=[item, item], suffix="", visit=inner).length()
            catch Failure failure:
                return 100

/** Gives 1 if a sum is rounded to the nearest float. */
Rounder(float tiny) implements Visitor:
    call(int item) returns int:
        if item + tiny == item:
            return 1
        return 2

/** The list and the text are made for the call, so only the call keeps them alive. */
doubled(int count) returns string unless Failure:
    own Doubler doubler = Doubler()
    unsafe:
        return each(items=_upTo(count), suffix=$" from {count}", visit=doubler)

_upTo(int count) returns List<int>:
    List<int> items = []
    while items.length() < count:
        next = items.length() + 1
        borrow items:
            items.append(value=next)
    return items

test doubled:
    when "a callback lasts for one call":
        it "keeps the call's inputs alive while it allocates":
            assertEqual(actual=doubled(count=12), expected="156 from 12")
        it "keeps its state":
            own Doubler doubler = Doubler()
            unsafe:
                each(items=[1, 2], suffix="", visit=doubler)
                each(items=[3], suffix="", visit=doubler)
            assertEqual(actual=doubler.calls, expected=3)
        it "may be absent":
            unsafe:
                assertEqual(actual=each(items=[1, 2], suffix="!", visit=null), expected="3!")
        it "is not called again after it throws, and the result is released":
            own Doubler doubler = Doubler()
            unsafe:
                try:
                    each(items=[1, 13, 2, 13], suffix="", visit=doubler)
                    assert(false)
                catch Failure failure:
                    assertEqual(actual=$"{failure.code} {failure.message}", expected="13 unlucky after 2")
                assert(doubler.calls == 2 and live() == 0)
        it "can be refused by the adapter":
            own Doubler doubler = Doubler()
            unsafe:
                try:
                    each(items=[1, -1, 2], suffix="", visit=doubler)
                    assert(false)
                catch Failure failure:
                    assertEqual(actual=$"{failure.code} {failure.message} {doubler.calls}", expected="-1 a negative item 1")
        it "can make native calls, whose errors are its own":
            own Nester nester = Nester()
            unsafe:
                assertEqual(actual=each(items=[1, 13, 30], suffix="", visit=nester), expected="104")
        it "rounds as August does, and leaves the library its own way":
            own Rounder rounder = Rounder(tiny=0.000000000000000000001)
            unsafe:
                assertEqual(actual=roundingUp(visit=rounder), expected=11)
        it "runs in tasks, which do not take turns inside it":
            scope:
                first = start doubled(count=10)
                second = start doubled(count=11)
                wait for first and second to a and b
                assertEqual(actual=$"{a}, {b}", expected="110 from 10, 132 from 11")
        it "runs in workers, and throws there":
            scope:
                first = start worker doubled(count=10)
                second = start worker doubled(count=11)
                wait for first and second to a and b
                assertEqual(actual=$"{a}, {b}", expected="110 from 10, 132 from 11")
            try:
                scope:
                    start worker doubled(count=14)
                assert(false)
            catch Failure failure:
                assertEqual(actual=failure.code, expected=13)

Echo(int digit) implements Viewer:
    call(borrow Bell bell, string name, List<string> tags, List<float> reals, optional int absent) returns optional Answer:
        if name == "":
            return null
        if name == "throw":
            throw Failure(code=1, message="thrown")
        return Answer(word=name + tags.join(separator="+"), real=(reals.at(index=0) otherwise 0.0), flag=absent == null, digit)

shown(Bytes name, int digit) returns string:
    own Echo echo = Echo(digit)
    unsafe:
        try:
            return show(name, viewer=echo)
        catch Failure failure:
            return $"{failure.code}: {failure.message}"

test shown:
    when "a callback takes and gives each kind":
        it "passes them" for (name, digit, expected) in [
            ("né", 7, "néa+bc 0.5 1 7"),
            ("", 7, ""),
            ("throw", 7, "1: thrown"),
            ("x", 10, "-1: `digit` in the result of `Viewer.call` must be from 0 to 9"),
        ]:
            assertEqual(actual=shown(name=name.bytes(), digit), expected)
        it "throws the package's error for text that is not UTF-8":
            expected = "-1: `Viewer.call` was given an invalid `name`: text must be UTF-8"
            assertEqual(actual=shown(name="é".bytes().slice(start=0, end=1), digit=1), expected)
