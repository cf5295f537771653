// --- main.aug
a = 1 + "one"
// STDERR: main.aug:1:5: TYPE: `+` cannot take `int` and `string`
b = "a" < "b"
// STDERR: main.aug:2:5: TYPE: `<` cannot take `string` and `string`
c = 1.5 % 2
// STDERR: main.aug:3:5: TYPE: `%` cannot take `float` and `int`
d = -"text"
// STDERR: main.aug:4:5: TYPE: `-` needs a number, not `string`
e = not 1
// STDERR: main.aug:5:9: TYPE: expected `bool`, found `int`
f = 1 and true
// STDERR: main.aug:6:5: TYPE: expected `bool`, found `int`
g = 1 == "one"
// STDERR: main.aug:7:5: TYPE: `int` cannot be compared with `string`
h = 1 == null
// STDERR: main.aug:8:5: TYPE: `int` cannot be compared with `null`
int i = 1.5
// STDERR: main.aug:9:9: TYPE: expected `int`, found `float`
c_int j = 1
// STDERR: main.aug:10:11: TYPE: expected `c_int`, found `int`
string k = 1
// STDERR: main.aug:11:12: TYPE: expected `string`, found `int`
if 1:
// STDERR: main.aug:12:4: TYPE: expected `bool`, found `int`
    pass
l = $"{[1]}"
// STDERR: main.aug:14:8: INTERPOLATION: `List<int>` cannot be put into text
m = print(value=1)
// STDERR: main.aug:15:5: TYPE: this gives no value
n = null
n = 1
// STDERR: main.aug:17:5: TYPE: expected `null`, found `int`
// STDERR:   related: main.aug:16:1: `n` gets its type here
int a = 2
// STDERR: main.aug:18:5: TYPE: `a` is already declared
// STDERR:   related: main.aug:1:1: first declared here
o = 1 otherwise "one"
// STDERR: main.aug:19:17: TYPE: this is `string`, but the alternative before it is `int`
p = int(value=1)
// STDERR: main.aug:20:15: TYPE: expected `c_int`, found `int`
