// The declarations that every file sees without importing them.

/** What can be thrown and caught. */
interface Error:
    pass

error ArithmeticError()
error ConcurrencyError()
error ConversionError()
error CryptoError()
error FileError()
error HttpError()
error IndexError()
error JsonError()
error TimeError()
