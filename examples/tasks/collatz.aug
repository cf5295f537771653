record Chain(int first, int steps)

error NotPositive(int number)

/** How many steps of halving, or of tripling and adding one, take the number to 1. */
steps(int number) returns int unless NotPositive:
    if number < 1:
        throw NotPositive(number)
    count = 0
    current = number
    while current != 1:
        if current % 2 == 0:
            current = current / 2
        else:
            current = current * 3 + 1
        count = count + 1
    return count

/** The longest chain that starts from `low` up to `high`. */
longest(int low, int high) returns Chain unless NotPositive:
    best = Chain(first=low, steps=0)
    number = low
    while number <= high:
        count = steps(number)
        if count > best.steps:
            best = Chain(first=number, steps=count)
        number = number + 1
    return best
