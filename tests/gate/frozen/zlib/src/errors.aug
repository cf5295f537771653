/** A failure of zlib. The code is zlib's: -3 for damaged data, -5 for data cut short or past the limit. */
error ZlibError(int code, string message)
