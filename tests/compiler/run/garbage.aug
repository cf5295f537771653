// Cycles are collected, and live objects survive however often the collector runs.

// --- main.aug
import grow and Link from trees
kept = grow(depth=6)
own List<string> words = []
i = 0
while i < 50:
    Link()
    words.append(value=$"w{i}")
    i = i + 1
print(value=kept.count())
// STDOUT: 127
print(value=words.at(index=49))
// STDOUT: w49

// --- trees.aug
interface Tree:
    count() returns int

Leaf() implements Tree:
    count():
        return 1

Branch(Tree left, Tree right) implements Tree:
    count():
        return left.count() + right.count() + 1

Link() implements Tree:
    mutable optional Link other = null
    initialize:
        other = self
    count():
        return 0

grow(int depth) returns Tree:
    if depth == 0:
        return Leaf()
    return Branch(left=grow(depth=depth - 1), right=grow(depth=depth - 1))
