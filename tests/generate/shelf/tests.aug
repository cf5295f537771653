import everything from generated

_stocked() returns own Shelf unless NativeError:
    own Shelf shelf = Shelf_new()
    Shelf_put(self=shelf, item=Item_new(name="jam"))
    Shelf_put(self=shelf, item=Item_new(name="tea", grams=50, size=Size_kSmall()))
    return shelf

_refusal(int which) returns string:
    try:
        match which:
            when 0:
                own Item item = Item_new(name="air", grams=-1)
            when 1:
                throw_number()
            else:
                join(words=["a", "b"], times=2)
        return "none"
    catch NativeError failure:
        return $"{failure.code}: {failure.message}"

test _stocked:
    when "there are classes":
        own Shelf shelf = _stocked()
        it "has inherited methods, default arguments and enums":
            own Item item = Shelf_first(self=shelf)
            assert(Item_name(self=item) == "jam" and Item_weight(self=item) == 7 and Item_size(self=item) == Size_kLarge())
            assert(Shelf_names(self=shelf).join(separator="+") == "jam+tea" and kRows() == 3)
            assert(Shelf_find(self=shelf, name="tea") == Spot(row=0, column=1) and Shelf_find(self=shelf, name="") == null)
        it "owns what is returned by value or in a unique_ptr":
            own Item item = Shelf_take(self=shelf)
            own Item more = Item_doubled(self=item)
            Item_add(self=more, grams=1)
            assert(Item_weight(self=more) == 101 and Item_live() == 3)
        it "ends a reference when its owner changes":
            own Item item = Shelf_first(self=shelf)
            Shelf_put(self=shelf, item=Item_new(name="oil"))
            try:
                Item_weight(self=item)
                assert(false)
            catch NativeError failure:
                assertEqual(actual=failure.message, expected="`self` has ended")
    when "there are standard types":
        it "keeps what a view shows":
            own Sign sign = Sign_new()
            Sign_show(self=sign, text=$"open until {9}")
            assertEqual(actual=Sign_text(self=sign), expected="open until 9")
        it "ends a view that was returned by value when its source changes":
            own Sign sign = Sign_new()
            Sign_show(self=sign, text="open")
            own Sign twin = Sign_twin(self=sign)
            assertEqual(actual=Sign_text(self=twin), expected="open")
            Sign_show(self=sign, text="closed")
            try:
                Sign_text(self=twin)
                assert(false)
            catch NativeError failure:
                assertEqual(actual=failure.message, expected="`self` has ended")
        it "converts them":
            own List<int> numbers = [1, -2]
            negate(numbers)
            assert(numbers[1] == 2 and reversed(bytes="ab".bytes()).text() == "ba" and or_half() + or_half(number=1.0) == 1.5)
            assert(join(words=["a", "b"]) == "a, b!" and join(words=["a", "b"], separator="", times=0) == "ab")
            assert(split(text="xyz") == split_result(result=true, head="x", rest=2) and width_of_float(arg1=1.0) == 8)
            assertEqual(actual=measure(text="four"), expected=4)
        it "throws an exception as the checked error" for (which, expected) in [
            (0, "-1: a weight cannot be negative"),
            (1, "-1: a C++ exception that is no std::exception"),
            (2, "-1: `times` needs `separator` to be given too"),
        ]:
            assertEqual(actual=_refusal(which), expected)
            assertEqual(actual=Item_live(), expected=0)
