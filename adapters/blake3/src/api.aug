import everything from bindings
import HashError from errors

/** The 32-byte BLAKE3 digest of the data. */
hash(Bytes data) returns Bytes unless HashError:
    unsafe:
        return nativeHash(data)

/** Starts a digest of data that arrives in pieces. */
newHasher() returns own Hasher unless HashError:
    unsafe:
        return nativeNew()

/** The same under a key of 32 bytes, which makes the digest an authentication code. */
newKeyedHasher(Bytes key) returns own Hasher unless HashError:
    unsafe:
        return nativeNewKeyed(key)

/** Adds the next piece. */
update(borrow Hasher hasher, Bytes data) unless HashError changes hasher:
    unsafe:
        nativeUpdate(hasher, data)

/** The digest of the pieces so far, of any length up to 1 MiB. More pieces may follow. */
digest(Hasher hasher, int length = 32) returns Bytes unless HashError:
    unsafe:
        return nativeDigest(hasher, length)

test hash:
    when "the input is known":
        it "gives the reference digest" for (text, expected) in [
            ("", "af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9adc112b7cc9a93cae41f3262"),
            ("abc", "6437b3ac38465133ffb63b75273a8db548c558465d79db03fd359c6cd5bd9d85"),
        ]:
            assertEqual(actual=hash(data=text.bytes()).hex(), expected)

test update:
    when "the pieces span several chunks":
        it "agrees with hashing the whole":
            own Hasher hasher = newHasher()
            whole = ""
            while whole.length() < 5000:
                piece = $"piece {whole.length()} of a long and rather dull text; "
                update(hasher, data=piece.bytes())
                whole = whole + piece
            assertEqual(actual=digest(hasher).hex(), expected=hash(data=whole.bytes()).hex())

test digest:
    when "it is longer than usual":
        it "continues the usual one":
            own Hasher hasher = newHasher()
            tail = digest(hasher, length=40).slice(start=28, end=40)
            assertEqual(actual=tail.hex(), expected="e41f3262e00f03e7b69af26b")

test newKeyedHasher:
    when "given a key":
        it "gives the reference digest":
            own Hasher hasher = newKeyedHasher(key="whats the Elvish word for friend".bytes())
            expected = "92b2b75604ed3c761f9d6f62392c8a9227ad0ea3f09573e783f1498a4ed60d26"
            assertEqual(actual=digest(hasher).hex(), expected)
        it "refuses one of another length":
            try:
                own Hasher hasher = newKeyedHasher(key="short".bytes())
                assert(false)
            catch HashError failure:
                assertEqual(actual=failure.message, expected="a key has 32 bytes, not 5")
