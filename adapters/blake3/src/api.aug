import everything from generated

/** The digest of the pieces so far, of any length up to 1 MiB. More pieces may follow. */
digest(Hasher hasher, int length = 32) returns Bytes unless HashError:
    return output(hasher, length)

test digest:
    when "the input is known":
        it "gives the reference digest, as `hash` does" for (text, expected) in [
            ("", "af1349b9f5f9a1a6a0404dea36dcc9499bcb25c9adc112b7cc9a93cae41f3262"),
            ("abc", "6437b3ac38465133ffb63b75273a8db548c558465d79db03fd359c6cd5bd9d85"),
        ]:
            own Hasher hasher = newHasher()
            update(hasher, data=text.bytes())
            assertEqual(actual=digest(hasher).hex(), expected)
            assertEqual(actual=hash(data=text.bytes()).hex(), expected)
    when "the pieces span several chunks":
        it "agrees with hashing the whole":
            own Hasher hasher = newHasher()
            whole = ""
            while whole.length() < 5000:
                piece = $"piece {whole.length()} of a long and rather dull text; "
                update(hasher, data=piece.bytes())
                whole = whole + piece
            assertEqual(actual=digest(hasher).hex(), expected=hash(data=whole.bytes()).hex())
    when "it is longer than usual":
        own Hasher hasher = newHasher()
        it "continues the usual one":
            tail = digest(hasher, length=40).slice(start=28, end=40)
            assertEqual(actual=tail.hex(), expected="e41f3262e00f03e7b69af26b")
        it "refuses a length out of range" for (length) in [(-1,), (1048577,)]:
            try:
                digest(hasher, length)
                assert(false)
            catch HashError failure:
                assertEqual(actual=failure.code, expected=-1)
    when "the hasher has a key":
        it "gives the reference digest":
            own Hasher hasher = newKeyedHasher(key="whats the Elvish word for friend".bytes())
            expected = "92b2b75604ed3c761f9d6f62392c8a9227ad0ea3f09573e783f1498a4ed60d26"
            assertEqual(actual=digest(hasher).hex(), expected)
        it "refuses one of another length":
            try:
                own Hasher hasher = newKeyedHasher(key="short".bytes())
                assert(false)
            catch HashError failure:
                assertEqual(actual=$"{failure.code} {failure.message}", expected="1 a key has 32 bytes, not 5")
