// --- main.aug
a = []
// STDERR: main.aug:1:5: COLLECTION: nothing here says what this empty collection holds
b = {}
// STDERR: main.aug:2:5: COLLECTION: nothing here says what this empty collection holds
c = [1, "two"]
// STDERR: main.aug:3:9: COLLECTION: this is `string`, but what comes before it is `int`
List<int> d = [1.5]
// STDERR: main.aug:4:16: COLLECTION: expected `int`, found `float`
e = [print(value=1)]
// STDERR: main.aug:5:6: COLLECTION: this gives no value for the collection to hold
List<void> f = []
// STDERR: main.aug:6:6: COLLECTION: `void` cannot be a type argument of `List`
g = (1, 2).get(index=2)
// STDERR: main.aug:7:22: COLLECTION: the index of a cell of `Tuple<int, int>` must be a literal number below 2
index = 0
h = (1, 2)[index]
// STDERR: main.aug:9:12: COLLECTION: the index of a cell of `Tuple<int, int>` must be a literal number below 2
i = Tuple<int, int>(1)
// STDERR: main.aug:10:5: COLLECTION: `Tuple<int, int>` needs 2 values, but has 1
j = Map<int, int>(1)
// STDERR: main.aug:11:19: COLLECTION: `Map` takes no arguments
k = List<int>(value=1)
// STDERR: main.aug:12:15: CALL: the elements of a `List` have no labels
int l = []
// STDERR: main.aug:13:9: TYPE: expected `int`, found `List<?>`
m = "text"[0]
// STDERR: main.aug:14:5: TYPE: `string` cannot be indexed
n = [1].join(separator=",")
// STDERR: main.aug:15:9: TYPE: `join` is for `List<string>`, not `List<int>`
List<float> o = [index]
List<int> p = o
// STDERR: main.aug:17:15: TYPE: expected `List<int>`, found `List<float>`
immutable int q = 1
// STDERR: main.aug:18:1: IMMUTABLE: only a List, Set, Map or Tuple can be `immutable`
immutable List<Error> r = []
// STDERR: main.aug:19:1: IMMUTABLE: `immutable List<Error>` holds something other than data
