// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: ec95440efe2d 39b55b660e21

/** `leveldb::Iterator *` */
extern C resource Iterator
/** `leveldb::DB *` */
extern C resource DB
/** `leveldb::WriteBatch *` */
extern C resource WriteBatch
/** What `DB_GetProperty` gives. */
record DB_GetProperty_result(bool result, Bytes value)
extern C _Iterator_Valid(Iterator self) returns bool unless LevelError
extern C _Iterator_SeekToFirst(borrow Iterator self) returns void unless LevelError changes self
extern C _Iterator_SeekToLast(borrow Iterator self) returns void unless LevelError changes self
extern C _Iterator_Seek(borrow Iterator self, Bytes target) returns void unless LevelError changes self
extern C _Iterator_Next(borrow Iterator self) returns void unless LevelError changes self
extern C _Iterator_Prev(borrow Iterator self) returns void unless LevelError changes self
extern C _Iterator_key(Iterator self) returns Bytes unless LevelError
extern C _Iterator_value(Iterator self) returns Bytes unless LevelError
extern C _Iterator_status(Iterator self) returns void unless LevelError
extern C _DB_Put(borrow DB self, Bytes key, Bytes value) returns void unless LevelError changes self
extern C _DB_Delete(borrow DB self, Bytes key) returns void unless LevelError changes self
extern C _DB_Write(borrow DB self, borrow WriteBatch updates) returns void unless LevelError changes self and updates
extern C _DB_Get(borrow DB self, Bytes key) returns optional Bytes unless LevelError changes self
extern C _DB_NewIterator(borrow DB self) returns own Iterator unless LevelError changes self
extern C _DB_GetProperty(borrow DB self, Bytes property) returns DB_GetProperty_result unless LevelError changes self
extern C _DestroyDB(string name) returns void unless LevelError
extern C _RepairDB(string dbname) returns void unless LevelError
extern C _WriteBatch_new() returns own WriteBatch unless LevelError
extern C _WriteBatch_copy(WriteBatch arg1) returns own WriteBatch unless LevelError
extern C _WriteBatch_Put(borrow WriteBatch self, Bytes key, Bytes value) returns void unless LevelError changes self
extern C _WriteBatch_Delete(borrow WriteBatch self, Bytes key) returns void unless LevelError changes self
extern C _WriteBatch_Clear(borrow WriteBatch self) returns void unless LevelError changes self
extern C _WriteBatch_ApproximateSize(WriteBatch self) returns int unless LevelError
extern C _WriteBatch_Append(borrow WriteBatch self, WriteBatch source) returns void unless LevelError changes self
extern C _DB_OpenFolder(string name, bool create_if_missing) returns own DB unless LevelError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error LevelError(int code, string message)

/** `bool leveldb::Iterator::Valid(void)` */
Iterator_Valid(Iterator self) returns bool unless LevelError:
    unsafe:
        return _Iterator_Valid(self)

/** `void leveldb::Iterator::SeekToFirst(void)` */
Iterator_SeekToFirst(borrow Iterator self) unless LevelError changes self:
    unsafe:
        _Iterator_SeekToFirst(self)

/** `void leveldb::Iterator::SeekToLast(void)` */
Iterator_SeekToLast(borrow Iterator self) unless LevelError changes self:
    unsafe:
        _Iterator_SeekToLast(self)

/** `void leveldb::Iterator::Seek(const Slice &target)` */
Iterator_Seek(borrow Iterator self, Bytes target) unless LevelError changes self:
    unsafe:
        _Iterator_Seek(self, target)

/** `void leveldb::Iterator::Next(void)` */
Iterator_Next(borrow Iterator self) unless LevelError changes self:
    unsafe:
        _Iterator_Next(self)

/** `void leveldb::Iterator::Prev(void)` */
Iterator_Prev(borrow Iterator self) unless LevelError changes self:
    unsafe:
        _Iterator_Prev(self)

/** `Slice leveldb::Iterator::key(void)` */
Iterator_key(Iterator self) returns Bytes unless LevelError:
    unsafe:
        return _Iterator_key(self)

/** `Slice leveldb::Iterator::value(void)` */
Iterator_value(Iterator self) returns Bytes unless LevelError:
    unsafe:
        return _Iterator_value(self)

/** `Status leveldb::Iterator::status(void)` */
Iterator_status(Iterator self) unless LevelError:
    unsafe:
        _Iterator_status(self)

/** `Status leveldb::DB::Put(const WriteOptions &options, const Slice &key, const Slice &value)` */
DB_Put(borrow DB self, Bytes key, Bytes value) unless LevelError changes self:
    unsafe:
        _DB_Put(self, key, value)

/** `Status leveldb::DB::Delete(const WriteOptions &options, const Slice &key)` */
DB_Delete(borrow DB self, Bytes key) unless LevelError changes self:
    unsafe:
        _DB_Delete(self, key)

/** `Status leveldb::DB::Write(const WriteOptions &options, WriteBatch *updates)` */
DB_Write(borrow DB self, borrow WriteBatch updates) unless LevelError changes self and updates:
    unsafe:
        _DB_Write(self, updates)

/** `Status leveldb::DB::Get(const ReadOptions &options, const Slice &key, std::string *value)` */
DB_Get(borrow DB self, Bytes key) returns optional Bytes unless LevelError changes self:
    unsafe:
        return _DB_Get(self, key)

/** `Iterator *leveldb::DB::NewIterator(const ReadOptions &options)` */
DB_NewIterator(borrow DB self) returns own Iterator unless LevelError changes self:
    unsafe:
        return _DB_NewIterator(self)

/** `bool leveldb::DB::GetProperty(const Slice &property, std::string *value)` */
DB_GetProperty(borrow DB self, Bytes property) returns DB_GetProperty_result unless LevelError changes self:
    unsafe:
        return _DB_GetProperty(self, property)

/** `Status leveldb::DestroyDB(const std::string &name, const Options &options)` */
DestroyDB(string name) unless LevelError:
    unsafe:
        _DestroyDB(name)

/** `Status leveldb::RepairDB(const std::string &dbname, const Options &options)` */
RepairDB(string dbname) unless LevelError:
    unsafe:
        _RepairDB(dbname)

/** `leveldb::WriteBatch *leveldb::WriteBatch::WriteBatch(void)` */
WriteBatch_new() returns own WriteBatch unless LevelError:
    unsafe:
        return _WriteBatch_new()

/** `leveldb::WriteBatch *leveldb::WriteBatch::WriteBatch(const WriteBatch &)` */
WriteBatch_copy(WriteBatch arg1) returns own WriteBatch unless LevelError:
    unsafe:
        return _WriteBatch_copy(arg1)

/** `void leveldb::WriteBatch::Put(const Slice &key, const Slice &value)` */
WriteBatch_Put(borrow WriteBatch self, Bytes key, Bytes value) unless LevelError changes self:
    unsafe:
        _WriteBatch_Put(self, key, value)

/** `void leveldb::WriteBatch::Delete(const Slice &key)` */
WriteBatch_Delete(borrow WriteBatch self, Bytes key) unless LevelError changes self:
    unsafe:
        _WriteBatch_Delete(self, key)

/** `void leveldb::WriteBatch::Clear(void)` */
WriteBatch_Clear(borrow WriteBatch self) unless LevelError changes self:
    unsafe:
        _WriteBatch_Clear(self)

/** `size_t leveldb::WriteBatch::ApproximateSize(void)` */
WriteBatch_ApproximateSize(WriteBatch self) returns int unless LevelError:
    unsafe:
        return _WriteBatch_ApproximateSize(self)

/** `void leveldb::WriteBatch::Append(const WriteBatch &source)` */
WriteBatch_Append(borrow WriteBatch self, WriteBatch source) unless LevelError changes self:
    unsafe:
        _WriteBatch_Append(self, source)

/** `leveldb::Status DB_OpenFolder(std::string name, bool create_if_missing, leveldb::DB **db)` */
DB_OpenFolder(string name, bool create_if_missing) returns own DB unless LevelError:
    unsafe:
        return _DB_OpenFolder(name, create_if_missing)

/** `kNoCompression` */
kNoCompression() returns int:
    return 0

/** `kSnappyCompression` */
kSnappyCompression() returns int:
    return 1

/** `kMajorVersion` */
kMajorVersion() returns int:
    return 1

/** `kMinorVersion` */
kMinorVersion() returns int:
    return 23

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=233822142324231)
