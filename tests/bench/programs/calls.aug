// n times the naive Fibonacci recursion.
fibonacci(int n) returns int:
    if n < 2:
        return n
    return fibonacci(n=n - 1) + fibonacci(n=n - 2)

run(int n):
    total = 0
    i = 0
    while i < n:
        total = total + fibonacci(n=24 + i % 2)
        i = i + 1
    return total
