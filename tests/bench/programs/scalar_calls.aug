import compressBound from library

run(int n):
    total = 0
    for i in 0.until(end=n):
        total = total + compressBound(sourceLen=i)
    return total
