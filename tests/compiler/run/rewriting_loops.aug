// A loop walks the collection as it was when the loop began, whatever its body does to it.

// --- main.aug
import everything from shelves
own List<string> names = [$"{n}" for n in 0.until(end=4)]
for name in names:
    names.clear()
    print(value=name)
// STDOUT: 0
// STDOUT: 1
// STDOUT: 2
// STDOUT: 3

own List<int> numbers = [1, 2, 3]
for number in numbers:
    flip(numbers)
    print(value=number)
// STDOUT: 1
// STDOUT: 2
// STDOUT: 3
print(value=[numbers.pop() for number in numbers].length())
// STDOUT: 3

own Shelf shelf = Shelf()
print(value=shelf.unload())
// STDOUT: 60

own Set<string> left = {"a", "b", "c"}
left.remove(value="a")
for item in left:
    left.remove(value="c")
    left.add(value=item + item)
    print(value=item)
// STDOUT: b
// STDOUT: c
print(value=left.items().join(separator=" "))
// STDOUT: b bb cc

end = 2
for index in 0.until(end):
    end = 9
    for byte in "é".bytes():
        if byte == 0xA9:
            continue
        print(value=byte + index)
// STDOUT: 195
// STDOUT: 196

// --- shelves.aug
flip(borrow List<int> numbers):
    numbers.reverse()

interface Store:
    unload() returns int changes self

Shelf() implements Store:
    mutable List<int> _weights = [10, 20, 30]
    unload():
        total = 0
        for weight in _weights:
            self._discard()
            total = total + weight
        return total
    _discard():
        _weights.pop()
