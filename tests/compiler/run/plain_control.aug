// Calls, loops and errors, in the subset that examples/bootstrap compiles too.
// STATUS: 3

// --- main.aug
import everything from work
print(value=difference(b=1, a=fibonacci(n=10)))
// STDOUT: 54

// A loop walks the list as it was.
own List<int> items = [1, 2, 3, 4, 5]
total = 0
for item in items:
    items.append(value=item)
    if item == 2 { continue }
    else if item == 5 { break }
    total = total + item
print(value=$"{total} {items.length()}")
// STDOUT: 8 10

// An error leaves from the middle of an expression, many times over, and passes the clauses that do not fit it.
caught = 0
while caught < 100000:
    try:
        try:
            total = 1 + difference(a=2, b=3 * checked(n=caught))
        catch IndexError error:
            total = -1
    catch Refused refusal:
        caught = refusal.code + 1
print(value=$"{caught} {total}")
// STDOUT: 100000 8

// An error in a clause is not for its siblings.
try:
    try:
        print(value=items[10])
    catch IndexError error:
        print(value=1 / (total - 8))
    catch ArithmeticError error:
        print(value="a sibling")
catch Error error:
    print(value=error)
    // STDOUT: <ArithmeticError>
print(value=Refused(code=1))
// STDOUT: <work.aug:Refused>
exit(status=3)

// --- work.aug
error Refused(int code)

fibonacci(int n) returns int:
    if n < 2:
        return n
    return fibonacci(n=n - 1) + fibonacci(n=n - 2)

difference(int a, int b, optional int more) returns int:
    return a - b - (more otherwise 0)

checked(int n) returns int unless Refused:
    throw Refused(code=n)
