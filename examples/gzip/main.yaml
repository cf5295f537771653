packages:
  zlib: ../../adapters/zlib
