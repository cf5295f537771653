// The methods of built-in types are checked like any other call, and the library's private ones are not to be had.

// --- main.aug
print(value=[1].join(separator=","))
// STDERR: main.aug:1:17: TYPE: `join` is for `List<string>`, not `List<int>`
print(value=[1]._item(index=5))
// STDERR: main.aug:2:17: TYPE: `List<int>` has no member `_item`
print(value="a".repeat(self="b", times=2))
// STDERR: main.aug:3:24: CALL: `repeat` has no parameter `self`
// STDERR:   related: august/methods/text.aug:80:14: `repeat` is declared here
print(value="a".substring(begin=1))
// STDERR: main.aug:4:27: CALL: `substring` has no parameter `begin`
// STDERR:   related: august/methods/text.aug:47:17: `substring` is declared here
print(value="a".toUpperCase())
// STDERR: main.aug:5:17: TYPE: `string` has no member `toUpperCase`
print(value="a"[0])
// STDERR: main.aug:6:13: TYPE: `string` cannot be indexed
print(value=sortText(values=["a"]))
// STDERR: main.aug:7:13: NAME: unknown function `sortText`
