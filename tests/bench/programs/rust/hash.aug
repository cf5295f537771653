import hash from blake3

run(int n):
    data = ("lorem ipsum dolo".repeat(times=63) + " ada@example.org").bytes()
    total = 0
    for i in 0.until(end=n):
        total = total + hash(data)[i % 32]
    return total
