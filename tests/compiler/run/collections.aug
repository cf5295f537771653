// Sets and maps keep insertion order, and a loop sees a collection as it was when the loop began.

// --- main.aug
own List<int> xs = [1, 2]
for x in xs:
    xs.append(value=x * 10)
print(value=xs.length())
// STDOUT: 4
print(value=xs.at(index=3))
// STDOUT: 20
print(value=xs.at(index=4))
// STDOUT: null
print(value=xs)
// STDOUT: <List>
own Map<string, float> prices = {"b": 1, "a": 2.5, "b": 3}
prices.set(key="c", value=4)
print(value=prices.take(key="a"))
// STDOUT: 2.5
prices.set(key="a", value=5)
for (name, price) in prices:
    prices.set(key="c", value=0)
    print(value=$"{name}={price}")
    // STDOUT: b=3
    // STDOUT: c=4
    // STDOUT: a=5
print(value=prices["z"])
// STDOUT: null
own Set<Tuple<int, string>> seen = {(1, "a"), (2, "b")}
seen.add(value=(1, "a"))
print(value=seen.length())
// STDOUT: 2
print(value=seen.contains(value=(2, "b")))
// STDOUT: true
for (n, word) in seen:
    print(value=word)
    // STDOUT: a
    // STDOUT: b
for cell in (1.5, 2.5):
    print(value=cell)
    // STDOUT: 1.5
    // STDOUT: 2.5
pair = (1, ("two", 3.0))
(one, (two, three)) = pair
print(value=$"{one} {two} {three} {pair.length()} {pair[0]}")
// STDOUT: 1 two 3 2 1
print(value=[1] == [1])
// STDOUT: false
mixed = [1, 2.5, null]
for m in mixed:
    print(value=m)
    // STDOUT: 1
    // STDOUT: 2.5
    // STDOUT: null
print(value=[$"{n * n}" for n in [1, 2, 3, 4] if n % 2 == 0].join(separator=","))
// STDOUT: 4,16
print(value=[m + 1 for m in mixed if m != null].length())
// STDOUT: 2
try:
    print(value=xs[-1])
catch IndexError e:
    print(value=e)
    // STDOUT: <IndexError>
