// Sums n bytes by index, ten times over.
run(int n):
    data = 0.until(end=250).bytes().repeat(times=n / 250)
    sum = 0
    for round in 0.until(end=10):
        for index in round.until(end=data.length()):
            sum = sum + data[index]
    return sum
