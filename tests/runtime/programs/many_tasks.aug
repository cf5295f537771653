// Hundreds of tasks are under way at once, each holding references on its own stack while the others allocate.

// --- main.aug
import tree from work
print(value=tree(depth=7, label="r"))
// STDOUT: 2048

// --- work.aug
tree(int depth, string label) returns int:
    mine = label + "."
    if depth == 0:
        turns = 0
        while turns < 300:
            turns = turns + 1
        return mine.length()
    scope:
        left = start tree(depth=depth - 1, label=mine + "l")
        right = start tree(depth=depth - 1, label=mine + "r")
        wait for left and right to a and b
        return a + b + mine.length() - label.length() - 1
