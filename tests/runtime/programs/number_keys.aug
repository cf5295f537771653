// Where integers and floats meet in one collection, two are the same key exactly if they are the same number.

// --- main.aug
own Set<Data> numbers = {}
numbers.add(value=2)
numbers.add(value=2.0)
numbers.add(value=0)
numbers.add(value=-0.0)
numbers.add(value=2.5)
print(value=numbers.length())
// STDOUT: 3

// Only the first of these two integers is the float.
numbers.add(value=9007199254740992.0)
print(value=numbers.contains(value=9007199254740992))
// STDOUT: true
print(value=numbers.contains(value=9007199254740993))
// STDOUT: false
numbers.add(value=9223372036854775808.0)
print(value=numbers.contains(value=9223372036854775807))
// STDOUT: false
