// Tests of the generated functions.

import everything from generated
import openDatabase and execute from database
import prepare from statement

/** Two rows of a number, a text, a blob and a NULL. The connection is dropped before the statement is used. */
_rows() returns own Statement unless SqliteError:
    own Database database = openDatabase(path=":memory:")
    return prepare(database, sql="SELECT 1, 'é', x'00ff', NULL UNION ALL SELECT 2, '', x'', NULL")

_number(sqlite3_value value) returns string:
    try:
        return $"{sqlite3_value_int64(value)}"
    catch SqliteError failure:
        return $"{failure.code}: {failure.message}"

test _rows:
    when "the first row is current":
        own Statement statement = _rows()
        assertEqual(actual=sqlite3_step(statement), expected=SQLITE_ROW())
        it "gives text, blobs and NULL":
            assert(sqlite3_column_text(statement, iCol=1) == "é" and sqlite3_column_text(statement, iCol=3) == null)
            assertEqual(actual=sqlite3_column_blob(statement, iCol=2).hex(), expected="00ff")
            sqlite3_step(statement)
            assert(sqlite3_column_text(statement, iCol=1) == "" and sqlite3_column_blob(statement, iCol=2).length() == 0)
        it "ends a column's value at the next step, but not a copy of it":
            own sqlite3_value value = sqlite3_column_value(statement, iCol=0)
            own sqlite3_value copy = sqlite3_value_dup(value)
            assertEqual(actual=_number(value), expected="1")
            sqlite3_step(statement)
            assertEqual(actual=_number(value), expected="-1: `value` has ended")
            assertEqual(actual=_number(value=copy), expected="1")
        it "lends its connection, which cannot be closed":
            own Database db = sqlite3_db_handle(statement)
            try:
                sqlite3_close(db)
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.code, expected=-1)
            assertEqual(actual=sqlite3_step(statement), expected=SQLITE_ROW())
    when "there is a table with a blob":
        own Database db = openDatabase(path=":memory:")
        execute(database=db, sql="CREATE TABLE t(b BLOB NOT NULL); INSERT INTO t VALUES (zeroblob(4))")
        it "reads and writes a part of it":
            own sqlite3_blob blob = sqlite3_blob_open(db, zDb="main", zTable="t", zColumn="b", iRow=1, flags=1)
            sqlite3_blob_write(blob, z="ab".bytes(), iOffset=1)
            assertEqual(actual=sqlite3_blob_read(blob, N=4, iOffset=0).hex(), expected="00616200")
        it "ends its statements when it is closed":
            own Statement statement = prepare(database=db, sql="SELECT b FROM t")
            sqlite3_close(db)
            try:
                sqlite3_step(statement)
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.message, expected="`statement` has ended")
        it "describes the column, and gives the database's bytes":
            column = sqlite3_table_column_metadata(db, zTableName="t", zColumnName="b")
            assert(column.pzDataType == "BLOB" and column.pNotNull == 1)
            assert(sqlite3_serialize(db, zSchema="main").startsWith(prefix="SQLite format 3".bytes()))
        it "is copied by a backup":
            own Database copy = openDatabase(path=":memory:")
            own sqlite3_backup p = sqlite3_backup_init(pDest=copy, zDestName="main", pSource=db, zSourceName="main")
            assertEqual(actual=sqlite3_backup_step(p, nPage=-1), expected=SQLITE_DONE())
            sqlite3_backup_finish(p)
            execute(database=copy, sql="DELETE FROM t")
            assertEqual(actual=sqlite3_total_changes(db=copy), expected=1)
