error Failure(int code, string message)
record Pair(string first, string second)

extern C resource Box
extern C twice(string text, borrow List<int> counts) returns Pair unless Failure changes counts
extern C box() returns own Box unless Failure
extern C shake(borrow Box box) unless Failure changes box

exercise() returns string unless Failure and IndexError:
    own List<int> counts = [1, 2]
    unsafe:
        pair = twice(text="hello", counts)
        own Box one = box()
        own Box other = box()
        shake(box=one)
        shake(box=one)
        return $"{pair.first} {pair.second} {counts[1]}"

test exercise:
    when "called":
        it "uses each function":
            assertEqual(actual=exercise(), expected="hello hello 3")
