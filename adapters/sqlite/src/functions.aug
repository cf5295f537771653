// SQL functions and collations that are written in August.

import everything from generated
import openDatabase and execute from database
import prepare and step and columnText from statement

/** SQL's NULL. */
record SqlNull()

/** An integer. */
record SqlInt(int value)

/** A real number. */
record SqlFloat(float value)

/** A text. */
record SqlText(string value)

/** A blob. */
record SqlBytes(Bytes value)

/** An argument or the result of an SQL function. */
choice SqlValue from SqlNull and SqlInt and SqlFloat and SqlText and SqlBytes

/** A scalar function of SQL. */
interface SqlFunction:
    /** What it throws ends the statement, and comes out of `step` or `execute`. */
    call(List<SqlValue> inputs) returns SqlValue unless SqliteError changes self

/** An order of texts. */
interface Collation:
    /** Below, at or above 0, and always the same for the same texts. It cannot fail, since an index may be half built. */
    compare(string left, string right) returns int

/** Defines a function of `count` arguments, or of any number for -1. The connection owns it until it closes. */
createFunction(borrow Database database, string name, int count, own SqlFunction body) unless SqliteError changes database:
    function_create(db=database, name, count, body=_Caller(body))

/** Defines an order for `COLLATE name`. Bytes that are not UTF-8 reach it as U+FFFD. */
createCollation(borrow Database database, string name, own Collation collation) unless SqliteError changes database:
    sqlite3_create_collation(db=database, zName=name, xCompare=_Comparer(collation))

_read(sql_call running, int index) returns SqlValue unless SqliteError:
    own sqlite3_value value = call_value(running, index)
    kind = sqlite3_value_type(value)
    if kind == SQLITE_INTEGER():
        return SqlInt(value=sqlite3_value_int64(value))
    if kind == SQLITE_FLOAT():
        return SqlFloat(value=sqlite3_value_double(value))
    if kind == SQLITE_TEXT():
        return SqlText(value=sqlite3_value_text(value) otherwise "")
    if kind == SQLITE_BLOB():
        return SqlBytes(value=sqlite3_value_blob(value))
    return SqlNull()

_Caller(own SqlFunction body) implements sql_function:
    call(borrow sql_call running):
        inputs = [_read(running, index) for index in 0.until(end=call_count(running))]
        result = body.call(inputs)

        own sqlite3_context context = call_context(running)
        match result:
            when SqlNull nothing:
                sqlite3_result_null(context)
            when SqlInt whole:
                sqlite3_result_int64(context, value=whole.value)
            when SqlFloat real:
                sqlite3_result_double(context, value=real.value)
            when SqlText text:
                sqlite3_result_text64(context, value=text.value)
            when SqlBytes blob:
                sqlite3_result_blob64(context, value=blob.value)

_Comparer(own Collation collation) implements sql_comparison:
    call(Bytes left, Bytes right) returns int:
        // SQLite takes a C `int`.
        order = collation.compare(left=left.lossyText(), right=right.lossyText())
        if order < 0:
            return -1
        if order > 0:
            return 1
        return 0

/** Gives its last argument, or with none how often it was called. It throws at 13. */
_Last() implements SqlFunction:
    mutable int _calls = 0
    call(List<SqlValue> inputs) returns SqlValue:
        _calls = _calls + 1
        last = inputs.at(index=inputs.length() - 1) otherwise SqlInt(value=_calls)
        if last == SqlInt(value=13):
            throw SqliteError(code=1000, message="unlucky")
        return last

/** Runs a query on a connection of its own. */
_Lookup(own Database other) implements SqlFunction:
    call(List<SqlValue> inputs) returns SqlValue:
        return SqlText(value=_query(database=other, sql="SELECT last('inner')"))

/** Puts short texts first, by differences that no C `int` holds. */
_ByLength() implements Collation:
    compare(string left, string right) returns int:
        if left.length() == right.length():
            return left.compare(other=right)
        return (left.length() - right.length()) * 4294967296

_query(borrow Database database, string sql) returns string unless SqliteError changes database:
    own Statement statement = prepare(database, sql)
    rows = ""
    while step(statement):
        rows = rows + columnText(statement, index=0) + ";"
    return rows

_refusal(borrow Database database, string sql) returns string changes database:
    try:
        return _query(database, sql)
    catch SqliteError failure:
        return $"{failure.code}: {failure.message}"

_withLast() returns own Database unless SqliteError:
    own Database database = openDatabase(path=":memory:")
    createFunction(database, name="last", count=-1, body=_Last())
    return database

_orphan() returns own Statement unless SqliteError:
    own Database database = _withLast()
    return prepare(database, sql="SELECT last('still here')")

test createFunction:
    when "a function is defined":
        own Database database = _withLast()
        it "takes and gives each type" for (value, expected) in [
            ("9223372036854775807", "9223372036854775807;"),
            ("2.5", "2.5;"),
            ("'café'", "'café';"),
            ("''", "'';"),
            ("x'00FF'", "X'00FF';"),
            ("x''", "X'';"),
            ("NULL", "NULL;"),
        ]:
            assertEqual(actual=_query(database, sql=$"SELECT quote(last(1, {value}))"), expected)
        it "keeps its state from row to row":
            assertEqual(actual=_query(database, sql="SELECT last() FROM (VALUES (1), (2), (3))"), expected="1;2;3;")
        it "undoes the statement in which it throws":
            execute(database, sql="CREATE TABLE t(x)")
            assertEqual(actual=_refusal(database, sql="INSERT INTO t VALUES (last(1)), (last(13))"), expected="1000: unlucky")
            assertEqual(actual=_query(database, sql="SELECT count(*) + last(0) FROM t"), expected="0;")
        it "throws for text that is not UTF-8":
            assert(_refusal(database, sql="SELECT last(CAST(x'FF' AS TEXT))").startsWith(prefix="-1: "))
        it "can be replaced by one that uses another connection":
            createFunction(database, name="last", count=-1, body=_Lookup(other=_withLast()))
            assertEqual(actual=_query(database, sql="SELECT last()"), expected="inner;;")
        it "refuses a count that SQLite does not allow":
            try:
                createFunction(database, name="wide", count=5000, body=_Last())
                assert(false)
            catch SqliteError failure:
                assertEqual(actual=failure.code, expected=SQLITE_MISUSE())
    when "the connection has been dropped":
        it "still runs for a statement":
            own Statement statement = _orphan()
            assert(step(statement) and columnText(statement, index=0) == "still here")

test createCollation:
    when "a collation is defined":
        own Database database = openDatabase(path=":memory:")
        createCollation(database, name="short", collation=_ByLength())
        execute(database, sql="CREATE TABLE t(x); INSERT INTO t VALUES ('ccc'), ('b'), ('aa'), (''), ('a')")
        it "orders rows":
            assertEqual(actual=_query(database, sql="SELECT x FROM t ORDER BY x COLLATE short"), expected=";a;b;aa;ccc;")
        it "keeps an index sound, even over bytes that are not text":
            execute(database, sql="CREATE INDEX i ON t(x COLLATE short); INSERT INTO t VALUES (CAST(x'FF' AS TEXT))")
            assertEqual(actual=_query(database, sql="PRAGMA integrity_check"), expected="ok;")
