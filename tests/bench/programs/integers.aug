// The total length of the Collatz sequences below n.
run(int n):
    steps = 0
    first = 1
    while first < n:
        x = first
        while x != 1:
            if x % 2 == 0:
                x = x / 2
            else:
                x = 3 * x + 1
            steps = steps + 1
        first = first + 1
    return steps
