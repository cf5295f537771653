// Written by `august-pkg package build` from native/adapter.h.

import SqliteError from errors

extern C resource Database
extern C resource Transaction
extern C resource Statement
extern C nativeOpen(string path) returns own Database unless SqliteError
extern C nativeExecute(borrow Database database, string sql) returns void unless SqliteError changes database
extern C nativeChangedRows(Database database) returns int
extern C nativeLastRowId(Database database) returns int
extern C nativeBegin(borrow Database database) returns own Transaction unless SqliteError changes database
extern C nativeCommit(own Transaction transaction) returns void unless SqliteError
extern C nativePrepare(borrow Database database, string sql) returns own Statement unless SqliteError changes database
extern C nativeStep(borrow Statement statement) returns bool unless SqliteError changes statement
extern C nativeReset(borrow Statement statement) returns void changes statement
extern C nativeBindNull(borrow Statement statement, int index) returns void unless SqliteError changes statement
extern C nativeBindInt(borrow Statement statement, int index, int value) returns void unless SqliteError changes statement
extern C nativeBindFloat(borrow Statement statement, int index, float value) returns void unless SqliteError changes statement
extern C nativeBindText(borrow Statement statement, int index, string value) returns void unless SqliteError changes statement
extern C nativeBindBytes(borrow Statement statement, int index, Bytes value) returns void unless SqliteError changes statement
extern C nativeColumnCount(Statement statement) returns int
extern C nativeColumnName(Statement statement, int index) returns string unless SqliteError
extern C nativeColumnIsNull(Statement statement, int index) returns bool unless SqliteError
extern C nativeColumnInt(Statement statement, int index) returns int unless SqliteError
extern C nativeColumnFloat(Statement statement, int index) returns float unless SqliteError
extern C nativeColumnBytes(Statement statement, int index) returns Bytes unless SqliteError
