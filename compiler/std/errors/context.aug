/** An error, with what was being done and where. `catch ContextError<E>` takes those whose cause is an `E`. */
error ContextError<E implements Error>(string operation, E cause, Tuple<string, int, int> location)

/** Wraps an error, and does not throw it. Pass `sourceLocation()` as the location. */
errorContext<E implements Error>(E cause, string operation, Tuple<string, int, int> location) returns ContextError<E>:
    return ContextError<E>(operation, cause, location)
