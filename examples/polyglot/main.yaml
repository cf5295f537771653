packages:
  blake3: ../../adapters/blake3
  re2: ../../adapters/re2
  zlib: ../../adapters/zlib
