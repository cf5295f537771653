// Fills a map and a set with n strings, then looks up twice as many, half of them absent.
key(int i):
    return $"key-{i}"

run(int n):
    own Map<string, int> map = {}
    own Set<string> set = {}
    i = 0
    while i < n:
        map.set(key=key(i), value=i)
        set.add(value=key(i))
        i = i + 1
    total = 0
    i = 0
    while i < 2 * n:
        total = total + (map.get(key=key(i)) otherwise 0)
        if set.contains(value=key(i)):
            total = total + 1
        i = i + 1
    return total
