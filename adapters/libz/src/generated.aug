// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 5187c4d2d189 57061d02a3e9

extern C _libzVersion() returns string unless LibzError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error LibzError(int code, string message)

/** `const char *libzVersion(void)` */
libzVersion() returns string unless LibzError:
    unsafe:
        return _libzVersion()

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=191490775016583)
