import everything from regex

run(int n):
    own Regex regex = Regex_new(pattern="([a-z]+)@([a-z]+)")
    text = "lorem ipsum dolo".repeat(times=63) + " ada@example.org"
    total = 0
    for i in 0.until(end=n):
        if Regex_is_match(self=regex, text):
            total = total + 1
    return total
