// Written by `august-pkg package build` from native/src/lib.rs.
// Do not edit. Checksums: 6d7e5d19e794 9587225e4d57

/** A digest of data that arrives in pieces. */
extern C resource Hasher
extern C _hash(Bytes data) returns Bytes unless HashError
extern C _newHasher() returns own Hasher unless HashError
extern C _newKeyedHasher(Bytes key) returns own Hasher unless HashError
extern C _update(borrow Hasher hasher, Bytes data) returns void unless HashError changes hasher
extern C _output(Hasher hasher, int length) returns Bytes unless HashError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error HashError(int code, string message)

/** The 32-byte BLAKE3 digest of the data. */
hash(Bytes data) returns Bytes unless HashError:
    unsafe:
        return _hash(data)

/** Starts a digest of data that arrives in pieces. */
newHasher() returns own Hasher unless HashError:
    unsafe:
        return _newHasher()

/** The same under a key of 32 bytes, which makes the digest an authentication code. */
newKeyedHasher(Bytes key) returns own Hasher unless HashError:
    unsafe:
        return _newKeyedHasher(key)

/** Adds the next piece. */
update(borrow Hasher hasher, Bytes data) unless HashError changes hasher:
    unsafe:
        _update(hasher, data)

/** The first bytes of the endless output that the pieces so far give. */
output(Hasher hasher, int length) returns Bytes unless HashError:
    unsafe:
        return _output(hasher, length)

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=195460673950939)
