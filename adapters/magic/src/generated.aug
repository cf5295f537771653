// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: c4a7346cceb2 1daac7bbab83

/** `magic_t` */
extern C resource Magic
extern C _openMagic(int flags) returns own Magic unless MagicError
extern C _describe(borrow Magic magic, Bytes data) returns string unless MagicError changes magic
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error MagicError(int code, string message)

/** `magic_t openMagic(int flags)` */
openMagic(int flags) returns own Magic unless MagicError:
    unsafe:
        return _openMagic(flags)

/** `const char *describe(magic_t magic, const void *data, size_t size)` */
describe(borrow Magic magic, Bytes data) returns string unless MagicError changes magic:
    unsafe:
        return _describe(magic, data)

/** `MIME_TYPE` */
MIME_TYPE() returns int:
    return 16

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=58473201453015)
