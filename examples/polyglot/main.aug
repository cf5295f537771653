// Makes a log fit to share, with three libraries in three languages: RE2 (C++) finds the addresses, BLAKE3 (Rust) gives
// each a pseudonym, and zlib (C) compresses the result.

import Hasher and digest and newKeyedHasher and update from blake3
import Pattern and compilePattern and findAll from re2
import decompress and gzip from zlib

log = "09:14 login ada@example.org
09:15 login bo@example.net
09:41 ada@example.org shared a folder with bo@example.net"

try:
    own Pattern pattern = compilePattern(source="[\\w.]+@[\\w.]+\\w")
    for address in findAll(pattern, text=log):
        own Hasher hasher = newKeyedHasher(key="use a secret of 32 bytes instead".bytes())
        update(hasher, data=address.bytes())
        log = log.replace(search=address, replacement=$"user-{digest(hasher, length=4).hex()}")
    packed = gzip(data=log.bytes())
    print(value=decompress(data=packed).text())
    print(value=$"{log.length()} bytes, {packed.length()} gzipped")
catch Error failure:
    print(value=failure)
    exit(status=1)
