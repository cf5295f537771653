import add from probe

run(int n):
    total = 0
    i = 0
    while i < n:
        unsafe:
            total = add(a=total, b=i)
        i = i + 1
    return total
