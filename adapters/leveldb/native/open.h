// LevelDB's options are data members, which are not bound.

#include <leveldb/db.h>

inline leveldb::Status DB_OpenFolder(std::string name, bool create_if_missing, leveldb::DB** db) {
  leveldb::Options options;
  options.create_if_missing = create_if_missing;
  return leveldb::DB::Open(options, name, db);
}
