// Builds and walks n short-lived trees while one large tree stays alive.
interface Tree:
    count() returns int

Leaf() implements Tree:
    count():
        return 1

Branch(Tree left, Tree right) implements Tree:
    count():
        return left.count() + right.count() + 1

grow(int depth) returns Tree:
    if depth == 0:
        return Leaf()
    return Branch(left=grow(depth=depth - 1), right=grow(depth=depth - 1))

run(int n):
    kept = grow(depth=19)
    total = 0
    i = 0
    while i < n:
        total = total + grow(depth=14).count()
        i = i + 1
    return total + kept.count()
