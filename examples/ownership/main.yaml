packages:
  sqlite: ../../adapters/sqlite
