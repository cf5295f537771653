// Owned values are dropped in declaration order, parameters first, and an owner before what it owns.
// TRACE DROPS

// --- main.aug
import everything from parts
if true:
    own A a = A()
    own B b = B()
    print(value="block")
    // STDOUT: block
    // STDOUT: drop: parts.aug:A
    // STDOUT: drop: parts.aug:B
consume(part=D())
// STDOUT: drop: parts.aug:D
// STDOUT: drop: parts.aug:A
makeA()
// STDOUT: drop: parts.aug:A
if true:
    print(value=makeA().id())
    // STDOUT: 1
    print(value="a receiver lasts")
    // STDOUT: a receiver lasts
    // STDOUT: drop: parts.aug:A
for n in [1, 2]:
    b = makeB()
    if n == 1:
        consume(part=b)
    print(value=n)
// STDOUT: drop: parts.aug:B
// STDOUT: drop: parts.aug:A
// STDOUT: 1
// STDOUT: 2
// STDOUT: drop: parts.aug:B
i = 0
while makeA().id() > i:
    i = i + 1
// STDOUT: drop: parts.aug:A
// STDOUT: drop: parts.aug:A
own Holder holder = Holder(first=A(), second=B())
holder.second = D()
// STDOUT: drop: parts.aug:B
print(value="end")
// STDOUT: end
// STDOUT: drop: parts.aug:Holder
// STDOUT: drop: parts.aug:A
// STDOUT: drop: parts.aug:D

// --- parts.aug
interface Part:
    id() returns int:
        return 1

A() implements Part { pass }
B() implements Part { pass }
D() implements Part { pass }
Holder(own Part first, mutable own Part second) implements Part { pass }

makeA() returns own A:
    return A()

makeB() returns own B:
    own B b = B()
    return b

consume(own Part part):
    own A local = A()
