// --- shapes.aug
record Circle(int radius)
record Square(int side)
record Other(int size)
choice Shape from Circle and Square
gaps(bool flag, int n, optional int maybe, Shape shape):
    match flag { when true { } }
// STDERR: shapes.aug:6:11: MATCH: this `match` of `bool` lacks `when false`
    match n { when 1 { } }
// STDERR: shapes.aug:7:11: MATCH: this `match` of `int` lacks `else`
    match maybe { when some m { } }
// STDERR: shapes.aug:8:11: MATCH: this `match` of `optional int` lacks `when null`
    match maybe { when null { } }
// STDERR: shapes.aug:9:11: MATCH: this `match` of `optional int` lacks `when some`
    match shape { when Circle circle { } }
// STDERR: shapes.aug:10:11: MATCH: this `match` of `Shape` lacks `when Square`
order(int n, optional int maybe):
    match n { when 1 { } when 1 { } else { } }
// STDERR: shapes.aug:12:26: MATCH: this arm is repeated
// STDERR:   related: shapes.aug:12:15: the first is here
    match n { else { } when 1 { } }
// STDERR: shapes.aug:13:24: MATCH: this arm is never reached: those before it take all that it would
    match maybe { when some m { } when 1 { } when null { } }
// STDERR: shapes.aug:14:35: MATCH: this arm is never reached: those before it take all that it would
tests(int n, Shape shape, Error problem):
    match n { when null { } else { } }
// STDERR: shapes.aug:16:15: MATCH: this arm needs an optional subject, not `int`
    match n { when "one" { } else { } }
// STDERR: shapes.aug:17:20: MATCH: expected `int`, found `string`
    match shape { when Other other { } else { } }
// STDERR: shapes.aug:18:24: MATCH: `Shape` is never `Other`
    match problem { when Error any { } else { } }
// STDERR: shapes.aug:19:26: MATCH: `when` tests for a class or record without type arguments, not `Error`
values(bool flag):
    a = match flag { when true { 1 } when false { "two" } }
// STDERR: shapes.aug:21:51: MATCH: this is `string`, but the alternative before it is `int`
    b = match flag { when true { 1 } when false { values(flag) } }
// STDERR: shapes.aug:22:51: MATCH: this arm gives no value
