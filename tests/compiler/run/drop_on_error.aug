// Whichever way control leaves, each owned value is dropped once, before `catch` and `always`.
// TRACE DROPS

// --- main.aug
import everything from parts
try:
    own A a = A()
    if true:
        own B b = B()
        fail()
catch IndexError e:
    print(value="caught")
always:
    print(value="always")
// STDOUT: drop: parts.aug:B
// STDOUT: drop: parts.aug:A
// STDOUT: caught
// STDOUT: always
try:
    both(part=makeA(), n=fail())
catch IndexError e:
    print(value="an argument failed")
    // STDOUT: drop: parts.aug:A
    // STDOUT: an argument failed
try:
    own Fragile f = Fragile(first=B())
catch IndexError e:
    print(value="construction failed")
    // STDOUT: drop: parts.aug:B
    // STDOUT: construction failed
try:
    lost = undone()
catch IndexError e:
    print(value="the return failed")
    // STDOUT: drop: parts.aug:A
    // STDOUT: the return failed
while true:
    own B b = B()
    break
print(value="left")
// STDOUT: drop: parts.aug:B
// STDOUT: left

// --- parts.aug
interface Part { pass }
A() implements Part { pass }
B() implements Part { pass }

Fragile(own Part first) unless IndexError implements Part:
    initialize:
        fail()
    drop():
        pass

fail() returns int:
    throw IndexError()

makeA() returns own A:
    return A()

both(own Part part, int n):
    pass

undone() returns own A:
    try:
        return A()
    always:
        fail()
