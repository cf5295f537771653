// The declarations that every file sees without importing them.

/** What can be thrown and caught. */
interface Error:
    pass

error ArithmeticError()
error ConcurrencyError()
error ConversionError()
error CryptoError()
/** `reason` says why, such as "No such file or directory". */
error FileError(string path = "", string reason = "")
error HttpError()
error IndexError()
error JsonError()
error TimeError()
