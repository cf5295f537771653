// --- main.aug
import Point from point
break
// STDERR: main.aug:2:1: LOOP: `break` is not inside a loop
for letter in "text":
// STDERR: main.aug:3:15: ITERATION: `for` cannot walk `string`
    pass
for cell in (1, "two"):
// STDERR: main.aug:5:13: ITERATION: `for` cannot walk `Tuple<int, string>`
    pass
for n in [1]:
    try:
        pass
    always:
        continue
// STDERR: main.aug:11:9: LOOP: `continue` cannot leave an `always` block
count = 1
for count in [1]:
// STDERR: main.aug:13:5: PATTERN: `count` is already declared
// STDERR:   related: main.aug:12:1: first declared here
    pass
(a, b) = (1, 2, 3)
// STDERR: main.aug:15:1: PATTERN: this pattern takes apart a tuple of 2 cells, but the value is `Tuple<int, int, int>`
(c, c) = (1, 2)
// STDERR: main.aug:16:5: PATTERN: `c` is already declared
// STDERR:   related: main.aug:16:2: first declared here
{d} = (1, 2)
// STDERR: main.aug:17:1: PATTERN: this pattern takes apart a record, but the value is `Tuple<int, int>`
{y} = Point(x=1)
// STDERR: main.aug:18:2: PATTERN: `Point` has no member `y`
for (key, value, more) in {"a": 1}:
// STDERR: main.aug:19:5: PATTERN: this pattern takes apart a tuple of 3 cells, but the value is `Tuple<string, int>`
    pass
// --- point.aug
record Point(int x)
