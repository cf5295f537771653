import everything from library

run(int n):
    own Counter counter = Counter_new(count=3)
    total = 0
    for i in 0.until(end=n):
        total = total + Counter_count(self=counter)
    return total
