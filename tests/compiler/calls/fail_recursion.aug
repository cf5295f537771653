// A circle of calls is one mistake, and its callers are not at fault.

// --- circle.aug
caller():
// STDERR: circle.aug:1:1: INFERENCE: the result of `caller` cannot be inferred: all that it returns comes from recursive calls
    return ping()
ping():
// STDERR: circle.aug:3:1: INFERENCE: the result of `ping` cannot be inferred: all that it returns comes from recursive calls
    return pong()
pong():
// STDERR: circle.aug:5:1: INFERENCE: the result of `pong` cannot be inferred: all that it returns comes from recursive calls
    return ping()
