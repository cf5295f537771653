error Failure(int code, string message)
record Outcome(int sum, optional string note)

extern C resource Tally

interface Rule:
    call(int item) returns int unless Failure changes self

extern C open(own Rule rule) returns own Tally unless Failure
extern C apply(borrow List<int> items, borrow Tally tally) returns Outcome unless Failure changes items and tally

Square() implements Rule:
    call(int item) returns int:
        return item * item

squares() returns string unless Failure and IndexError:
    own List<int> items = [2, 3]
    unsafe:
        own Tally tally = open(rule=Square())
        outcome = apply(items, tally)
        return $"{items[1]} {outcome.sum} {outcome.note}"

test squares:
    when "the adapter was built for the second profile":
        it "still works":
            assertEqual(actual=squares(), expected="9 13 done")
