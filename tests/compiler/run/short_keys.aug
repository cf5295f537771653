// A string of up to seven bytes is its own fingerprint, and must not be taken for another key, however alike.

// --- main.aug
try:
    nul = 0.bytes(size=1, bigEndian=false).text()
    own Map<string, int> sizes = {}
    for size in 0.until(end=12):
        sizes.set(key=nul.repeat(times=size), value=size)
        sizes.set(key="a".repeat(times=size), value=size)
    print(value=sizes.length())
    // STDOUT: 23

    sizes.take(key="aaaaaaa")
    found = [sizes["a".repeat(times=size)] otherwise -1 for size in [0, 1, 6, 7, 8, 12]]
    print(value=[$"{size}" for size in found].join(separator=" "))
    // STDOUT: 0 1 6 -1 8 -1

    own Set<Data> mixed = {}
    mixed.add(value="ab")
    mixed.add(value="ab".bytes())
    mixed.add(value="a" + "b")
    print(value=mixed.length())
    // STDOUT: 2
catch Error error:
    print(value="failed")
