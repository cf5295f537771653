// What is known about an optional is lost wherever some path may have made it null.

// --- narrow.aug
record Box(optional string text)

unchecked(optional int a, optional string s):
    b = a + 1
// STDERR: narrow.aug:4:9: TYPE: this is `optional int`, and may be null here
    c = s.length()
// STDERR: narrow.aug:5:9: TYPE: this is `optional string`, and may be null here

field(Box box):
    if box.text != null:
        n = box.text.length()
// STDERR: narrow.aug:9:13: TYPE: this is `optional string`, and may be null here

either(optional int a, optional int b):
    if a != null or b != null:
        int n = a
// STDERR: narrow.aug:13:17: TYPE: expected `int`, found `optional int`

merged(optional int a, bool flag):
    if flag:
        a = 1
    int n = a
// STDERR: narrow.aug:18:13: TYPE: expected `int`, found `optional int`

nextTrip(optional int a):
    a = 1
    for step in [1, 2]:
        int n = a
// STDERR: narrow.aug:23:17: TYPE: expected `int`, found `optional int`
        a = null

chained(optional int a, optional int b, optional int c, optional int d, optional int e):
    a = 1; b = 1; c = 1; d = 1; e = 1
    while true:
        int n = a
// STDERR: narrow.aug:29:17: TYPE: expected `int`, found `optional int`
        a = b; b = c; c = d; d = e; e = null

continued(optional int a):
    a = 1
    while true:
        int n = a
// STDERR: narrow.aug:35:17: TYPE: expected `int`, found `optional int`
        if n > 0:
            a = null
            continue
        a = 2

interrupted(optional int a):
    a = 1
    try:
        a = null
        a = [1][0]
    catch IndexError problem:
        int n = a
// STDERR: narrow.aug:47:17: TYPE: expected `int`, found `optional int`

cleanedUp(optional int a):
    while true:
        try:
            a = 1
            break
        always:
            a = null
    int n = a
// STDERR: narrow.aug:56:13: TYPE: expected `int`, found `optional int`
