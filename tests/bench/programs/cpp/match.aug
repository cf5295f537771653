import everything from library

run(int n):
    own Pattern pattern = compilePattern(source="([a-z]+)@([a-z]+)")
    text = "lorem ipsum dolo".repeat(times=63) + " ada@example.org"
    total = 0
    for i in 0.until(end=n):
        if occurs(pattern, text):
            total = total + 1
    return total
