/** A failure of the native library. */
error TallyError(int code, string message)
