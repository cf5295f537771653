// Sorts n random integers, ten times over.
import sortIntegers from august.collections
import SeededRandom from august.math

run(int n):
    own SeededRandom random = SeededRandom(seed=1)
    values = [random.bits() for index in 0.until(end=n)]
    checksum = 0
    for round in 0.until(end=10):
        checksum = checksum + sortIntegers(values)[n / 10 * round]
    return checksum
