import everything from api

optionals(optional int count, optional float ratio, optional bool flag, optional string name, optional List<string> tags) returns string unless Failure:
    unsafe:
        return describe(count, ratio, flag, name, tags)

test optionals:
    when "they are inputs":
        it "passes zeroes for those that are absent":
            assertEqual(actual=optionals(), expected="0:0 0:0 0:0 0: 0:")
        it "tells empty values from absent ones":
            assertEqual(actual=optionals(count=0, ratio=0.0, flag=false, name="", tags=[]), expected="1:0 1:0 1:0 1: 1:")
        it "passes values, whether or not they need a box":
            shown = optionals(count=-9223372036854775807, ratio=2.5, flag=true, name="né", tags=["a", "b"])
            assertEqual(actual=shown, expected="1:-9223372036854775807 1:2.5 1:1 1:né 1:a")
        it "does not carry one call's over to the next":
            shown = ""
            for name in ["x", null]:
                shown = optionals(name)
            assertEqual(actual=shown, expected="0:0 0:0 0:0 0: 0:")
        it "checks the bounds of one that is there":
            try:
                optionals(count=10)
                assert(false)
            catch Failure failure:
                assertEqual(actual=$"{failure.code}: {failure.message}", expected="-1: `count` must be at most 9")
    when "they are results":
        it "gives null or the value":
            unsafe:
                assert(half(value=3) == null and half(value=0) == 0 and half(value=-8) == -4)
        it "copies text that the adapter only points to":
            unsafe:
                assert(rest(text="ab") == null and rest(text="a:") == "" and rest(text="a" + ":né") == "né")
    when "they are resources":
        it "owns one that is there":
            unsafe:
                own optional Cell cell = open(value=4)
                assert(peek(cell) == 4 and live() == 1)
                finish(cell)
                assertEqual(actual=live(), expected=0)
        it "releases what an absent one leaves" for value in [(0,), (-1,)]:
            unsafe:
                own optional Cell cell = open(value)
                assert(cell == null and peek(cell) == -1 and live() == 0)
                finish(cell)

lists(List<int> items) returns string unless Failure:
    unsafe:
        return [$"{item}" for item in reversed(items)].join(separator=" ")

test lists:
    when "they are copied":
        it "gives integers back":
            assertEqual(actual=lists(items=[1, -2, 9223372036854775807]), expected="9223372036854775807 -2 1")
            assertEqual(actual=lists(items=[]), expected="")
        it "gives texts back":
            unsafe:
                assertEqual(actual=letters(data="abc".bytes()).join(separator="-"), expected="a-b-c")
                assert(letters(data="".bytes()).length() == 0 and live() == 0)
        it "refuses and releases texts that are not UTF-8":
            unsafe:
                try:
                    letters(data="aé".bytes())
                    assert(false)
                catch Error broken:
                    assertEqual(actual=live(), expected=0)
    when "they are lent":
        it "lets the adapter change them":
            own List<float> reals = [1.5, -2.0]
            own List<int> wholes = [7]
            unsafe:
                scale(reals, wholes, by=2)
                scale(reals, wholes=null, by=3)
            assert(reals[0] == 9.0 and reals[1] == -12.0 and wholes[0] == 14)
        it "leaves a loop over one with the items that it began with":
            own List<float> reals = [1.0, 2.0]
            sum = 0.0
            for real in reals:
                sum = sum + real
                unsafe:
                    scale(reals, wholes=null, by=10)
            assert(sum == 3.0 and reals[1] == 200.0)
        it "lends empty ones":
            own List<float> reals = []
            own List<int> wholes = []
            unsafe:
                scale(reals, wholes, by=2)
            assertEqual(actual=reals.length() + wholes.length(), expected=0)

records(int how) returns string:
    unsafe:
        try:
            found = parcel(how)
            if found == null:
                return $"absent {live()}"
            floor = $"{found.floor.width} {found.floor.depth}"
            return $"{found.data.hex()} {floor} {found.label} {found.weight} {found.fragile} {live()}"
        catch Failure failure:
            return $"{failure.message} {live()}"
        catch Error broken:
            return $"broken {live()}"

test records:
    when "they are results":
        it "releases every buffer, whatever happens" for (how, expected) in [
            (0, "0102 -3 1.5 x 0.25 true 0"),
            (1, "absent 0"),
            (2, "lost 0"),
            (3, "broken 0"),
            (4, "broken 0"),
            (5, "0102 -3 1.5 null null true 0"),
        ]:
            assertEqual(actual=records(how), expected)
        it "is like any other record":
            unsafe:
                found = parcel(how=0)
                assert(found != null and found.floor == Floor(width=c_int(value=-3), depth=1.5))
    when "they are inputs":
        floor = Floor(width=c_int(value=2), depth=1.5)
        it "passes their fields":
            unsafe:
                assert(area(floor) == 3.0 and area(floor, other=floor) == 6.0)
        it "names the field that is out of range":
            unsafe:
                try:
                    area(floor, other=Floor(width=c_int(value=10), depth=1.0))
                    assert(false)
                catch Failure failure:
                    assertEqual(actual=failure.message, expected="`other.width` must be from -9 to 9")
        it "passes more than fit in registers":
            first = Weights(a=1.0, i=2, b=3.0, j=4, c=5.0, k=6, d=7.0, l=8, e=9.0, m=10)
            second = MoreWeights(f=11.0, n=12, g=13.0, o=14, h=15.0, p=16, x=17.0, q=18, y=19.0, r=c_int(value=-20))
            unsafe:
                assertEqual(actual=weigh(first, second), expected=2070.0)

failures(int status) returns int:
    unsafe:
        try:
            return unchecked(status)
        catch Error broken:
            return -1

test failures:
    when "the function has no error class":
        it "breaks the contract":
            assert(failures(status=0) == 5 and failures(status=3) == -1)
