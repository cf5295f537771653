// --- narrow.aug
tests(optional int a, optional int b) returns int:
    if a != null and a > 0:
        return a
    if not (null == a or b == null):
        return a + b
    if b == null:
        throw IndexError()
    return b

assigned(optional int a) returns int:
    if a == null:
        a = 0
    return a

looped(optional int a) returns int:
    while a != null:
        a = step(n=a)
    a = 0
    for n in [1, 2]:
        a = a + n
    return a

left(optional int a) returns int:
    while true:
        if a != null:
            break
        a = step(n=1)
    return a

matched(optional int a) returns int:
    match a:
        when null:
            return 0
        when some n:
            pass
    return a

retested(optional int a) returns int:
    a = 1
    if a == null:
        return 0
    return a otherwise 2

filtered(List<optional int> all) returns List<int>:
    return [n + 1 for n in all if n != null]

step(int n) returns optional int:
    return null
