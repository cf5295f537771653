// What the machine knows: the environment, the time and random numbers.

/** Reads environment variables. */
capability Environment:
    /** Null if the variable is not set. */
    get(string name) returns optional string uses Environment.get

/** Tells the time, and waits. */
capability Clock:
    /** Milliseconds since 1970, in UTC. It may jump when the machine's clock is set. */
    unixMilliseconds() returns int uses Clock.unixMilliseconds
    /** Nanoseconds from some fixed point. It never goes back, so use it to measure. */
    steadyNanoseconds() returns int uses Clock.steadyNanoseconds
    /** Stops the thread, and so all of its tasks, for at least this long. */
    sleep(int milliseconds) uses Clock.sleep

/** Gives random values that are fit for secrets. */
capability Random:
    bytes(int count) returns Bytes unless ConversionError uses Random.bytes
    /** One of the integers from 0 up to, but without, `below`, each as likely as the next. */
    integer(int below) returns int unless ArithmeticError uses Random.integer
    /** At least 0, and less than 1. */
    fraction() returns float uses Random.fraction

/** The process's environment. */
ProcessEnvironment() implements Environment:
    get(string name):
        return _variable(name)

/** The machine's clocks. */
SystemClock() implements Clock:
    unixMilliseconds():
        return _unixMilliseconds()
    steadyNanoseconds():
        return _steadyNanoseconds()
    sleep(int milliseconds):
        _sleep(milliseconds)

/** The operating system's source of random bits. */
SystemRandom() implements Random:
    bytes(int count):
        return _randomBytes(count)
    integer(int below):
        return _randomBelow(below)
    fraction():
        return _randomFraction()

[EnvironmentGet] _variable(string name) returns optional string
[ClockUnixMilliseconds] _unixMilliseconds() returns int
[ClockSteadyNanoseconds] _steadyNanoseconds() returns int
[ClockSleep] _sleep(int milliseconds)
[RandomBytes] _randomBytes(int count) returns Bytes unless ConversionError
[RandomBelow] _randomBelow(int below) returns int unless ArithmeticError
[RandomFraction] _randomFraction() returns float
