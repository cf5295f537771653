packages:
  sqlite: ../../adapters/sqlite
  zlib: ../../adapters/zlib
