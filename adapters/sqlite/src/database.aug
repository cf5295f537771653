// Connections and transactions, over the generated functions.

import SqliteError and Database and Transaction from generated
import sqlite3_open_v2 and sqlite3_busy_timeout and sqlite3_exec and sqlite3_changes64 from generated
import sqlite3_last_insert_rowid and transaction_is_held and transaction_hold and transaction_let_commit from generated
import SQLITE_OPEN_READWRITE and SQLITE_OPEN_CREATE and SQLITE_OPEN_NOMUTEX and SQLITE_ERROR from generated
import SQLITE_MISUSE from generated

/** Opens or creates a database file, or `:memory:`. It closes once it and all its statements have been dropped. */
openDatabase(string path) returns own Database unless SqliteError:
    refuseNul(text=path)
    flags = SQLITE_OPEN_READWRITE() + SQLITE_OPEN_CREATE() + SQLITE_OPEN_NOMUTEX()
    own Database db = sqlite3_open_v2(filename=path, flags)
    sqlite3_busy_timeout(db, ms=5000)
    return db

/** Runs any number of statements that take no parameters. Give values to `prepare`, never to this. */
execute(borrow Database database, string sql) unless SqliteError changes database:
    refuseNul(text=sql)
    sqlite3_exec(db=database, sql)

/** How many rows the last INSERT, UPDATE or DELETE changed. */
changedRows(Database database) returns int:
    // Only a connection that has ended can fail.
    try:
        return sqlite3_changes64(db=database)
    catch SqliteError failure:
        return 0

/** The row id of the last row inserted. */
lastRowId(Database database) returns int:
    try:
        return sqlite3_last_insert_rowid(db=database)
    catch SqliteError failure:
        return 0

/**
 * Starts a transaction. Dropping it without a `commit`, as an error does, rolls it back. SQLite may roll it back sooner,
 * on a full disk or by a conflict clause: from then until it is dropped, writes and `commit` fail with the code 4.
 */
begin(borrow Database database) returns own Transaction unless SqliteError changes database:
    if transaction_is_held(db=database):
        throw SqliteError(code=SQLITE_ERROR(), message="cannot start a transaction within a transaction")
    execute(database, sql="BEGIN")
    return transaction_hold(db=database)

/** Makes the transaction's changes permanent. If that fails, they are rolled back. */
commit(own Transaction transaction) unless SqliteError:
    own Database database = transaction_let_commit(transaction)
    execute(database, sql="COMMIT")

/** Undoes the transaction's changes now. */
rollback(own Transaction transaction):
    pass

/** SQLite reads paths and SQL up to a NUL, so one inside the text would drop the rest. */
refuseNul(string text) unless SqliteError:
    for byte in text.bytes():
        if byte == 0:
            throw SqliteError(code=SQLITE_MISUSE(), message="the text holds a NUL")

_refusal(borrow Database database, string sql) returns int changes database:
    try:
        execute(database, sql)
        return 0
    catch SqliteError failure:
        return failure.code

_rows(borrow Database database) returns int unless SqliteError changes database:
    execute(database, sql="UPDATE t SET x = x")
    return changedRows(database)

test openDatabase:
    when "the folder does not exist":
        it "fails with SQLite's code":
            try:
                own Database database = openDatabase(path="/no/such/folder/a.db")
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.code, expected=14)

test execute:
    when "there is a table":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="CREATE TABLE t(x UNIQUE); INSERT INTO t VALUES (7), (8)")
        it "counts rows":
            assert(changedRows(database) == 2 and lastRowId(database) == 2)
        it "reports a broken constraint":
            try:
                execute(database, sql="INSERT INTO t VALUES (7)")
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=$"{failure.code}: {failure.message}", expected="19: UNIQUE constraint failed: t.x")

test begin:
    when "a transaction has inserted a row":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="CREATE TABLE t(x)")
        own Transaction transaction = begin(database)
        execute(database, sql="INSERT INTO t VALUES (1)")
        it "keeps it on commit":
            commit(transaction)
            execute(database, sql="UPDATE t SET x = 2")
            assertEqual(actual=changedRows(database), expected=1)
        it "loses it on rollback":
            rollback(transaction)
            execute(database, sql="UPDATE t SET x = 2")
            assertEqual(actual=changedRows(database), expected=0)
    when "SQLite has rolled the transaction back":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="CREATE TABLE t(x UNIQUE ON CONFLICT ROLLBACK); INSERT INTO t VALUES (1)")
        own Transaction transaction = begin(database)
        execute(database, sql="INSERT INTO t VALUES (2)")
        assertEqual(actual=_refusal(database, sql="INSERT INTO t VALUES (1)"), expected=19)
        it "refuses what would be committed" for sql in [
            ("INSERT INTO t VALUES (3)",),
            ("BEGIN; INSERT INTO t VALUES (3); COMMIT",),
            ("SAVEPOINT s; INSERT INTO t VALUES (3); RELEASE s",),
            ("DROP TABLE t",),
        ]:
            assertEqual(actual=_refusal(database, sql), expected=4)
            rollback(transaction)
            assertEqual(actual=_rows(database), expected=1)
        it "refuses to commit half of it" for sql in [("SELECT 1",), ("BEGIN; INSERT INTO t VALUES (3)",)]:
            execute(database, sql)
            try:
                commit(transaction)
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.code, expected=4)
            assertEqual(actual=_rows(database), expected=1)
        it "starts no other while it is held":
            try:
                own Transaction second = begin(database)
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.message, expected="cannot start a transaction within a transaction")
        it "works again once it is dropped":
            rollback(transaction)
            own Transaction second = begin(database)
            execute(database, sql="INSERT INTO t VALUES (3)")
            commit(transaction=second)
            assertEqual(actual=_rows(database), expected=2)
    when "a script tries to end the transaction":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="CREATE TABLE t(x)")
        own Transaction transaction = begin(database)
        it "keeps nothing after the rollback" for sql in [
            ("INSERT INTO t VALUES (1); COMMIT",),
            ("ROLLBACK; INSERT INTO t VALUES (1)",),
        ]:
            assertEqual(actual=_refusal(database, sql), expected=4)
            rollback(transaction)
            assertEqual(actual=_rows(database), expected=0)
    when "only a statement has failed":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="CREATE TABLE t(x UNIQUE); INSERT INTO t VALUES (1)")
        own Transaction transaction = begin(database)
        it "goes on":
            assertEqual(actual=_refusal(database, sql="INSERT INTO t VALUES (1)"), expected=19)
            execute(database, sql="INSERT INTO t VALUES (2)")
            commit(transaction)
            assertEqual(actual=_rows(database), expected=2)
