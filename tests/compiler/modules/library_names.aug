// A name that the standard library gains never clashes with one that a program has.

// --- main.aug
import everything from august.io
import everything from watches
implement Clock with Sundial
resolve Clock to clock
print(value=clock.hour())

// --- watches.aug
import everything from august.collections

interface Clock:
    hour() returns int

Sundial() implements Clock:
    hour():
        return sort(cards=3)

sort(int cards):
    return cards
