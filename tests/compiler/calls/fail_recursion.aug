// A circle of calls is one mistake, and its callers are not at fault.

// --- circle.aug
caller():
    return ping()
ping():
// STDERR: circle.aug:3:1: INFERENCE: the result of `ping` cannot be inferred: all that it returns comes from recursive calls
    return pong()
pong():
    return ping()
