// Where literal collections get their types. Each declaration states the type that is expected.

// --- main.aug
import everything from help
mixed = [1, 2.5]
List<float> a = mixed
holes = [1, null]
List<optional int> b = holes
nested = [[], [1]]
List<List<int>> c = nested
pairs = [(1, null), (2.5, "x")]
List<Tuple<float, optional string>> d = pairs
Set<string> e = {}
Map<string, List<int>> f = {"a": []}
optional List<float> g = [1]
immutable List<int> h = [1, 2]
List<int> i = pick(first=[], second=[1])
Set<int> j = pick(first={}, second={1})
List<string> k = words(empty=true)
Tuple<int, float> l = Tuple<int, float>(1, 2)
Map<int, int> m = Map<int, int>()
List<float> n = [x for x in List<int>(1, 2) if x > 1]
Tuple<float, optional int> o = (1, 2)
List<int> p = match true { when true { [] } when false { [1] } }
Data q = [1]
// --- help.aug
pick<T>(T first, T second):
    return first
words(bool empty):
    if empty:
        return []
    return ["a"]
