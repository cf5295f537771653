import everything from generated

/** An environment with three entries. */
_open() returns own MDB_env unless LmdbError:
    own MDB_setup setup = mdb_env_create()
    mdb_env_set_mapsize(setup, size=1048576)
    own MDB_env env = mdb_env_open(setup, path=".aug-build/test.mdb", flags=MDB_NOSUBDIR() + MDB_NOSYNC(), mode=384)
    own MDB_txn txn = mdb_txn_begin(env, flags=0)
    dbi = mdb_dbi_open(txn, flags=0)
    mdb_drop(txn, dbi, del=0)
    for name in ["b", "a", "c"]:
        mdb_put(txn, dbi, key=name.bytes(), data=$"{name}{name}".bytes(), flags=0)
    mdb_txn_commit(txn)
    return env

_dropEnv(own MDB_env env):
    pass

_dropTxn(own MDB_txn txn):
    pass

_dropCursor(own MDB_cursor cursor):
    pass

_first(borrow MDB_cursor cursor) returns string changes cursor:
    try:
        entry = mdb_cursor_get(cursor, op=MDB_FIRST())
        if entry == null:
            return "empty"
        return entry.data.lossyText()
    catch LmdbError failure:
        return failure.message

test _open:
    when "an environment, a transaction and a cursor are open":
        own MDB_env env = _open()
        own MDB_txn txn = mdb_txn_begin(env, flags=0)
        dbi = mdb_dbi_open(txn, flags=0)
        own MDB_cursor cursor = mdb_cursor_open(txn, dbi)
        it "visits the keys in order":
            seen = ""
            entry = mdb_cursor_get(cursor, op=MDB_FIRST())
            while entry != null:
                seen = seen + entry.key.text() + entry.data.text()
                entry = mdb_cursor_get(cursor, op=MDB_NEXT())
            assertEqual(actual=seen, expected="aaabbbccc")
        it "says what is absent":
            assert(mdb_get(txn, dbi, key="z".bytes()) == null and not mdb_del(txn, dbi, key="z".bytes()))
            assert(mdb_del(txn, dbi, key="a".bytes()) and mdb_stat(txn, dbi).ms_entries == 2)
            assertEqual(actual=mdb_env_info(env).me_mapsize, expected=1048576)
        it "drops environment, transaction, cursor":
            _dropEnv(env)
            _dropTxn(txn)
            assertEqual(actual=_first(cursor), expected="aa")
        it "drops transaction, environment, cursor":
            _dropTxn(txn)
            _dropEnv(env)
            assertEqual(actual=_first(cursor), expected="aa")
        it "drops environment, cursor, transaction":
            _dropEnv(env)
            _dropCursor(cursor)
            assert(mdb_get(txn, dbi, key="b".bytes()) == "bb".bytes())
        it "drops cursor, environment, transaction":
            _dropCursor(cursor)
            _dropEnv(env)
            assert(mdb_get(txn, dbi, key="b".bytes()) == "bb".bytes())
        it "drops transaction, cursor, environment":
            _dropTxn(txn)
            _dropCursor(cursor)
            assertEqual(actual=mdb_env_stat(env).ms_entries, expected=3)
        it "drops cursor, transaction, environment":
            _dropCursor(cursor)
            _dropTxn(txn)
            assertEqual(actual=mdb_env_stat(env).ms_entries, expected=3)
        it "ends the cursor with a commit":
            mdb_txn_commit(txn)
            assertEqual(actual=_first(cursor), expected="`cursor` has ended")
        it "ends both when the environment is closed":
            mdb_env_close(env)
            assertEqual(actual=_first(cursor), expected="`cursor` has ended")
        it "keeps what a nested transaction commits":
            own MDB_txn inner = mdb_txn_begin(env, parent=txn, flags=0)
            mdb_put(txn=inner, dbi, key="d".bytes(), data="".bytes(), flags=0)
            mdb_txn_commit(txn=inner)
            assert(mdb_get(txn, dbi, key="d".bytes()) == "".bytes())
    when "a reader is reset":
        own MDB_env env = _open()
        it "loses its cursors, and reads again once renewed":
            own MDB_txn txn = mdb_txn_begin(env, flags=MDB_RDONLY())
            dbi = mdb_dbi_open(txn, flags=0)
            own MDB_cursor cursor = mdb_cursor_open(txn, dbi)
            own MDB_idle_txn idle = mdb_txn_reset(txn)
            assertEqual(actual=_first(cursor), expected="`cursor` has ended")
            own MDB_txn again = mdb_txn_renew(idle)
            assert(mdb_get(txn=again, dbi, key="c".bytes()) == "cc".bytes())
    when "the folder does not exist":
        it "fails with the system's reason":
            try:
                own MDB_setup setup = mdb_env_create()
                own MDB_env env = mdb_env_open(setup, path="/no/such/folder", flags=0, mode=384)
                assert(false)
            catch LmdbError failure:
                assertEqual(actual=failure.code, expected=2)
