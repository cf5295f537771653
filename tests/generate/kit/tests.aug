import everything from generated

_shape(int ticks = 5, string tag = "abc") returns kit_shape:
    return kit_shape(corner=kit_point(x=1, y=-2), lit=1, ticks, tag=tag.bytes(), grid=[1.0, 2.0, 3.5, 4.0])

/** The message of the call with this number, which must fail. */
_refusal(int which) returns string:
    try:
        match which:
            when 0:
                kit_flip(shape=_shape(tag="ab"))
            when 1:
                kit_flip(shape=_shape(ticks=0x0800000000000000))
            when 2:
                kit_dot(a=[1, 2], b=[1])
            when 3:
                kit_dot(a=[32768], b=[1])
            when 4:
                kit_dot(a=[0 for n in 0.until(end=256)], b=[0 for n in 0.until(end=256)])
            when 5:
                kit_volume(cells="a".bytes(), a=0x80000000000, b=0x80000000000, c=0x40000000000)
            when 6:
                kit_count(room=2, claimed=3)
            when 7:
                kit_count(room=-1, claimed=0)
            when 8:
                kit_text(which=1)
            when 9:
                kit_text(which=2)
            when 10:
                kit_find(name=[97, 0].bytes().text())
            when 11:
                kit_find(name="!no")
            when 12:
                kit_same(n=-1)
            when 14:
                kit_corner(cells="a".bytes(), w=65536, h=65536)
            when 15:
                kit_bucket(table="a".bytes(), bits=32)
            else:
                own Node node = kit_try_open(value=-1)
        return "none"
    catch KitError failure:
        return $"{failure.code}: {failure.message}"
    catch Error failure:
        return "a broken contract"

_linked() returns own Node unless KitError:
    own Node node = kit_new(value=1)
    own Node other = kit_new(value=20)
    kit_link(node, next_=other)
    return node

test _shape:
    when "no rule is needed":
        it "has the constants that C sees":
            assert(KIT_NAME() == "a \"kit\"\n" and KIT_BELL().bytes().hex() == "07")
            assert(KIT_LEAST() + 1 == -9223372036854775807 and KIT_HUGE() > 1000000000000.0)
            assert(KIT_HIDDEN() == 5 and KIT_PLAIN() == -2 and status() == 3)
        it "has the names that C's users write":
            assert(kit_renamed(in_=1) == 3 and kit_not(arg1=true, exit=0))
        it "copies a struct both ways":
            shape = kit_flip(shape=_shape())
            assert(shape.corner == kit_point(x=-2, y=1) and shape.lit == 1 and shape.ticks == -5)
            assert(shape.tag.text() == "cbc" and shape.grid[1] == 3.5)
    when "there are pointers":
        it "passes one value, or none":
            assertEqual(actual=kit_move(point=kit_point(x=1, y=2), by=kit_point(x=10, y=0)), expected=kit_point(x=11, y=2))
            assertEqual(actual=kit_move(point=kit_point(x=1, y=2)).x, expected=2)
        it "converts lists":
            assert(kit_dot(a=[1, -2], b=[3, 4]) == -5 and kit_dot(a=[], b=[]) == 0)
            own List<float> values = [1.0, 5.0]
            kit_halve(values)
            assertEqual(actual=values[1], expected=2.5)
            assertEqual(actual=[$"{n}" for n in kit_count(room=5, claimed=3)].join(separator=","), expected="0,-1,-2")
        it "copies text":
            text = "abc"
            assert(kit_upper(text) == "ABC" and text == "abc" and kit_text(which=0) == "é" and kit_tail(whole=text) == "bc")
            assert(kit_longest(words=["a", "", "three"]) == 5 and kit_words().join(separator="|") == "one|")
            assert(kit_find() == "nobody" and kit_find(name="?") == null)
        it "refuses" for (which, expected) in [
            (0, "a broken contract"),
            (1, "a broken contract"),
            (2, "-1: `a` and `b` must be equally long"),
            (3, "-1: an item of `a` is out of range"),
            (4, "-1: `a` is too long"),
            (5, "-1: the size of `cells` overflows"),
            (6, "-1: `out_` of `kit_count` has a length outside its capacity"),
            (7, "-1: the capacity of `out_` is negative or too large"),
            (8, "-1: the result of `kit_text` is not UTF-8"),
            (9, "-1: the result of `kit_text` is NULL"),
            (10, "-1: `name` has a NUL inside"),
            (11, "7: !no"),
            (12, "a broken contract"),
            (13, "3: it is negative"),
            (14, "-1: the length of `cells` must be at least KIT_AREA(w, *h)"),
            (15, "-1: the length of `table` must be at least 1 << bits"),
        ]:
            assertEqual(actual=_refusal(which), expected)
            assertEqual(actual=kit_live(), expected=0)
    when "there are handles":
        own Node node = _linked()
        it "keeps a handle until it is replaced":
            assert(kit_value(node) == 21 and kit_live() == 2)
            kit_link(node)
            assert(kit_value(node) == 1 and kit_live() == 1)
        it "refuses a cycle":
            own Node other = kit_new(value=300)
            kit_link(node=other, next_=node)
            try:
                kit_link(node, next_=other)
                assert(false)
            catch KitError failure:
                assertEqual(actual=failure.code, expected=-1)
        it "keeps text, also for a handle that another has taken over":
            assert(kit_get_label(node) == null)
            own Node child = kit_new(value=3)
            kit_label(node=child, label="first")
            kit_label(node=child, label=$"number {2}")
            kit_adopt(node, child)
            own Node lent = kit_child(node)
            assert(kit_get_label(node=lent) == "number 2")
        it "ends a borrowed handle when its parent changes":
            kit_adopt(node, child=kit_new(value=3))
            own Node lent = kit_child(node)
            kit_adopt(node, child=kit_new(value=4))
            try:
                kit_value(node=lent)
                assert(false)
            catch KitError failure:
                assertEqual(actual=failure.message, expected="`node` has ended")
        it "lends the fields of an aligned struct for one call":
            own kit_stream stream = kit_stream_new()
            kit_feed(stream, next_="abc".bytes())
            assertEqual(actual=kit_feed(stream, next_=[1, 2].bytes()), expected=kit_feed_result(left=1, sum=196))
            assert(kit_is_idle(stream))
