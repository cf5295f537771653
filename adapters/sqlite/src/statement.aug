// Prepared statements, over the generated functions.

import everything from generated
import openDatabase and execute and begin and commit and rollback and refuseNul from database

/** Compiles one statement. Its parameters count from 1, and its columns from 0. */
prepare(borrow Database database, string sql) returns own Statement unless SqliteError changes database:
    refuseNul(text=sql)
    return prepare_one(db=database, sql)

/**
 * Moves to the next row. After the last one it gives false, and the statement is ready to run again. A write is complete
 * after its first step, so a row that RETURNING gives has been stored.
 */
step(borrow Statement statement) returns bool unless SqliteError changes statement:
    if rows_are_saved(statement):
        return rows_advance(statement)

    // A write gives its rows before it commits, and the commit can still fail: in a `reset` or a drop, which have no
    // way to say so. So it runs to its end at once, and its rows are given only if that went well.
    hasRows = false
    try:
        while sqlite3_step(statement) == SQLITE_ROW():
            if sqlite3_stmt_readonly(statement) != 0:
                return true
            rows_save(statement)
            hasRows = true
    catch SqliteError failure:
        reset(statement)
        throw failure

    sqlite3_reset(statement)
    return hasRows

/** Abandons the remaining rows. The parameters keep their values. */
reset(borrow Statement statement) changes statement:
    // SQLite repeats here the error of the last step, which has been thrown already.
    try:
        rows_forget(statement)
        sqlite3_reset(statement)
    catch SqliteError failure:
        pass

/** Sets a parameter to NULL. */
bindNull(borrow Statement statement, int index) unless SqliteError changes statement:
    rows_forget(statement)
    sqlite3_bind_null(statement, index)

/** Sets a parameter to an integer. */
bindInt(borrow Statement statement, int index, int value) unless SqliteError changes statement:
    rows_forget(statement)
    sqlite3_bind_int64(statement, index, value)

/** Sets a parameter to a real number. */
bindFloat(borrow Statement statement, int index, float value) unless SqliteError changes statement:
    rows_forget(statement)
    sqlite3_bind_double(statement, index, value)

/** Sets a parameter to a text. */
bindText(borrow Statement statement, int index, string value) unless SqliteError changes statement:
    rows_forget(statement)
    sqlite3_bind_text64(statement, index, value)

/** Sets a parameter to a blob. */
bindBytes(borrow Statement statement, int index, Bytes value) unless SqliteError changes statement:
    rows_forget(statement)
    sqlite3_bind_blob64(statement, index, value)

/** How many columns each row has. */
columnCount(Statement statement) returns int:
    // Only a statement that has ended can fail.
    try:
        return sqlite3_column_count(statement)
    catch SqliteError failure:
        return 0

/** The name of a column. */
columnName(Statement statement, int index) returns string unless SqliteError:
    return sqlite3_column_name(statement, index)

/** Whether a column of the current row is NULL, which the other readers give as zero or empty. */
columnIsNull(Statement statement, int index) returns bool unless SqliteError:
    return row_type(statement, index) == SQLITE_NULL()

/** A column of the current row, as an integer. */
columnInt(Statement statement, int index) returns int unless SqliteError:
    return row_int(statement, index)

/** A column of the current row, as a real number. */
columnFloat(Statement statement, int index) returns float unless SqliteError:
    return row_float(statement, index)

/** A column of the current row, as bytes. */
columnBytes(Statement statement, int index) returns Bytes unless SqliteError:
    return row_bytes(statement, index)

/** A column of the current row, as text. Bytes that are not UTF-8 fail with the code 20. */
columnText(Statement statement, int index) returns string unless SqliteError:
    try:
        return columnBytes(statement, index).text()
    catch ConversionError failure:
        throw SqliteError(code=20, message="the column is not UTF-8 text")

_orphan() returns own Statement unless SqliteError:
    own Database database = openDatabase(path=":memory:")
    return prepare(database, sql="SELECT 42")

_count(borrow Database database) returns int unless SqliteError changes database:
    own Statement statement = prepare(database, sql="SELECT count(*) FROM t")
    step(statement)
    return columnInt(statement, index=0)

_refusal(borrow Statement statement) returns int changes statement:
    try:
        step(statement)
        return 0
    catch SqliteError failure:
        return failure.code

test prepare:
    when "the SQL is wrong":
        own Database database = openDatabase(path=":memory:")
        it "says why" for (sql, message) in [
            ("SELECT * FROM absent", "no such table: absent"),
            ("SELECT 1; SELECT 2", "the SQL must be exactly one statement"),
            ("-- nothing", "the SQL must be exactly one statement"),
        ]:
            try:
                own Statement statement = prepare(database, sql)
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.message, expected=message)
    when "the database has been dropped":
        it "still runs":
            own Statement statement = _orphan()
            assert(step(statement) and columnInt(statement, index=0) == 42)

test step:
    when "there are parameters":
        own Database database = openDatabase(path=":memory:")
        own Statement statement = prepare(database, sql="SELECT ?1 AS n, ?2, ?3, ?4, ?5, typeof(?4)")
        it "gives each type back":
            bindInt(statement, index=1, value=9223372036854775807)
            bindFloat(statement, index=2, value=2.5)
            bindText(statement, index=3, value="it's a café")
            bindBytes(statement, index=4, value="".bytes())
            bindNull(statement, index=5)
            assert(step(statement))
            assert(columnCount(statement) == 6 and columnName(statement, index=0) == "n")
            assertEqual(actual=columnInt(statement, index=0), expected=9223372036854775807)
            assertEqual(actual=columnFloat(statement, index=1), expected=2.5)
            assertEqual(actual=columnText(statement, index=2), expected="it's a café")
            assert(not columnIsNull(statement, index=3) and columnIsNull(statement, index=4))
            assertEqual(actual=columnText(statement, index=5), expected="blob")
        it "has no column before the first row":
            try:
                columnInt(statement, index=0)
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.message, expected="there is no current row")
    when "there are rows":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="CREATE TABLE t(x); INSERT INTO t VALUES (3), (1), (2)")
        own Statement statement = prepare(database, sql="SELECT x FROM t ORDER BY x")
        it "visits each, from the start after a reset":
            step(statement)
            reset(statement)
            seen = ""
            while step(statement):
                seen = seen + columnText(statement, index=0)
            assertEqual(actual=seen, expected="123")
    when "a write returns rows":
        own Database database = openDatabase(path=":memory:")
        execute(database, sql="PRAGMA foreign_keys = ON; CREATE TABLE p(id INTEGER PRIMARY KEY); INSERT INTO p VALUES (1)")
        execute(database, sql="CREATE TABLE t(id INTEGER PRIMARY KEY, p REFERENCES p DEFERRABLE INITIALLY DEFERRED)")
        own Statement statement = prepare(database, sql="INSERT INTO t(p) VALUES (?1), (?1) RETURNING id, 'é', 0.5, NULL")
        it "gives each of them, and then can run again":
            bindInt(statement, index=1, value=1)
            seen = ""
            for round in [1, 2]:
                while step(statement):
                    seen = seen + $"{columnInt(statement, index=0)}{columnText(statement, index=1)} "
                    assert(columnFloat(statement, index=2) == 0.5 and columnIsNull(statement, index=3))
            assertEqual(actual=seen, expected="1é 2é 3é 4é ")
        it "gives no row that could not be stored":
            bindInt(statement, index=1, value=9)
            assertEqual(actual=_refusal(statement), expected=19)
            assertEqual(actual=_count(database), expected=0)
        it "has stored them when the first is read":
            bindInt(statement, index=1, value=1)
            assert(step(statement))
            own Transaction transaction = begin(database)
            rollback(transaction)
            reset(statement)
            assertEqual(actual=_count(database), expected=2)
        it "lets a transaction commit before all are read":
            own Transaction transaction = begin(database)
            bindInt(statement, index=1, value=1)
            assert(step(statement))
            commit(transaction)
            assertEqual(actual=_count(database), expected=2)
        it "is refused in a transaction that was rolled back":
            own Transaction transaction = begin(database)
            execute(database, sql="ROLLBACK")
            bindInt(statement, index=1, value=1)
            assertEqual(actual=_refusal(statement), expected=4)
            assertEqual(actual=_count(database), expected=0)
