// A worker gets a copy of its arguments, and gives back a copy of its result or error.

// --- main.aug
import everything from jobs
try:
    scope:
        a = start worker sum(numbers=[1, 2, 3])
        b = start worker label(point=Point(x=1, name="p"), extra={"k": 2.5})
        wait for a and b to total and text
        print(value=total)
        // STDOUT: 6
        print(value=text)
        // STDOUT: p 1 2.5
        c = start worker nested(n=4)
        print(value=wait for c)
        // STDOUT: 8
        d = start worker refuse(code=7)
        wait for d
catch Refused e:
    print(value=e.code)
    // STDOUT: 7
catch ConcurrencyError e:
    print(value="not reached")

// --- jobs.aug
record Point(int x, string name)
error Refused(int code)

sum(List<int> numbers):
    total = 0
    for n in numbers:
        total = total + n
    return total

label(Point point, Map<string, float> extra):
    return $"{point.name} {point.x} {extra["k"]}"

nested(int n):
    scope:
        inner = start worker sum(numbers=[n, n])
        return wait for inner

refuse(int code):
    throw Refused(code)
