import everything from regex

run(int n):
    own Regex regex = Regex_new(pattern="([a-z]+)@([a-z]+)")
    total = 0
    for i in 0.until(end=n):
        total = total + Regex_group_count(self=regex)
    return total
