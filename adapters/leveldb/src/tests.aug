import everything from generated

/** A new database with three entries, in a folder of the build. */
_open(string name) returns own DB unless LevelError:
    path = $".aug-build/test-{name}"
    DestroyDB(name=path)
    own DB db = DB_OpenFolder(name=path, create_if_missing=true)
    own WriteBatch updates = WriteBatch_new()
    for key in ["b", "a", "c"]:
        WriteBatch_Put(self=updates, key=key.bytes(), value=$"{key}{key}".bytes())
    DB_Write(self=db, updates)
    return db

_iterator() returns own Iterator unless LevelError:
    own DB db = _open(name="walk")
    return DB_NewIterator(self=db)

test _open:
    when "there are entries":
        it "gives, replaces and deletes them":
            own DB db = _open(name="edit")
            DB_Put(self=db, key="a".bytes(), value=[0, 255].bytes())
            DB_Delete(self=db, key="b".bytes())
            assert(DB_Get(self=db, key="a".bytes()) == [0, 255].bytes() and DB_Get(self=db, key="b".bytes()) == null)
        it "walks them in order after the database is dropped, and no further":
            own Iterator entries = _iterator()
            Iterator_SeekToFirst(self=entries)
            seen = ""
            while Iterator_Valid(self=entries):
                seen = seen + Iterator_key(self=entries).text() + Iterator_value(self=entries).text()
                Iterator_Next(self=entries)
            assertEqual(actual=seen, expected="aaabbbccc")
            try:
                Iterator_key(self=entries)
                assert(false)
            catch LevelError failure:
                assertEqual(actual=failure.code, expected=-1)
    when "the folder holds no database":
        it "says so":
            try:
                own DB db = DB_OpenFolder(name=".aug-build/test-absent", create_if_missing=false)
                assert(false)
            catch LevelError failure:
                assert(failure.message.contains(search="does not exist"))
