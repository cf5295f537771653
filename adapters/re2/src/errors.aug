/** A pattern that does not compile, with RE2's code; or 100 for a missing group, 101 for a bad rewrite. */
error PatternError(int code, string message)
