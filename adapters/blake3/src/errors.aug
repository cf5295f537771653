/** A key or a digest length that BLAKE3 does not allow. */
error HashError(int code, string message)
