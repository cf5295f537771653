// Structured concurrency: a task never outlives its `scope`, and its error comes out where it is awaited.

import Chain and NotPositive and longest from collatz

try:
    scope:
        // Tasks take turns on this thread. Workers get threads and heaps of their own.
        small = start longest(low=1, high=100)
        lower = start worker longest(low=1, high=50000)
        upper = start worker longest(low=50001, high=100000)
        wait for small and lower and upper to first and second and third
        for chain in [first, second, third]:
            print(value=$"{chain.first} takes {chain.steps} steps")
    scope:
        // The second task fails, which cancels the first.
        endless = start longest(low=1, high=1000000000000)
        mistaken = start longest(low=0, high=10)
        wait for endless and mistaken
catch NotPositive failure:
    print(value=$"{failure.number} has no chain")
catch ConcurrencyError failure:
    print(value="no worker could be started")
    exit(status=1)
