// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: ccbe5bc17687 de8993b25151

/** `struct sqlite3 *` */
extern C resource Database
/** `struct sqlite3_stmt *` */
extern C resource Statement
/** `struct sqlite3_value *` */
extern C resource sqlite3_value
/** `struct sqlite3_context *` */
extern C resource sqlite3_context
/** `struct sqlite3_blob *` */
extern C resource sqlite3_blob
/** `struct sqlite3_str *` */
extern C resource sqlite3_str
/** `struct sqlite3_backup *` */
extern C resource sqlite3_backup
/** `struct transaction *` */
extern C resource Transaction
/** `struct sql_call *` */
extern C resource sql_call
/** `sqlite3_filename` */
extern C resource sqlite3_filename
/** `int (*)(void *, int, const void *, int, const void *)` */
interface sql_comparison:
    call(Bytes left, Bytes right) returns int unless SqliteError changes self
/** `sql_function` */
interface sql_function:
    call(borrow sql_call running) returns void unless SqliteError changes self and running
/** What `sqlite3_table_column_metadata` gives. */
record sqlite3_table_column_metadata_result(optional string pzDataType, optional string pzCollSeq, int pNotNull, int pPrimaryKey, int pAutoinc)
/** What `sqlite3_status` gives. */
record sqlite3_status_result(int pCurrent, int pHighwater)
/** What `sqlite3_status64` gives. */
record sqlite3_status64_result(int pCurrent, int pHighwater)
/** What `sqlite3_db_status` gives. */
record sqlite3_db_status_result(int pCur, int pHiwtr)
/** What `sqlite3_wal_checkpoint_v2` gives. */
record sqlite3_wal_checkpoint_v2_result(int pnLog, int pnCkpt)
extern C _sqlite3_libversion() returns string unless SqliteError
extern C _sqlite3_sourceid() returns string unless SqliteError
extern C _sqlite3_libversion_number() returns int
extern C _sqlite3_compileoption_used(string zOptName) returns int unless SqliteError
extern C _sqlite3_compileoption_get(int N) returns optional string unless SqliteError
extern C _sqlite3_threadsafe() returns int
extern C _sqlite3_close(own Database db) returns int unless SqliteError
extern C _sqlite3_close_v2(own Database db) returns int unless SqliteError
extern C _sqlite3_exec(borrow Database db, string sql) returns void unless SqliteError changes db
extern C _sqlite3_initialize() returns int
extern C _sqlite3_extended_result_codes(borrow Database db, int onoff) returns int unless SqliteError changes db
extern C _sqlite3_last_insert_rowid(Database db) returns int unless SqliteError
extern C _sqlite3_set_last_insert_rowid(borrow Database db, int arg2) returns void unless SqliteError changes db
extern C _sqlite3_changes(Database db) returns int unless SqliteError
extern C _sqlite3_changes64(Database db) returns int unless SqliteError
extern C _sqlite3_total_changes(Database db) returns int unless SqliteError
extern C _sqlite3_total_changes64(Database db) returns int unless SqliteError
extern C _sqlite3_interrupt(borrow Database db) returns void unless SqliteError changes db
extern C _sqlite3_complete(string sql) returns int unless SqliteError
extern C _sqlite3_busy_timeout(borrow Database db, int ms) returns void unless SqliteError changes db
extern C _sqlite3_memory_used() returns int
extern C _sqlite3_memory_highwater(int resetFlag) returns int
extern C _sqlite3_randomness(int N) returns Bytes unless SqliteError
extern C _sqlite3_open(string filename) returns own Database unless SqliteError
extern C _sqlite3_open_v2(string filename, int flags, optional string zVfs) returns own Database unless SqliteError
extern C _sqlite3_uri_parameter(sqlite3_filename z, string zParam) returns optional string unless SqliteError
extern C _sqlite3_uri_boolean(sqlite3_filename z, string zParam, int bDefault) returns int unless SqliteError
extern C _sqlite3_uri_int64(sqlite3_filename arg1, string arg2, int arg3) returns int unless SqliteError
extern C _sqlite3_uri_key(sqlite3_filename z, int N) returns optional string unless SqliteError
extern C _sqlite3_filename_database(sqlite3_filename arg1) returns optional string unless SqliteError
extern C _sqlite3_filename_journal(sqlite3_filename arg1) returns optional string unless SqliteError
extern C _sqlite3_filename_wal(sqlite3_filename arg1) returns optional string unless SqliteError
extern C _sqlite3_create_filename(string zDatabase, string zJournal, string zWal, int nParam, List<string> azParam) returns own sqlite3_filename unless SqliteError
extern C _sqlite3_free_filename(own sqlite3_filename arg1) returns void unless SqliteError
extern C _sqlite3_errcode(Database db) returns int unless SqliteError
extern C _sqlite3_extended_errcode(Database db) returns int unless SqliteError
extern C _sqlite3_errmsg(Database db) returns string unless SqliteError
extern C _sqlite3_errstr(int arg1) returns string unless SqliteError
extern C _sqlite3_error_offset(borrow Database db) returns int unless SqliteError changes db
extern C _sqlite3_limit(borrow Database db, int id, int newVal) returns int unless SqliteError changes db
extern C _sqlite3_prepare(borrow Database db, string zSql) returns own optional Statement unless SqliteError changes db
extern C _sqlite3_prepare_v2(borrow Database db, string zSql) returns own optional Statement unless SqliteError changes db
extern C _sqlite3_prepare_v3(borrow Database db, string zSql, int prepFlags) returns own optional Statement unless SqliteError changes db
extern C _sqlite3_sql(Statement statement) returns string unless SqliteError
extern C _sqlite3_expanded_sql(borrow Statement statement) returns string unless SqliteError changes statement
extern C _sqlite3_stmt_readonly(Statement statement) returns int unless SqliteError
extern C _sqlite3_stmt_isexplain(borrow Statement statement) returns int unless SqliteError changes statement
extern C _sqlite3_stmt_busy(borrow Statement statement) returns int unless SqliteError changes statement
extern C _sqlite3_bind_blob(borrow Statement statement, int index, Bytes value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_blob64(borrow Statement statement, int index, Bytes value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_double(borrow Statement statement, int index, float value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_int(borrow Statement statement, int index, int value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_int64(borrow Statement statement, int index, int value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_null(borrow Statement statement, int index) returns void unless SqliteError changes statement
extern C _sqlite3_bind_text(borrow Statement statement, int index, string value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_text64(borrow Statement statement, int index, string value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_value(borrow Statement statement, int index, sqlite3_value value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_zeroblob(borrow Statement statement, int index, int n) returns void unless SqliteError changes statement
extern C _sqlite3_bind_zeroblob64(borrow Statement statement, int index, int value) returns void unless SqliteError changes statement
extern C _sqlite3_bind_parameter_count(Statement statement) returns int unless SqliteError
extern C _sqlite3_bind_parameter_name(Statement statement, int arg2) returns optional string unless SqliteError
extern C _sqlite3_bind_parameter_index(Statement statement, string zName) returns int unless SqliteError
extern C _sqlite3_clear_bindings(borrow Statement statement) returns int unless SqliteError changes statement
extern C _sqlite3_column_count(Statement statement) returns int unless SqliteError
extern C _sqlite3_column_name(Statement statement, int index) returns string unless SqliteError
extern C _sqlite3_column_database_name(Statement statement, int arg2) returns optional string unless SqliteError
extern C _sqlite3_column_table_name(Statement statement, int arg2) returns optional string unless SqliteError
extern C _sqlite3_column_origin_name(Statement statement, int arg2) returns optional string unless SqliteError
extern C _sqlite3_column_decltype(Statement statement, int arg2) returns optional string unless SqliteError
extern C _sqlite3_step(borrow Statement statement) returns int unless SqliteError changes statement
extern C _sqlite3_data_count(Statement statement) returns int unless SqliteError
extern C _sqlite3_column_blob(Statement statement, int iCol) returns Bytes unless SqliteError
extern C _sqlite3_column_double(Statement statement, int iCol) returns float unless SqliteError
extern C _sqlite3_column_int(Statement statement, int iCol) returns int unless SqliteError
extern C _sqlite3_column_int64(Statement statement, int iCol) returns int unless SqliteError
extern C _sqlite3_column_text(Statement statement, int iCol) returns optional string unless SqliteError
extern C _sqlite3_column_value(Statement statement, int iCol) returns own sqlite3_value unless SqliteError
extern C _sqlite3_column_bytes(Statement statement, int iCol) returns int unless SqliteError
extern C _sqlite3_column_bytes16(Statement statement, int iCol) returns int unless SqliteError
extern C _sqlite3_column_type(Statement statement, int iCol) returns int unless SqliteError
extern C _sqlite3_reset(borrow Statement statement) returns void unless SqliteError changes statement
extern C _sqlite3_expired(borrow Statement statement) returns int unless SqliteError changes statement
extern C _sqlite3_global_recover() returns int
extern C _sqlite3_thread_cleanup() returns void
extern C _sqlite3_value_blob(sqlite3_value value) returns Bytes unless SqliteError
extern C _sqlite3_value_double(sqlite3_value value) returns float unless SqliteError
extern C _sqlite3_value_int(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_int64(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_text(sqlite3_value value) returns optional string unless SqliteError
extern C _sqlite3_value_bytes(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_bytes16(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_type(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_numeric_type(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_nochange(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_frombind(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_encoding(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_subtype(sqlite3_value value) returns int unless SqliteError
extern C _sqlite3_value_dup(sqlite3_value value) returns own sqlite3_value unless SqliteError
extern C _sqlite3_value_free(own sqlite3_value value) returns void unless SqliteError
extern C _sqlite3_context_db_handle(borrow sqlite3_context context) returns own Database unless SqliteError changes context
extern C _sqlite3_result_blob(borrow sqlite3_context context, Bytes value) returns void unless SqliteError changes context
extern C _sqlite3_result_blob64(borrow sqlite3_context context, Bytes value) returns void unless SqliteError changes context
extern C _sqlite3_result_double(borrow sqlite3_context context, float value) returns void unless SqliteError changes context
extern C _sqlite3_result_error(borrow sqlite3_context context, string value) returns void unless SqliteError changes context
extern C _sqlite3_result_error_toobig(borrow sqlite3_context context) returns void unless SqliteError changes context
extern C _sqlite3_result_error_nomem(borrow sqlite3_context context) returns void unless SqliteError changes context
extern C _sqlite3_result_error_code(borrow sqlite3_context context, int value) returns void unless SqliteError changes context
extern C _sqlite3_result_int(borrow sqlite3_context context, int value) returns void unless SqliteError changes context
extern C _sqlite3_result_int64(borrow sqlite3_context context, int value) returns void unless SqliteError changes context
extern C _sqlite3_result_null(borrow sqlite3_context context) returns void unless SqliteError changes context
extern C _sqlite3_result_text(borrow sqlite3_context context, string value) returns void unless SqliteError changes context
extern C _sqlite3_result_text64(borrow sqlite3_context context, string value) returns void unless SqliteError changes context
extern C _sqlite3_result_value(borrow sqlite3_context context, borrow sqlite3_value value) returns void unless SqliteError changes context and value
extern C _sqlite3_result_zeroblob(borrow sqlite3_context context, int n) returns void unless SqliteError changes context
extern C _sqlite3_result_zeroblob64(borrow sqlite3_context context, int n) returns int unless SqliteError changes context
extern C _sqlite3_result_subtype(borrow sqlite3_context context, int value) returns void unless SqliteError changes context
extern C _sqlite3_create_collation(borrow Database db, string zName, own sql_comparison xCompare) returns void unless SqliteError changes db
extern C _sqlite3_sleep(int arg1) returns int
extern C _sqlite3_get_autocommit(Database db) returns int unless SqliteError
extern C _sqlite3_db_handle(Statement statement) returns own Database unless SqliteError
extern C _sqlite3_db_name(borrow Database db, int N) returns optional string unless SqliteError changes db
extern C _sqlite3_db_filename(borrow Database db, string zDbName) returns optional string unless SqliteError changes db
extern C _sqlite3_db_readonly(borrow Database db, string zDbName) returns int unless SqliteError changes db
extern C _sqlite3_txn_state(borrow Database db, string zSchema) returns int unless SqliteError changes db
extern C _sqlite3_enable_shared_cache(int arg1) returns int
extern C _sqlite3_release_memory(int arg1) returns int
extern C _sqlite3_db_release_memory(borrow Database db) returns int unless SqliteError changes db
extern C _sqlite3_soft_heap_limit64(int N) returns int
extern C _sqlite3_hard_heap_limit64(int N) returns int
extern C _sqlite3_soft_heap_limit(int N) returns void
extern C _sqlite3_table_column_metadata(borrow Database db, optional string zDbName, string zTableName, string zColumnName) returns sqlite3_table_column_metadata_result unless SqliteError changes db
extern C _sqlite3_reset_auto_extension() returns void
extern C _sqlite3_overload_function(borrow Database db, string zFuncName, int nArg) returns void unless SqliteError changes db
extern C _sqlite3_blob_open(borrow Database db, string zDb, string zTable, string zColumn, int iRow, int flags) returns own sqlite3_blob unless SqliteError changes db
extern C _sqlite3_blob_reopen(borrow sqlite3_blob blob, int arg2) returns void unless SqliteError changes blob
extern C _sqlite3_blob_close(own sqlite3_blob blob) returns void unless SqliteError
extern C _sqlite3_blob_bytes(borrow sqlite3_blob arg1) returns int unless SqliteError changes arg1
extern C _sqlite3_blob_read(borrow sqlite3_blob blob, int N, int iOffset) returns Bytes unless SqliteError changes blob
extern C _sqlite3_blob_write(borrow sqlite3_blob blob, Bytes z, int iOffset) returns void unless SqliteError changes blob
extern C _sqlite3_keyword_count() returns int
extern C _sqlite3_keyword_name(int arg1) returns string unless SqliteError
extern C _sqlite3_keyword_check(string arg1) returns int unless SqliteError
extern C _sqlite3_str_new(borrow Database db) returns own sqlite3_str unless SqliteError changes db
extern C _sqlite3_str_finish(own sqlite3_str arg1) returns optional string unless SqliteError
extern C _sqlite3_str_append(borrow sqlite3_str arg1, string zIn) returns void unless SqliteError changes arg1
extern C _sqlite3_str_appendall(borrow sqlite3_str arg1, string zIn) returns void unless SqliteError changes arg1
extern C _sqlite3_str_appendchar(borrow sqlite3_str arg1, int N, int C_) returns void unless SqliteError changes arg1
extern C _sqlite3_str_reset(borrow sqlite3_str arg1) returns void unless SqliteError changes arg1
extern C _sqlite3_str_errcode(borrow sqlite3_str arg1) returns int unless SqliteError changes arg1
extern C _sqlite3_str_length(borrow sqlite3_str arg1) returns int unless SqliteError changes arg1
extern C _sqlite3_str_value(borrow sqlite3_str arg1) returns string unless SqliteError changes arg1
extern C _sqlite3_status(int op, int resetFlag) returns sqlite3_status_result unless SqliteError
extern C _sqlite3_status64(int op, int resetFlag) returns sqlite3_status64_result unless SqliteError
extern C _sqlite3_db_status(borrow Database db, int op, int resetFlg) returns sqlite3_db_status_result unless SqliteError changes db
extern C _sqlite3_stmt_status(borrow Statement statement, int op, int resetFlg) returns int unless SqliteError changes statement
extern C _sqlite3_backup_init(borrow Database pDest, string zDestName, borrow Database pSource, string zSourceName) returns own sqlite3_backup unless SqliteError changes pDest and pSource
extern C _sqlite3_backup_step(borrow sqlite3_backup p, int nPage) returns int unless SqliteError changes p
extern C _sqlite3_backup_finish(own sqlite3_backup p) returns void unless SqliteError
extern C _sqlite3_backup_remaining(borrow sqlite3_backup p) returns int unless SqliteError changes p
extern C _sqlite3_backup_pagecount(borrow sqlite3_backup p) returns int unless SqliteError changes p
extern C _sqlite3_stricmp(string arg1, string arg2) returns int unless SqliteError
extern C _sqlite3_strnicmp(string arg1, string arg2, int arg3) returns int unless SqliteError
extern C _sqlite3_strglob(string zGlob, string zStr) returns int unless SqliteError
extern C _sqlite3_strlike(string zGlob, string zStr, int cEsc) returns int unless SqliteError
extern C _sqlite3_wal_autocheckpoint(borrow Database db, int N) returns int unless SqliteError changes db
extern C _sqlite3_wal_checkpoint(borrow Database db, optional string zDb) returns void unless SqliteError changes db
extern C _sqlite3_wal_checkpoint_v2(borrow Database db, optional string zDb, int eMode) returns sqlite3_wal_checkpoint_v2_result unless SqliteError changes db
extern C _sqlite3_db_cacheflush(borrow Database db) returns int unless SqliteError changes db
extern C _sqlite3_system_errno(borrow Database db) returns int unless SqliteError changes db
extern C _sqlite3_serialize(borrow Database db, string zSchema) returns Bytes unless SqliteError changes db
extern C _sqlite3_deserialize(borrow Database db, string zSchema, Bytes pData) returns void unless SqliteError changes db
extern C _transaction_is_held(borrow Database db) returns bool unless SqliteError changes db
extern C _transaction_hold(borrow Database db) returns own Transaction unless SqliteError changes db
extern C _transaction_let_commit(borrow Transaction transaction) returns own Database unless SqliteError changes transaction
extern C _transaction_end(own Transaction held) returns void unless SqliteError
extern C _prepare_one(borrow Database db, string sql) returns own Statement unless SqliteError changes db
extern C _rows_are_saved(Statement statement) returns bool unless SqliteError
extern C _rows_forget(borrow Statement statement) returns void unless SqliteError changes statement
extern C _rows_save(borrow Statement statement) returns void unless SqliteError changes statement
extern C _rows_advance(borrow Statement statement) returns bool unless SqliteError changes statement
extern C _sqlite3_finalize(own Statement statement) returns int unless SqliteError
extern C _row_width(Statement statement) returns int unless SqliteError
extern C _row_type(Statement statement, int index) returns int unless SqliteError
extern C _row_int(Statement statement, int index) returns int unless SqliteError
extern C _row_float(Statement statement, int index) returns float unless SqliteError
extern C _row_bytes(Statement statement, int index) returns Bytes unless SqliteError
extern C _function_create(borrow Database db, string name, int count, own sql_function body) returns void unless SqliteError changes db
extern C _call_count(sql_call running) returns int unless SqliteError
extern C _call_value(sql_call running, int index) returns own sqlite3_value unless SqliteError
extern C _call_context(sql_call running) returns own sqlite3_context unless SqliteError
extern C _string_discard(own sqlite3_str builder) returns void unless SqliteError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error SqliteError(int code, string message)

/** `const char *sqlite3_libversion(void)` */
sqlite3_libversion() returns string unless SqliteError:
    unsafe:
        return _sqlite3_libversion()

/** `const char *sqlite3_sourceid(void)` */
sqlite3_sourceid() returns string unless SqliteError:
    unsafe:
        return _sqlite3_sourceid()

/** `int sqlite3_libversion_number(void)` */
sqlite3_libversion_number() returns int:
    unsafe:
        return _sqlite3_libversion_number()

/** `int sqlite3_compileoption_used(const char *zOptName)` */
sqlite3_compileoption_used(string zOptName) returns int unless SqliteError:
    unsafe:
        return _sqlite3_compileoption_used(zOptName)

/** `const char *sqlite3_compileoption_get(int N)` */
sqlite3_compileoption_get(int N) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_compileoption_get(N)

/** `int sqlite3_threadsafe(void)` */
sqlite3_threadsafe() returns int:
    unsafe:
        return _sqlite3_threadsafe()

/** `int sqlite3_close(sqlite3 *)` */
sqlite3_close(own Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_close(db)

/** `int sqlite3_close_v2(sqlite3 *)` */
sqlite3_close_v2(own Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_close_v2(db)

/** `int sqlite3_exec(sqlite3 *, const char *sql, int (*callback)(void *, int, char **, char **), void *, char **errmsg)` */
sqlite3_exec(borrow Database db, string sql) unless SqliteError changes db:
    unsafe:
        _sqlite3_exec(db, sql)

/** `int sqlite3_initialize(void)` */
sqlite3_initialize() returns int:
    unsafe:
        return _sqlite3_initialize()

/** `int sqlite3_extended_result_codes(sqlite3 *, int onoff)` */
sqlite3_extended_result_codes(borrow Database db, int onoff) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_extended_result_codes(db, onoff)

/** `sqlite3_int64 sqlite3_last_insert_rowid(sqlite3 *)` */
sqlite3_last_insert_rowid(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_last_insert_rowid(db)

/** `void sqlite3_set_last_insert_rowid(sqlite3 *, sqlite3_int64)` */
sqlite3_set_last_insert_rowid(borrow Database db, int arg2) unless SqliteError changes db:
    unsafe:
        _sqlite3_set_last_insert_rowid(db, arg2)

/** `int sqlite3_changes(sqlite3 *)` */
sqlite3_changes(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_changes(db)

/** `sqlite3_int64 sqlite3_changes64(sqlite3 *)` */
sqlite3_changes64(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_changes64(db)

/** `int sqlite3_total_changes(sqlite3 *)` */
sqlite3_total_changes(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_total_changes(db)

/** `sqlite3_int64 sqlite3_total_changes64(sqlite3 *)` */
sqlite3_total_changes64(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_total_changes64(db)

/** `void sqlite3_interrupt(sqlite3 *)` */
sqlite3_interrupt(borrow Database db) unless SqliteError changes db:
    unsafe:
        _sqlite3_interrupt(db)

/** `int sqlite3_complete(const char *sql)` */
sqlite3_complete(string sql) returns int unless SqliteError:
    unsafe:
        return _sqlite3_complete(sql)

/** `int sqlite3_busy_timeout(sqlite3 *, int ms)` */
sqlite3_busy_timeout(borrow Database db, int ms) unless SqliteError changes db:
    unsafe:
        _sqlite3_busy_timeout(db, ms)

/** `sqlite3_int64 sqlite3_memory_used(void)` */
sqlite3_memory_used() returns int:
    unsafe:
        return _sqlite3_memory_used()

/** `sqlite3_int64 sqlite3_memory_highwater(int resetFlag)` */
sqlite3_memory_highwater(int resetFlag) returns int:
    unsafe:
        return _sqlite3_memory_highwater(resetFlag)

/** `void sqlite3_randomness(int N, void *P)` */
sqlite3_randomness(int N) returns Bytes unless SqliteError:
    unsafe:
        return _sqlite3_randomness(N)

/** `int sqlite3_open(const char *filename, sqlite3 **ppDb)` */
sqlite3_open(string filename) returns own Database unless SqliteError:
    unsafe:
        return _sqlite3_open(filename)

/** `int sqlite3_open_v2(const char *filename, sqlite3 **ppDb, int flags, const char *zVfs)` */
sqlite3_open_v2(string filename, int flags, optional string zVfs) returns own Database unless SqliteError:
    unsafe:
        return _sqlite3_open_v2(filename, flags, zVfs)

/** `const char *sqlite3_uri_parameter(sqlite3_filename z, const char *zParam)` */
sqlite3_uri_parameter(sqlite3_filename z, string zParam) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_uri_parameter(z, zParam)

/** `int sqlite3_uri_boolean(sqlite3_filename z, const char *zParam, int bDefault)` */
sqlite3_uri_boolean(sqlite3_filename z, string zParam, int bDefault) returns int unless SqliteError:
    unsafe:
        return _sqlite3_uri_boolean(z, zParam, bDefault)

/** `sqlite3_int64 sqlite3_uri_int64(sqlite3_filename, const char *, sqlite3_int64)` */
sqlite3_uri_int64(sqlite3_filename arg1, string arg2, int arg3) returns int unless SqliteError:
    unsafe:
        return _sqlite3_uri_int64(arg1, arg2, arg3)

/** `const char *sqlite3_uri_key(sqlite3_filename z, int N)` */
sqlite3_uri_key(sqlite3_filename z, int N) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_uri_key(z, N)

/** `const char *sqlite3_filename_database(sqlite3_filename)` */
sqlite3_filename_database(sqlite3_filename arg1) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_filename_database(arg1)

/** `const char *sqlite3_filename_journal(sqlite3_filename)` */
sqlite3_filename_journal(sqlite3_filename arg1) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_filename_journal(arg1)

/** `const char *sqlite3_filename_wal(sqlite3_filename)` */
sqlite3_filename_wal(sqlite3_filename arg1) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_filename_wal(arg1)

/** `sqlite3_filename sqlite3_create_filename(const char *zDatabase, const char *zJournal, const char *zWal, int nParam, const char **azParam)` */
sqlite3_create_filename(string zDatabase, string zJournal, string zWal, int nParam, List<string> azParam) returns own sqlite3_filename unless SqliteError:
    unsafe:
        return _sqlite3_create_filename(zDatabase, zJournal, zWal, nParam, azParam)

/** `void sqlite3_free_filename(sqlite3_filename)` */
sqlite3_free_filename(own sqlite3_filename arg1) unless SqliteError:
    unsafe:
        _sqlite3_free_filename(arg1)

/** `int sqlite3_errcode(sqlite3 *db)` */
sqlite3_errcode(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_errcode(db)

/** `int sqlite3_extended_errcode(sqlite3 *db)` */
sqlite3_extended_errcode(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_extended_errcode(db)

/** `const char *sqlite3_errmsg(sqlite3 *)` */
sqlite3_errmsg(Database db) returns string unless SqliteError:
    unsafe:
        return _sqlite3_errmsg(db)

/** `const char *sqlite3_errstr(int)` */
sqlite3_errstr(int arg1) returns string unless SqliteError:
    unsafe:
        return _sqlite3_errstr(arg1)

/** `int sqlite3_error_offset(sqlite3 *db)` */
sqlite3_error_offset(borrow Database db) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_error_offset(db)

/** `int sqlite3_limit(sqlite3 *, int id, int newVal)` */
sqlite3_limit(borrow Database db, int id, int newVal) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_limit(db, id, newVal)

/** `int sqlite3_prepare(sqlite3 *db, const char *zSql, int nByte, sqlite3_stmt **ppStmt, const char **pzTail)` */
sqlite3_prepare(borrow Database db, string zSql) returns own optional Statement unless SqliteError changes db:
    unsafe:
        return _sqlite3_prepare(db, zSql)

/** `int sqlite3_prepare_v2(sqlite3 *db, const char *zSql, int nByte, sqlite3_stmt **ppStmt, const char **pzTail)` */
sqlite3_prepare_v2(borrow Database db, string zSql) returns own optional Statement unless SqliteError changes db:
    unsafe:
        return _sqlite3_prepare_v2(db, zSql)

/** `int sqlite3_prepare_v3(sqlite3 *db, const char *zSql, int nByte, unsigned int prepFlags, sqlite3_stmt **ppStmt, const char **pzTail)` */
sqlite3_prepare_v3(borrow Database db, string zSql, int prepFlags) returns own optional Statement unless SqliteError changes db:
    unsafe:
        return _sqlite3_prepare_v3(db, zSql, prepFlags)

/** `const char *sqlite3_sql(sqlite3_stmt *pStmt)` */
sqlite3_sql(Statement statement) returns string unless SqliteError:
    unsafe:
        return _sqlite3_sql(statement)

/** `char *sqlite3_expanded_sql(sqlite3_stmt *pStmt)` */
sqlite3_expanded_sql(borrow Statement statement) returns string unless SqliteError changes statement:
    unsafe:
        return _sqlite3_expanded_sql(statement)

/** `int sqlite3_stmt_readonly(sqlite3_stmt *pStmt)` */
sqlite3_stmt_readonly(Statement statement) returns int unless SqliteError:
    unsafe:
        return _sqlite3_stmt_readonly(statement)

/** `int sqlite3_stmt_isexplain(sqlite3_stmt *pStmt)` */
sqlite3_stmt_isexplain(borrow Statement statement) returns int unless SqliteError changes statement:
    unsafe:
        return _sqlite3_stmt_isexplain(statement)

/** `int sqlite3_stmt_busy(sqlite3_stmt *)` */
sqlite3_stmt_busy(borrow Statement statement) returns int unless SqliteError changes statement:
    unsafe:
        return _sqlite3_stmt_busy(statement)

/** `int sqlite3_bind_blob(sqlite3_stmt *, int, const void *, int n, void (*)(void *))` */
sqlite3_bind_blob(borrow Statement statement, int index, Bytes value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_blob(statement, index, value)

/** `int sqlite3_bind_blob64(sqlite3_stmt *, int, const void *, sqlite3_uint64, void (*)(void *))` */
sqlite3_bind_blob64(borrow Statement statement, int index, Bytes value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_blob64(statement, index, value)

/** `int sqlite3_bind_double(sqlite3_stmt *, int, double)` */
sqlite3_bind_double(borrow Statement statement, int index, float value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_double(statement, index, value)

/** `int sqlite3_bind_int(sqlite3_stmt *, int, int)` */
sqlite3_bind_int(borrow Statement statement, int index, int value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_int(statement, index, value)

/** `int sqlite3_bind_int64(sqlite3_stmt *, int, sqlite3_int64)` */
sqlite3_bind_int64(borrow Statement statement, int index, int value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_int64(statement, index, value)

/** `int sqlite3_bind_null(sqlite3_stmt *, int)` */
sqlite3_bind_null(borrow Statement statement, int index) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_null(statement, index)

/** `int sqlite3_bind_text(sqlite3_stmt *, int, const char *, int, void (*)(void *))` */
sqlite3_bind_text(borrow Statement statement, int index, string value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_text(statement, index, value)

/** `int sqlite3_bind_text64(sqlite3_stmt *, int, const char *, sqlite3_uint64, void (*)(void *), unsigned char encoding)` */
sqlite3_bind_text64(borrow Statement statement, int index, string value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_text64(statement, index, value)

/** `int sqlite3_bind_value(sqlite3_stmt *, int, const sqlite3_value *)` */
sqlite3_bind_value(borrow Statement statement, int index, sqlite3_value value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_value(statement, index, value)

/** `int sqlite3_bind_zeroblob(sqlite3_stmt *, int, int n)` */
sqlite3_bind_zeroblob(borrow Statement statement, int index, int n) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_zeroblob(statement, index, n)

/** `int sqlite3_bind_zeroblob64(sqlite3_stmt *, int, sqlite3_uint64)` */
sqlite3_bind_zeroblob64(borrow Statement statement, int index, int value) unless SqliteError changes statement:
    unsafe:
        _sqlite3_bind_zeroblob64(statement, index, value)

/** `int sqlite3_bind_parameter_count(sqlite3_stmt *)` */
sqlite3_bind_parameter_count(Statement statement) returns int unless SqliteError:
    unsafe:
        return _sqlite3_bind_parameter_count(statement)

/** `const char *sqlite3_bind_parameter_name(sqlite3_stmt *, int)` */
sqlite3_bind_parameter_name(Statement statement, int arg2) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_bind_parameter_name(statement, arg2)

/** `int sqlite3_bind_parameter_index(sqlite3_stmt *, const char *zName)` */
sqlite3_bind_parameter_index(Statement statement, string zName) returns int unless SqliteError:
    unsafe:
        return _sqlite3_bind_parameter_index(statement, zName)

/** `int sqlite3_clear_bindings(sqlite3_stmt *)` */
sqlite3_clear_bindings(borrow Statement statement) returns int unless SqliteError changes statement:
    unsafe:
        return _sqlite3_clear_bindings(statement)

/** `int sqlite3_column_count(sqlite3_stmt *pStmt)` */
sqlite3_column_count(Statement statement) returns int unless SqliteError:
    unsafe:
        return _sqlite3_column_count(statement)

/** `const char *sqlite3_column_name(sqlite3_stmt *, int N)` */
sqlite3_column_name(Statement statement, int index) returns string unless SqliteError:
    unsafe:
        return _sqlite3_column_name(statement, index)

/** `const char *sqlite3_column_database_name(sqlite3_stmt *, int)` */
sqlite3_column_database_name(Statement statement, int arg2) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_column_database_name(statement, arg2)

/** `const char *sqlite3_column_table_name(sqlite3_stmt *, int)` */
sqlite3_column_table_name(Statement statement, int arg2) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_column_table_name(statement, arg2)

/** `const char *sqlite3_column_origin_name(sqlite3_stmt *, int)` */
sqlite3_column_origin_name(Statement statement, int arg2) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_column_origin_name(statement, arg2)

/** `const char *sqlite3_column_decltype(sqlite3_stmt *, int)` */
sqlite3_column_decltype(Statement statement, int arg2) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_column_decltype(statement, arg2)

/** `int sqlite3_step(sqlite3_stmt *)` */
sqlite3_step(borrow Statement statement) returns int unless SqliteError changes statement:
    unsafe:
        return _sqlite3_step(statement)

/** `int sqlite3_data_count(sqlite3_stmt *pStmt)` */
sqlite3_data_count(Statement statement) returns int unless SqliteError:
    unsafe:
        return _sqlite3_data_count(statement)

/** `const void *sqlite3_column_blob(sqlite3_stmt *, int iCol)` */
sqlite3_column_blob(Statement statement, int iCol) returns Bytes unless SqliteError:
    unsafe:
        return _sqlite3_column_blob(statement, iCol)

/** `double sqlite3_column_double(sqlite3_stmt *, int iCol)` */
sqlite3_column_double(Statement statement, int iCol) returns float unless SqliteError:
    unsafe:
        return _sqlite3_column_double(statement, iCol)

/** `int sqlite3_column_int(sqlite3_stmt *, int iCol)` */
sqlite3_column_int(Statement statement, int iCol) returns int unless SqliteError:
    unsafe:
        return _sqlite3_column_int(statement, iCol)

/** `sqlite3_int64 sqlite3_column_int64(sqlite3_stmt *, int iCol)` */
sqlite3_column_int64(Statement statement, int iCol) returns int unless SqliteError:
    unsafe:
        return _sqlite3_column_int64(statement, iCol)

/** `const unsigned char *sqlite3_column_text(sqlite3_stmt *, int iCol)` */
sqlite3_column_text(Statement statement, int iCol) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_column_text(statement, iCol)

/** `sqlite3_value *sqlite3_column_value(sqlite3_stmt *, int iCol)` */
sqlite3_column_value(Statement statement, int iCol) returns own sqlite3_value unless SqliteError:
    unsafe:
        return _sqlite3_column_value(statement, iCol)

/** `int sqlite3_column_bytes(sqlite3_stmt *, int iCol)` */
sqlite3_column_bytes(Statement statement, int iCol) returns int unless SqliteError:
    unsafe:
        return _sqlite3_column_bytes(statement, iCol)

/** `int sqlite3_column_bytes16(sqlite3_stmt *, int iCol)` */
sqlite3_column_bytes16(Statement statement, int iCol) returns int unless SqliteError:
    unsafe:
        return _sqlite3_column_bytes16(statement, iCol)

/** `int sqlite3_column_type(sqlite3_stmt *, int iCol)` */
sqlite3_column_type(Statement statement, int iCol) returns int unless SqliteError:
    unsafe:
        return _sqlite3_column_type(statement, iCol)

/** `int sqlite3_reset(sqlite3_stmt *pStmt)` */
sqlite3_reset(borrow Statement statement) unless SqliteError changes statement:
    unsafe:
        _sqlite3_reset(statement)

/** `int sqlite3_expired(sqlite3_stmt *)` */
sqlite3_expired(borrow Statement statement) returns int unless SqliteError changes statement:
    unsafe:
        return _sqlite3_expired(statement)

/** `int sqlite3_global_recover(void)` */
sqlite3_global_recover() returns int:
    unsafe:
        return _sqlite3_global_recover()

/** `void sqlite3_thread_cleanup(void)` */
sqlite3_thread_cleanup():
    unsafe:
        _sqlite3_thread_cleanup()

/** `const void *sqlite3_value_blob(sqlite3_value *)` */
sqlite3_value_blob(sqlite3_value value) returns Bytes unless SqliteError:
    unsafe:
        return _sqlite3_value_blob(value)

/** `double sqlite3_value_double(sqlite3_value *)` */
sqlite3_value_double(sqlite3_value value) returns float unless SqliteError:
    unsafe:
        return _sqlite3_value_double(value)

/** `int sqlite3_value_int(sqlite3_value *)` */
sqlite3_value_int(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_int(value)

/** `sqlite3_int64 sqlite3_value_int64(sqlite3_value *)` */
sqlite3_value_int64(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_int64(value)

/** `const unsigned char *sqlite3_value_text(sqlite3_value *)` */
sqlite3_value_text(sqlite3_value value) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_value_text(value)

/** `int sqlite3_value_bytes(sqlite3_value *)` */
sqlite3_value_bytes(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_bytes(value)

/** `int sqlite3_value_bytes16(sqlite3_value *)` */
sqlite3_value_bytes16(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_bytes16(value)

/** `int sqlite3_value_type(sqlite3_value *)` */
sqlite3_value_type(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_type(value)

/** `int sqlite3_value_numeric_type(sqlite3_value *)` */
sqlite3_value_numeric_type(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_numeric_type(value)

/** `int sqlite3_value_nochange(sqlite3_value *)` */
sqlite3_value_nochange(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_nochange(value)

/** `int sqlite3_value_frombind(sqlite3_value *)` */
sqlite3_value_frombind(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_frombind(value)

/** `int sqlite3_value_encoding(sqlite3_value *)` */
sqlite3_value_encoding(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_encoding(value)

/** `unsigned int sqlite3_value_subtype(sqlite3_value *)` */
sqlite3_value_subtype(sqlite3_value value) returns int unless SqliteError:
    unsafe:
        return _sqlite3_value_subtype(value)

/** `sqlite3_value *sqlite3_value_dup(const sqlite3_value *)` */
sqlite3_value_dup(sqlite3_value value) returns own sqlite3_value unless SqliteError:
    unsafe:
        return _sqlite3_value_dup(value)

/** `void sqlite3_value_free(sqlite3_value *)` */
sqlite3_value_free(own sqlite3_value value) unless SqliteError:
    unsafe:
        _sqlite3_value_free(value)

/** `sqlite3 *sqlite3_context_db_handle(sqlite3_context *)` */
sqlite3_context_db_handle(borrow sqlite3_context context) returns own Database unless SqliteError changes context:
    unsafe:
        return _sqlite3_context_db_handle(context)

/** `void sqlite3_result_blob(sqlite3_context *, const void *, int, void (*)(void *))` */
sqlite3_result_blob(borrow sqlite3_context context, Bytes value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_blob(context, value)

/** `void sqlite3_result_blob64(sqlite3_context *, const void *, sqlite3_uint64, void (*)(void *))` */
sqlite3_result_blob64(borrow sqlite3_context context, Bytes value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_blob64(context, value)

/** `void sqlite3_result_double(sqlite3_context *, double)` */
sqlite3_result_double(borrow sqlite3_context context, float value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_double(context, value)

/** `void sqlite3_result_error(sqlite3_context *, const char *, int)` */
sqlite3_result_error(borrow sqlite3_context context, string value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_error(context, value)

/** `void sqlite3_result_error_toobig(sqlite3_context *)` */
sqlite3_result_error_toobig(borrow sqlite3_context context) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_error_toobig(context)

/** `void sqlite3_result_error_nomem(sqlite3_context *)` */
sqlite3_result_error_nomem(borrow sqlite3_context context) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_error_nomem(context)

/** `void sqlite3_result_error_code(sqlite3_context *, int)` */
sqlite3_result_error_code(borrow sqlite3_context context, int value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_error_code(context, value)

/** `void sqlite3_result_int(sqlite3_context *, int)` */
sqlite3_result_int(borrow sqlite3_context context, int value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_int(context, value)

/** `void sqlite3_result_int64(sqlite3_context *, sqlite3_int64)` */
sqlite3_result_int64(borrow sqlite3_context context, int value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_int64(context, value)

/** `void sqlite3_result_null(sqlite3_context *)` */
sqlite3_result_null(borrow sqlite3_context context) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_null(context)

/** `void sqlite3_result_text(sqlite3_context *, const char *, int, void (*)(void *))` */
sqlite3_result_text(borrow sqlite3_context context, string value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_text(context, value)

/** `void sqlite3_result_text64(sqlite3_context *, const char *, sqlite3_uint64, void (*)(void *), unsigned char encoding)` */
sqlite3_result_text64(borrow sqlite3_context context, string value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_text64(context, value)

/** `void sqlite3_result_value(sqlite3_context *, sqlite3_value *)` */
sqlite3_result_value(borrow sqlite3_context context, borrow sqlite3_value value) unless SqliteError changes context and value:
    unsafe:
        _sqlite3_result_value(context, value)

/** `void sqlite3_result_zeroblob(sqlite3_context *, int n)` */
sqlite3_result_zeroblob(borrow sqlite3_context context, int n) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_zeroblob(context, n)

/** `int sqlite3_result_zeroblob64(sqlite3_context *, sqlite3_uint64 n)` */
sqlite3_result_zeroblob64(borrow sqlite3_context context, int n) returns int unless SqliteError changes context:
    unsafe:
        return _sqlite3_result_zeroblob64(context, n)

/** `void sqlite3_result_subtype(sqlite3_context *, unsigned int)` */
sqlite3_result_subtype(borrow sqlite3_context context, int value) unless SqliteError changes context:
    unsafe:
        _sqlite3_result_subtype(context, value)

/** `int sqlite3_create_collation(sqlite3 *, const char *zName, int eTextRep, void *pArg, int (*xCompare)(void *, int, const void *, int, const void *))` */
sqlite3_create_collation(borrow Database db, string zName, own sql_comparison xCompare) unless SqliteError changes db:
    unsafe:
        _sqlite3_create_collation(db, zName, xCompare)

/** `int sqlite3_sleep(int)` */
sqlite3_sleep(int arg1) returns int:
    unsafe:
        return _sqlite3_sleep(arg1)

/** `int sqlite3_get_autocommit(sqlite3 *)` */
sqlite3_get_autocommit(Database db) returns int unless SqliteError:
    unsafe:
        return _sqlite3_get_autocommit(db)

/** `sqlite3 *sqlite3_db_handle(sqlite3_stmt *)` */
sqlite3_db_handle(Statement statement) returns own Database unless SqliteError:
    unsafe:
        return _sqlite3_db_handle(statement)

/** `const char *sqlite3_db_name(sqlite3 *db, int N)` */
sqlite3_db_name(borrow Database db, int N) returns optional string unless SqliteError changes db:
    unsafe:
        return _sqlite3_db_name(db, N)

/** `sqlite3_filename sqlite3_db_filename(sqlite3 *db, const char *zDbName)` */
sqlite3_db_filename(borrow Database db, string zDbName) returns optional string unless SqliteError changes db:
    unsafe:
        return _sqlite3_db_filename(db, zDbName)

/** `int sqlite3_db_readonly(sqlite3 *db, const char *zDbName)` */
sqlite3_db_readonly(borrow Database db, string zDbName) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_db_readonly(db, zDbName)

/** `int sqlite3_txn_state(sqlite3 *, const char *zSchema)` */
sqlite3_txn_state(borrow Database db, string zSchema) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_txn_state(db, zSchema)

/** `int sqlite3_enable_shared_cache(int)` */
sqlite3_enable_shared_cache(int arg1) returns int:
    unsafe:
        return _sqlite3_enable_shared_cache(arg1)

/** `int sqlite3_release_memory(int)` */
sqlite3_release_memory(int arg1) returns int:
    unsafe:
        return _sqlite3_release_memory(arg1)

/** `int sqlite3_db_release_memory(sqlite3 *)` */
sqlite3_db_release_memory(borrow Database db) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_db_release_memory(db)

/** `sqlite3_int64 sqlite3_soft_heap_limit64(sqlite3_int64 N)` */
sqlite3_soft_heap_limit64(int N) returns int:
    unsafe:
        return _sqlite3_soft_heap_limit64(N)

/** `sqlite3_int64 sqlite3_hard_heap_limit64(sqlite3_int64 N)` */
sqlite3_hard_heap_limit64(int N) returns int:
    unsafe:
        return _sqlite3_hard_heap_limit64(N)

/** `void sqlite3_soft_heap_limit(int N)` */
sqlite3_soft_heap_limit(int N):
    unsafe:
        _sqlite3_soft_heap_limit(N)

/** `int sqlite3_table_column_metadata(sqlite3 *db, const char *zDbName, const char *zTableName, const char *zColumnName, const char **pzDataType, const char **pzCollSeq, int *pNotNull, int *pPrimaryKey, int *pAutoinc)` */
sqlite3_table_column_metadata(borrow Database db, optional string zDbName, string zTableName, string zColumnName) returns sqlite3_table_column_metadata_result unless SqliteError changes db:
    unsafe:
        return _sqlite3_table_column_metadata(db, zDbName, zTableName, zColumnName)

/** `void sqlite3_reset_auto_extension(void)` */
sqlite3_reset_auto_extension():
    unsafe:
        _sqlite3_reset_auto_extension()

/** `int sqlite3_overload_function(sqlite3 *, const char *zFuncName, int nArg)` */
sqlite3_overload_function(borrow Database db, string zFuncName, int nArg) unless SqliteError changes db:
    unsafe:
        _sqlite3_overload_function(db, zFuncName, nArg)

/** `int sqlite3_blob_open(sqlite3 *, const char *zDb, const char *zTable, const char *zColumn, sqlite3_int64 iRow, int flags, sqlite3_blob **ppBlob)` */
sqlite3_blob_open(borrow Database db, string zDb, string zTable, string zColumn, int iRow, int flags) returns own sqlite3_blob unless SqliteError changes db:
    unsafe:
        return _sqlite3_blob_open(db, zDb, zTable, zColumn, iRow, flags)

/** `int sqlite3_blob_reopen(sqlite3_blob *, sqlite3_int64)` */
sqlite3_blob_reopen(borrow sqlite3_blob blob, int arg2) unless SqliteError changes blob:
    unsafe:
        _sqlite3_blob_reopen(blob, arg2)

/** `int sqlite3_blob_close(sqlite3_blob *)` */
sqlite3_blob_close(own sqlite3_blob blob) unless SqliteError:
    unsafe:
        _sqlite3_blob_close(blob)

/** `int sqlite3_blob_bytes(sqlite3_blob *)` */
sqlite3_blob_bytes(borrow sqlite3_blob arg1) returns int unless SqliteError changes arg1:
    unsafe:
        return _sqlite3_blob_bytes(arg1)

/** `int sqlite3_blob_read(sqlite3_blob *, void *Z, int N, int iOffset)` */
sqlite3_blob_read(borrow sqlite3_blob blob, int N, int iOffset) returns Bytes unless SqliteError changes blob:
    unsafe:
        return _sqlite3_blob_read(blob, N, iOffset)

/** `int sqlite3_blob_write(sqlite3_blob *, const void *z, int n, int iOffset)` */
sqlite3_blob_write(borrow sqlite3_blob blob, Bytes z, int iOffset) unless SqliteError changes blob:
    unsafe:
        _sqlite3_blob_write(blob, z, iOffset)

/** `int sqlite3_keyword_count(void)` */
sqlite3_keyword_count() returns int:
    unsafe:
        return _sqlite3_keyword_count()

/** `int sqlite3_keyword_name(int, const char **, int *)` */
sqlite3_keyword_name(int arg1) returns string unless SqliteError:
    unsafe:
        return _sqlite3_keyword_name(arg1)

/** `int sqlite3_keyword_check(const char *, int)` */
sqlite3_keyword_check(string arg1) returns int unless SqliteError:
    unsafe:
        return _sqlite3_keyword_check(arg1)

/** `sqlite3_str *sqlite3_str_new(sqlite3 *)` */
sqlite3_str_new(borrow Database db) returns own sqlite3_str unless SqliteError changes db:
    unsafe:
        return _sqlite3_str_new(db)

/** `char *sqlite3_str_finish(sqlite3_str *)` */
sqlite3_str_finish(own sqlite3_str arg1) returns optional string unless SqliteError:
    unsafe:
        return _sqlite3_str_finish(arg1)

/** `void sqlite3_str_append(sqlite3_str *, const char *zIn, int N)` */
sqlite3_str_append(borrow sqlite3_str arg1, string zIn) unless SqliteError changes arg1:
    unsafe:
        _sqlite3_str_append(arg1, zIn)

/** `void sqlite3_str_appendall(sqlite3_str *, const char *zIn)` */
sqlite3_str_appendall(borrow sqlite3_str arg1, string zIn) unless SqliteError changes arg1:
    unsafe:
        _sqlite3_str_appendall(arg1, zIn)

/** `void sqlite3_str_appendchar(sqlite3_str *, int N, char C)` */
sqlite3_str_appendchar(borrow sqlite3_str arg1, int N, int C_) unless SqliteError changes arg1:
    unsafe:
        _sqlite3_str_appendchar(arg1, N, C_)

/** `void sqlite3_str_reset(sqlite3_str *)` */
sqlite3_str_reset(borrow sqlite3_str arg1) unless SqliteError changes arg1:
    unsafe:
        _sqlite3_str_reset(arg1)

/** `int sqlite3_str_errcode(sqlite3_str *)` */
sqlite3_str_errcode(borrow sqlite3_str arg1) returns int unless SqliteError changes arg1:
    unsafe:
        return _sqlite3_str_errcode(arg1)

/** `int sqlite3_str_length(sqlite3_str *)` */
sqlite3_str_length(borrow sqlite3_str arg1) returns int unless SqliteError changes arg1:
    unsafe:
        return _sqlite3_str_length(arg1)

/** `char *sqlite3_str_value(sqlite3_str *)` */
sqlite3_str_value(borrow sqlite3_str arg1) returns string unless SqliteError changes arg1:
    unsafe:
        return _sqlite3_str_value(arg1)

/** `int sqlite3_status(int op, int *pCurrent, int *pHighwater, int resetFlag)` */
sqlite3_status(int op, int resetFlag) returns sqlite3_status_result unless SqliteError:
    unsafe:
        return _sqlite3_status(op, resetFlag)

/** `int sqlite3_status64(int op, sqlite3_int64 *pCurrent, sqlite3_int64 *pHighwater, int resetFlag)` */
sqlite3_status64(int op, int resetFlag) returns sqlite3_status64_result unless SqliteError:
    unsafe:
        return _sqlite3_status64(op, resetFlag)

/** `int sqlite3_db_status(sqlite3 *, int op, int *pCur, int *pHiwtr, int resetFlg)` */
sqlite3_db_status(borrow Database db, int op, int resetFlg) returns sqlite3_db_status_result unless SqliteError changes db:
    unsafe:
        return _sqlite3_db_status(db, op, resetFlg)

/** `int sqlite3_stmt_status(sqlite3_stmt *, int op, int resetFlg)` */
sqlite3_stmt_status(borrow Statement statement, int op, int resetFlg) returns int unless SqliteError changes statement:
    unsafe:
        return _sqlite3_stmt_status(statement, op, resetFlg)

/** `sqlite3_backup *sqlite3_backup_init(sqlite3 *pDest, const char *zDestName, sqlite3 *pSource, const char *zSourceName)` */
sqlite3_backup_init(borrow Database pDest, string zDestName, borrow Database pSource, string zSourceName) returns own sqlite3_backup unless SqliteError changes pDest and pSource:
    unsafe:
        return _sqlite3_backup_init(pDest, zDestName, pSource, zSourceName)

/** `int sqlite3_backup_step(sqlite3_backup *p, int nPage)` */
sqlite3_backup_step(borrow sqlite3_backup p, int nPage) returns int unless SqliteError changes p:
    unsafe:
        return _sqlite3_backup_step(p, nPage)

/** `int sqlite3_backup_finish(sqlite3_backup *p)` */
sqlite3_backup_finish(own sqlite3_backup p) unless SqliteError:
    unsafe:
        _sqlite3_backup_finish(p)

/** `int sqlite3_backup_remaining(sqlite3_backup *p)` */
sqlite3_backup_remaining(borrow sqlite3_backup p) returns int unless SqliteError changes p:
    unsafe:
        return _sqlite3_backup_remaining(p)

/** `int sqlite3_backup_pagecount(sqlite3_backup *p)` */
sqlite3_backup_pagecount(borrow sqlite3_backup p) returns int unless SqliteError changes p:
    unsafe:
        return _sqlite3_backup_pagecount(p)

/** `int sqlite3_stricmp(const char *, const char *)` */
sqlite3_stricmp(string arg1, string arg2) returns int unless SqliteError:
    unsafe:
        return _sqlite3_stricmp(arg1, arg2)

/** `int sqlite3_strnicmp(const char *, const char *, int)` */
sqlite3_strnicmp(string arg1, string arg2, int arg3) returns int unless SqliteError:
    unsafe:
        return _sqlite3_strnicmp(arg1, arg2, arg3)

/** `int sqlite3_strglob(const char *zGlob, const char *zStr)` */
sqlite3_strglob(string zGlob, string zStr) returns int unless SqliteError:
    unsafe:
        return _sqlite3_strglob(zGlob, zStr)

/** `int sqlite3_strlike(const char *zGlob, const char *zStr, unsigned int cEsc)` */
sqlite3_strlike(string zGlob, string zStr, int cEsc) returns int unless SqliteError:
    unsafe:
        return _sqlite3_strlike(zGlob, zStr, cEsc)

/** `int sqlite3_wal_autocheckpoint(sqlite3 *db, int N)` */
sqlite3_wal_autocheckpoint(borrow Database db, int N) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_wal_autocheckpoint(db, N)

/** `int sqlite3_wal_checkpoint(sqlite3 *db, const char *zDb)` */
sqlite3_wal_checkpoint(borrow Database db, optional string zDb) unless SqliteError changes db:
    unsafe:
        _sqlite3_wal_checkpoint(db, zDb)

/** `int sqlite3_wal_checkpoint_v2(sqlite3 *db, const char *zDb, int eMode, int *pnLog, int *pnCkpt)` */
sqlite3_wal_checkpoint_v2(borrow Database db, optional string zDb, int eMode) returns sqlite3_wal_checkpoint_v2_result unless SqliteError changes db:
    unsafe:
        return _sqlite3_wal_checkpoint_v2(db, zDb, eMode)

/** `int sqlite3_db_cacheflush(sqlite3 *)` */
sqlite3_db_cacheflush(borrow Database db) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_db_cacheflush(db)

/** `int sqlite3_system_errno(sqlite3 *)` */
sqlite3_system_errno(borrow Database db) returns int unless SqliteError changes db:
    unsafe:
        return _sqlite3_system_errno(db)

/** `unsigned char *sqlite3_serialize(sqlite3 *db, const char *zSchema, sqlite3_int64 *piSize, unsigned int mFlags)` */
sqlite3_serialize(borrow Database db, string zSchema) returns Bytes unless SqliteError changes db:
    unsafe:
        return _sqlite3_serialize(db, zSchema)

/** `int sqlite3_deserialize(sqlite3 *db, const char *zSchema, unsigned char *pData, sqlite3_int64 szDb, sqlite3_int64 szBuf, unsigned int mFlags)` */
sqlite3_deserialize(borrow Database db, string zSchema, Bytes pData) unless SqliteError changes db:
    unsafe:
        _sqlite3_deserialize(db, zSchema, pData)

/** `bool transaction_is_held(sqlite3 *db)` */
transaction_is_held(borrow Database db) returns bool unless SqliteError changes db:
    unsafe:
        return _transaction_is_held(db)

/** `transaction *transaction_hold(sqlite3 *db)` */
transaction_hold(borrow Database db) returns own Transaction unless SqliteError changes db:
    unsafe:
        return _transaction_hold(db)

/** `sqlite3 *transaction_let_commit(transaction *held)` */
transaction_let_commit(borrow Transaction transaction) returns own Database unless SqliteError changes transaction:
    unsafe:
        return _transaction_let_commit(transaction)

/** `void transaction_end(transaction *held)` */
transaction_end(own Transaction held) unless SqliteError:
    unsafe:
        _transaction_end(held)

/** `int prepare_one(sqlite3 *db, const char *sql, sqlite3_stmt **statement)` */
prepare_one(borrow Database db, string sql) returns own Statement unless SqliteError changes db:
    unsafe:
        return _prepare_one(db, sql)

/** `bool rows_are_saved(sqlite3_stmt *statement)` */
rows_are_saved(Statement statement) returns bool unless SqliteError:
    unsafe:
        return _rows_are_saved(statement)

/** `void rows_forget(sqlite3_stmt *statement)` */
rows_forget(borrow Statement statement) unless SqliteError changes statement:
    unsafe:
        _rows_forget(statement)

/** `bool rows_save(sqlite3_stmt *statement)` */
rows_save(borrow Statement statement) unless SqliteError changes statement:
    unsafe:
        _rows_save(statement)

/** `bool rows_advance(sqlite3_stmt *statement)` */
rows_advance(borrow Statement statement) returns bool unless SqliteError changes statement:
    unsafe:
        return _rows_advance(statement)

/** `int statement_end(sqlite3_stmt *statement)` */
sqlite3_finalize(own Statement statement) returns int unless SqliteError:
    unsafe:
        return _sqlite3_finalize(statement)

/** `int row_width(sqlite3_stmt *statement)` */
row_width(Statement statement) returns int unless SqliteError:
    unsafe:
        return _row_width(statement)

/** `int row_type(sqlite3_stmt *statement, int index)` */
row_type(Statement statement, int index) returns int unless SqliteError:
    unsafe:
        return _row_type(statement, index)

/** `sqlite3_int64 row_int(sqlite3_stmt *statement, int index)` */
row_int(Statement statement, int index) returns int unless SqliteError:
    unsafe:
        return _row_int(statement, index)

/** `double row_float(sqlite3_stmt *statement, int index)` */
row_float(Statement statement, int index) returns float unless SqliteError:
    unsafe:
        return _row_float(statement, index)

/** `const void *row_bytes(sqlite3_stmt *statement, int index)` */
row_bytes(Statement statement, int index) returns Bytes unless SqliteError:
    unsafe:
        return _row_bytes(statement, index)

/** `int function_create(sqlite3 *db, const char *name, int count, sql_function body, void *user)` */
function_create(borrow Database db, string name, int count, own sql_function body) unless SqliteError changes db:
    unsafe:
        _function_create(db, name, count, body)

/** `int call_count(const sql_call *running)` */
call_count(sql_call running) returns int unless SqliteError:
    unsafe:
        return _call_count(running)

/** `sqlite3_value *call_value(const sql_call *running, int index)` */
call_value(sql_call running, int index) returns own sqlite3_value unless SqliteError:
    unsafe:
        return _call_value(running, index)

/** `sqlite3_context *call_context(const sql_call *running)` */
call_context(sql_call running) returns own sqlite3_context unless SqliteError:
    unsafe:
        return _call_context(running)

/** `void string_discard(sqlite3_str *builder)` */
string_discard(own sqlite3_str builder) unless SqliteError:
    unsafe:
        _string_discard(builder)

/** `SQLITE_VERSION` */
SQLITE_VERSION() returns string:
    return "3.40.1"

/** `SQLITE_VERSION_NUMBER` */
SQLITE_VERSION_NUMBER() returns int:
    return 3040001

/** `SQLITE_SOURCE_ID` */
SQLITE_SOURCE_ID() returns string:
    return "2022-12-28 14:03:47 df5c253c0b3dd24916e4ec7cf77d3db5294cc9fd45ae7b9c5e82ad8197f3alt1"

/** `SQLITE_OK` */
SQLITE_OK() returns int:
    return 0

/** `SQLITE_ERROR` */
SQLITE_ERROR() returns int:
    return 1

/** `SQLITE_INTERNAL` */
SQLITE_INTERNAL() returns int:
    return 2

/** `SQLITE_PERM` */
SQLITE_PERM() returns int:
    return 3

/** `SQLITE_ABORT` */
SQLITE_ABORT() returns int:
    return 4

/** `SQLITE_BUSY` */
SQLITE_BUSY() returns int:
    return 5

/** `SQLITE_LOCKED` */
SQLITE_LOCKED() returns int:
    return 6

/** `SQLITE_NOMEM` */
SQLITE_NOMEM() returns int:
    return 7

/** `SQLITE_READONLY` */
SQLITE_READONLY() returns int:
    return 8

/** `SQLITE_INTERRUPT` */
SQLITE_INTERRUPT() returns int:
    return 9

/** `SQLITE_IOERR` */
SQLITE_IOERR() returns int:
    return 10

/** `SQLITE_CORRUPT` */
SQLITE_CORRUPT() returns int:
    return 11

/** `SQLITE_NOTFOUND` */
SQLITE_NOTFOUND() returns int:
    return 12

/** `SQLITE_FULL` */
SQLITE_FULL() returns int:
    return 13

/** `SQLITE_CANTOPEN` */
SQLITE_CANTOPEN() returns int:
    return 14

/** `SQLITE_PROTOCOL` */
SQLITE_PROTOCOL() returns int:
    return 15

/** `SQLITE_EMPTY` */
SQLITE_EMPTY() returns int:
    return 16

/** `SQLITE_SCHEMA` */
SQLITE_SCHEMA() returns int:
    return 17

/** `SQLITE_TOOBIG` */
SQLITE_TOOBIG() returns int:
    return 18

/** `SQLITE_CONSTRAINT` */
SQLITE_CONSTRAINT() returns int:
    return 19

/** `SQLITE_MISMATCH` */
SQLITE_MISMATCH() returns int:
    return 20

/** `SQLITE_MISUSE` */
SQLITE_MISUSE() returns int:
    return 21

/** `SQLITE_NOLFS` */
SQLITE_NOLFS() returns int:
    return 22

/** `SQLITE_AUTH` */
SQLITE_AUTH() returns int:
    return 23

/** `SQLITE_FORMAT` */
SQLITE_FORMAT() returns int:
    return 24

/** `SQLITE_RANGE` */
SQLITE_RANGE() returns int:
    return 25

/** `SQLITE_NOTADB` */
SQLITE_NOTADB() returns int:
    return 26

/** `SQLITE_NOTICE` */
SQLITE_NOTICE() returns int:
    return 27

/** `SQLITE_WARNING` */
SQLITE_WARNING() returns int:
    return 28

/** `SQLITE_ROW` */
SQLITE_ROW() returns int:
    return 100

/** `SQLITE_DONE` */
SQLITE_DONE() returns int:
    return 101

/** `SQLITE_ERROR_MISSING_COLLSEQ` */
SQLITE_ERROR_MISSING_COLLSEQ() returns int:
    return 257

/** `SQLITE_ERROR_RETRY` */
SQLITE_ERROR_RETRY() returns int:
    return 513

/** `SQLITE_ERROR_SNAPSHOT` */
SQLITE_ERROR_SNAPSHOT() returns int:
    return 769

/** `SQLITE_IOERR_READ` */
SQLITE_IOERR_READ() returns int:
    return 266

/** `SQLITE_IOERR_SHORT_READ` */
SQLITE_IOERR_SHORT_READ() returns int:
    return 522

/** `SQLITE_IOERR_WRITE` */
SQLITE_IOERR_WRITE() returns int:
    return 778

/** `SQLITE_IOERR_FSYNC` */
SQLITE_IOERR_FSYNC() returns int:
    return 1034

/** `SQLITE_IOERR_DIR_FSYNC` */
SQLITE_IOERR_DIR_FSYNC() returns int:
    return 1290

/** `SQLITE_IOERR_TRUNCATE` */
SQLITE_IOERR_TRUNCATE() returns int:
    return 1546

/** `SQLITE_IOERR_FSTAT` */
SQLITE_IOERR_FSTAT() returns int:
    return 1802

/** `SQLITE_IOERR_UNLOCK` */
SQLITE_IOERR_UNLOCK() returns int:
    return 2058

/** `SQLITE_IOERR_RDLOCK` */
SQLITE_IOERR_RDLOCK() returns int:
    return 2314

/** `SQLITE_IOERR_DELETE` */
SQLITE_IOERR_DELETE() returns int:
    return 2570

/** `SQLITE_IOERR_BLOCKED` */
SQLITE_IOERR_BLOCKED() returns int:
    return 2826

/** `SQLITE_IOERR_NOMEM` */
SQLITE_IOERR_NOMEM() returns int:
    return 3082

/** `SQLITE_IOERR_ACCESS` */
SQLITE_IOERR_ACCESS() returns int:
    return 3338

/** `SQLITE_IOERR_CHECKRESERVEDLOCK` */
SQLITE_IOERR_CHECKRESERVEDLOCK() returns int:
    return 3594

/** `SQLITE_IOERR_LOCK` */
SQLITE_IOERR_LOCK() returns int:
    return 3850

/** `SQLITE_IOERR_CLOSE` */
SQLITE_IOERR_CLOSE() returns int:
    return 4106

/** `SQLITE_IOERR_DIR_CLOSE` */
SQLITE_IOERR_DIR_CLOSE() returns int:
    return 4362

/** `SQLITE_IOERR_SHMOPEN` */
SQLITE_IOERR_SHMOPEN() returns int:
    return 4618

/** `SQLITE_IOERR_SHMSIZE` */
SQLITE_IOERR_SHMSIZE() returns int:
    return 4874

/** `SQLITE_IOERR_SHMLOCK` */
SQLITE_IOERR_SHMLOCK() returns int:
    return 5130

/** `SQLITE_IOERR_SHMMAP` */
SQLITE_IOERR_SHMMAP() returns int:
    return 5386

/** `SQLITE_IOERR_SEEK` */
SQLITE_IOERR_SEEK() returns int:
    return 5642

/** `SQLITE_IOERR_DELETE_NOENT` */
SQLITE_IOERR_DELETE_NOENT() returns int:
    return 5898

/** `SQLITE_IOERR_MMAP` */
SQLITE_IOERR_MMAP() returns int:
    return 6154

/** `SQLITE_IOERR_GETTEMPPATH` */
SQLITE_IOERR_GETTEMPPATH() returns int:
    return 6410

/** `SQLITE_IOERR_CONVPATH` */
SQLITE_IOERR_CONVPATH() returns int:
    return 6666

/** `SQLITE_IOERR_VNODE` */
SQLITE_IOERR_VNODE() returns int:
    return 6922

/** `SQLITE_IOERR_AUTH` */
SQLITE_IOERR_AUTH() returns int:
    return 7178

/** `SQLITE_IOERR_BEGIN_ATOMIC` */
SQLITE_IOERR_BEGIN_ATOMIC() returns int:
    return 7434

/** `SQLITE_IOERR_COMMIT_ATOMIC` */
SQLITE_IOERR_COMMIT_ATOMIC() returns int:
    return 7690

/** `SQLITE_IOERR_ROLLBACK_ATOMIC` */
SQLITE_IOERR_ROLLBACK_ATOMIC() returns int:
    return 7946

/** `SQLITE_IOERR_DATA` */
SQLITE_IOERR_DATA() returns int:
    return 8202

/** `SQLITE_IOERR_CORRUPTFS` */
SQLITE_IOERR_CORRUPTFS() returns int:
    return 8458

/** `SQLITE_LOCKED_SHAREDCACHE` */
SQLITE_LOCKED_SHAREDCACHE() returns int:
    return 262

/** `SQLITE_LOCKED_VTAB` */
SQLITE_LOCKED_VTAB() returns int:
    return 518

/** `SQLITE_BUSY_RECOVERY` */
SQLITE_BUSY_RECOVERY() returns int:
    return 261

/** `SQLITE_BUSY_SNAPSHOT` */
SQLITE_BUSY_SNAPSHOT() returns int:
    return 517

/** `SQLITE_BUSY_TIMEOUT` */
SQLITE_BUSY_TIMEOUT() returns int:
    return 773

/** `SQLITE_CANTOPEN_NOTEMPDIR` */
SQLITE_CANTOPEN_NOTEMPDIR() returns int:
    return 270

/** `SQLITE_CANTOPEN_ISDIR` */
SQLITE_CANTOPEN_ISDIR() returns int:
    return 526

/** `SQLITE_CANTOPEN_FULLPATH` */
SQLITE_CANTOPEN_FULLPATH() returns int:
    return 782

/** `SQLITE_CANTOPEN_CONVPATH` */
SQLITE_CANTOPEN_CONVPATH() returns int:
    return 1038

/** `SQLITE_CANTOPEN_DIRTYWAL` */
SQLITE_CANTOPEN_DIRTYWAL() returns int:
    return 1294

/** `SQLITE_CANTOPEN_SYMLINK` */
SQLITE_CANTOPEN_SYMLINK() returns int:
    return 1550

/** `SQLITE_CORRUPT_VTAB` */
SQLITE_CORRUPT_VTAB() returns int:
    return 267

/** `SQLITE_CORRUPT_SEQUENCE` */
SQLITE_CORRUPT_SEQUENCE() returns int:
    return 523

/** `SQLITE_CORRUPT_INDEX` */
SQLITE_CORRUPT_INDEX() returns int:
    return 779

/** `SQLITE_READONLY_RECOVERY` */
SQLITE_READONLY_RECOVERY() returns int:
    return 264

/** `SQLITE_READONLY_CANTLOCK` */
SQLITE_READONLY_CANTLOCK() returns int:
    return 520

/** `SQLITE_READONLY_ROLLBACK` */
SQLITE_READONLY_ROLLBACK() returns int:
    return 776

/** `SQLITE_READONLY_DBMOVED` */
SQLITE_READONLY_DBMOVED() returns int:
    return 1032

/** `SQLITE_READONLY_CANTINIT` */
SQLITE_READONLY_CANTINIT() returns int:
    return 1288

/** `SQLITE_READONLY_DIRECTORY` */
SQLITE_READONLY_DIRECTORY() returns int:
    return 1544

/** `SQLITE_ABORT_ROLLBACK` */
SQLITE_ABORT_ROLLBACK() returns int:
    return 516

/** `SQLITE_CONSTRAINT_CHECK` */
SQLITE_CONSTRAINT_CHECK() returns int:
    return 275

/** `SQLITE_CONSTRAINT_COMMITHOOK` */
SQLITE_CONSTRAINT_COMMITHOOK() returns int:
    return 531

/** `SQLITE_CONSTRAINT_FOREIGNKEY` */
SQLITE_CONSTRAINT_FOREIGNKEY() returns int:
    return 787

/** `SQLITE_CONSTRAINT_FUNCTION` */
SQLITE_CONSTRAINT_FUNCTION() returns int:
    return 1043

/** `SQLITE_CONSTRAINT_NOTNULL` */
SQLITE_CONSTRAINT_NOTNULL() returns int:
    return 1299

/** `SQLITE_CONSTRAINT_PRIMARYKEY` */
SQLITE_CONSTRAINT_PRIMARYKEY() returns int:
    return 1555

/** `SQLITE_CONSTRAINT_TRIGGER` */
SQLITE_CONSTRAINT_TRIGGER() returns int:
    return 1811

/** `SQLITE_CONSTRAINT_UNIQUE` */
SQLITE_CONSTRAINT_UNIQUE() returns int:
    return 2067

/** `SQLITE_CONSTRAINT_VTAB` */
SQLITE_CONSTRAINT_VTAB() returns int:
    return 2323

/** `SQLITE_CONSTRAINT_ROWID` */
SQLITE_CONSTRAINT_ROWID() returns int:
    return 2579

/** `SQLITE_CONSTRAINT_PINNED` */
SQLITE_CONSTRAINT_PINNED() returns int:
    return 2835

/** `SQLITE_CONSTRAINT_DATATYPE` */
SQLITE_CONSTRAINT_DATATYPE() returns int:
    return 3091

/** `SQLITE_NOTICE_RECOVER_WAL` */
SQLITE_NOTICE_RECOVER_WAL() returns int:
    return 283

/** `SQLITE_NOTICE_RECOVER_ROLLBACK` */
SQLITE_NOTICE_RECOVER_ROLLBACK() returns int:
    return 539

/** `SQLITE_WARNING_AUTOINDEX` */
SQLITE_WARNING_AUTOINDEX() returns int:
    return 284

/** `SQLITE_AUTH_USER` */
SQLITE_AUTH_USER() returns int:
    return 279

/** `SQLITE_OK_LOAD_PERMANENTLY` */
SQLITE_OK_LOAD_PERMANENTLY() returns int:
    return 256

/** `SQLITE_OK_SYMLINK` */
SQLITE_OK_SYMLINK() returns int:
    return 512

/** `SQLITE_OPEN_READONLY` */
SQLITE_OPEN_READONLY() returns int:
    return 1

/** `SQLITE_OPEN_READWRITE` */
SQLITE_OPEN_READWRITE() returns int:
    return 2

/** `SQLITE_OPEN_CREATE` */
SQLITE_OPEN_CREATE() returns int:
    return 4

/** `SQLITE_OPEN_DELETEONCLOSE` */
SQLITE_OPEN_DELETEONCLOSE() returns int:
    return 8

/** `SQLITE_OPEN_EXCLUSIVE` */
SQLITE_OPEN_EXCLUSIVE() returns int:
    return 16

/** `SQLITE_OPEN_AUTOPROXY` */
SQLITE_OPEN_AUTOPROXY() returns int:
    return 32

/** `SQLITE_OPEN_URI` */
SQLITE_OPEN_URI() returns int:
    return 64

/** `SQLITE_OPEN_MEMORY` */
SQLITE_OPEN_MEMORY() returns int:
    return 128

/** `SQLITE_OPEN_MAIN_DB` */
SQLITE_OPEN_MAIN_DB() returns int:
    return 256

/** `SQLITE_OPEN_TEMP_DB` */
SQLITE_OPEN_TEMP_DB() returns int:
    return 512

/** `SQLITE_OPEN_TRANSIENT_DB` */
SQLITE_OPEN_TRANSIENT_DB() returns int:
    return 1024

/** `SQLITE_OPEN_MAIN_JOURNAL` */
SQLITE_OPEN_MAIN_JOURNAL() returns int:
    return 2048

/** `SQLITE_OPEN_TEMP_JOURNAL` */
SQLITE_OPEN_TEMP_JOURNAL() returns int:
    return 4096

/** `SQLITE_OPEN_SUBJOURNAL` */
SQLITE_OPEN_SUBJOURNAL() returns int:
    return 8192

/** `SQLITE_OPEN_SUPER_JOURNAL` */
SQLITE_OPEN_SUPER_JOURNAL() returns int:
    return 16384

/** `SQLITE_OPEN_NOMUTEX` */
SQLITE_OPEN_NOMUTEX() returns int:
    return 32768

/** `SQLITE_OPEN_FULLMUTEX` */
SQLITE_OPEN_FULLMUTEX() returns int:
    return 65536

/** `SQLITE_OPEN_SHAREDCACHE` */
SQLITE_OPEN_SHAREDCACHE() returns int:
    return 131072

/** `SQLITE_OPEN_PRIVATECACHE` */
SQLITE_OPEN_PRIVATECACHE() returns int:
    return 262144

/** `SQLITE_OPEN_WAL` */
SQLITE_OPEN_WAL() returns int:
    return 524288

/** `SQLITE_OPEN_NOFOLLOW` */
SQLITE_OPEN_NOFOLLOW() returns int:
    return 16777216

/** `SQLITE_OPEN_EXRESCODE` */
SQLITE_OPEN_EXRESCODE() returns int:
    return 33554432

/** `SQLITE_OPEN_MASTER_JOURNAL` */
SQLITE_OPEN_MASTER_JOURNAL() returns int:
    return 16384

/** `SQLITE_IOCAP_ATOMIC` */
SQLITE_IOCAP_ATOMIC() returns int:
    return 1

/** `SQLITE_IOCAP_ATOMIC512` */
SQLITE_IOCAP_ATOMIC512() returns int:
    return 2

/** `SQLITE_IOCAP_ATOMIC1K` */
SQLITE_IOCAP_ATOMIC1K() returns int:
    return 4

/** `SQLITE_IOCAP_ATOMIC2K` */
SQLITE_IOCAP_ATOMIC2K() returns int:
    return 8

/** `SQLITE_IOCAP_ATOMIC4K` */
SQLITE_IOCAP_ATOMIC4K() returns int:
    return 16

/** `SQLITE_IOCAP_ATOMIC8K` */
SQLITE_IOCAP_ATOMIC8K() returns int:
    return 32

/** `SQLITE_IOCAP_ATOMIC16K` */
SQLITE_IOCAP_ATOMIC16K() returns int:
    return 64

/** `SQLITE_IOCAP_ATOMIC32K` */
SQLITE_IOCAP_ATOMIC32K() returns int:
    return 128

/** `SQLITE_IOCAP_ATOMIC64K` */
SQLITE_IOCAP_ATOMIC64K() returns int:
    return 256

/** `SQLITE_IOCAP_SAFE_APPEND` */
SQLITE_IOCAP_SAFE_APPEND() returns int:
    return 512

/** `SQLITE_IOCAP_SEQUENTIAL` */
SQLITE_IOCAP_SEQUENTIAL() returns int:
    return 1024

/** `SQLITE_IOCAP_UNDELETABLE_WHEN_OPEN` */
SQLITE_IOCAP_UNDELETABLE_WHEN_OPEN() returns int:
    return 2048

/** `SQLITE_IOCAP_POWERSAFE_OVERWRITE` */
SQLITE_IOCAP_POWERSAFE_OVERWRITE() returns int:
    return 4096

/** `SQLITE_IOCAP_IMMUTABLE` */
SQLITE_IOCAP_IMMUTABLE() returns int:
    return 8192

/** `SQLITE_IOCAP_BATCH_ATOMIC` */
SQLITE_IOCAP_BATCH_ATOMIC() returns int:
    return 16384

/** `SQLITE_LOCK_NONE` */
SQLITE_LOCK_NONE() returns int:
    return 0

/** `SQLITE_LOCK_SHARED` */
SQLITE_LOCK_SHARED() returns int:
    return 1

/** `SQLITE_LOCK_RESERVED` */
SQLITE_LOCK_RESERVED() returns int:
    return 2

/** `SQLITE_LOCK_PENDING` */
SQLITE_LOCK_PENDING() returns int:
    return 3

/** `SQLITE_LOCK_EXCLUSIVE` */
SQLITE_LOCK_EXCLUSIVE() returns int:
    return 4

/** `SQLITE_SYNC_NORMAL` */
SQLITE_SYNC_NORMAL() returns int:
    return 2

/** `SQLITE_SYNC_FULL` */
SQLITE_SYNC_FULL() returns int:
    return 3

/** `SQLITE_SYNC_DATAONLY` */
SQLITE_SYNC_DATAONLY() returns int:
    return 16

/** `SQLITE_FCNTL_LOCKSTATE` */
SQLITE_FCNTL_LOCKSTATE() returns int:
    return 1

/** `SQLITE_FCNTL_GET_LOCKPROXYFILE` */
SQLITE_FCNTL_GET_LOCKPROXYFILE() returns int:
    return 2

/** `SQLITE_FCNTL_SET_LOCKPROXYFILE` */
SQLITE_FCNTL_SET_LOCKPROXYFILE() returns int:
    return 3

/** `SQLITE_FCNTL_LAST_ERRNO` */
SQLITE_FCNTL_LAST_ERRNO() returns int:
    return 4

/** `SQLITE_FCNTL_SIZE_HINT` */
SQLITE_FCNTL_SIZE_HINT() returns int:
    return 5

/** `SQLITE_FCNTL_CHUNK_SIZE` */
SQLITE_FCNTL_CHUNK_SIZE() returns int:
    return 6

/** `SQLITE_FCNTL_FILE_POINTER` */
SQLITE_FCNTL_FILE_POINTER() returns int:
    return 7

/** `SQLITE_FCNTL_SYNC_OMITTED` */
SQLITE_FCNTL_SYNC_OMITTED() returns int:
    return 8

/** `SQLITE_FCNTL_WIN32_AV_RETRY` */
SQLITE_FCNTL_WIN32_AV_RETRY() returns int:
    return 9

/** `SQLITE_FCNTL_PERSIST_WAL` */
SQLITE_FCNTL_PERSIST_WAL() returns int:
    return 10

/** `SQLITE_FCNTL_OVERWRITE` */
SQLITE_FCNTL_OVERWRITE() returns int:
    return 11

/** `SQLITE_FCNTL_VFSNAME` */
SQLITE_FCNTL_VFSNAME() returns int:
    return 12

/** `SQLITE_FCNTL_POWERSAFE_OVERWRITE` */
SQLITE_FCNTL_POWERSAFE_OVERWRITE() returns int:
    return 13

/** `SQLITE_FCNTL_PRAGMA` */
SQLITE_FCNTL_PRAGMA() returns int:
    return 14

/** `SQLITE_FCNTL_BUSYHANDLER` */
SQLITE_FCNTL_BUSYHANDLER() returns int:
    return 15

/** `SQLITE_FCNTL_TEMPFILENAME` */
SQLITE_FCNTL_TEMPFILENAME() returns int:
    return 16

/** `SQLITE_FCNTL_MMAP_SIZE` */
SQLITE_FCNTL_MMAP_SIZE() returns int:
    return 18

/** `SQLITE_FCNTL_TRACE` */
SQLITE_FCNTL_TRACE() returns int:
    return 19

/** `SQLITE_FCNTL_HAS_MOVED` */
SQLITE_FCNTL_HAS_MOVED() returns int:
    return 20

/** `SQLITE_FCNTL_SYNC` */
SQLITE_FCNTL_SYNC() returns int:
    return 21

/** `SQLITE_FCNTL_COMMIT_PHASETWO` */
SQLITE_FCNTL_COMMIT_PHASETWO() returns int:
    return 22

/** `SQLITE_FCNTL_WIN32_SET_HANDLE` */
SQLITE_FCNTL_WIN32_SET_HANDLE() returns int:
    return 23

/** `SQLITE_FCNTL_WAL_BLOCK` */
SQLITE_FCNTL_WAL_BLOCK() returns int:
    return 24

/** `SQLITE_FCNTL_ZIPVFS` */
SQLITE_FCNTL_ZIPVFS() returns int:
    return 25

/** `SQLITE_FCNTL_RBU` */
SQLITE_FCNTL_RBU() returns int:
    return 26

/** `SQLITE_FCNTL_VFS_POINTER` */
SQLITE_FCNTL_VFS_POINTER() returns int:
    return 27

/** `SQLITE_FCNTL_JOURNAL_POINTER` */
SQLITE_FCNTL_JOURNAL_POINTER() returns int:
    return 28

/** `SQLITE_FCNTL_WIN32_GET_HANDLE` */
SQLITE_FCNTL_WIN32_GET_HANDLE() returns int:
    return 29

/** `SQLITE_FCNTL_PDB` */
SQLITE_FCNTL_PDB() returns int:
    return 30

/** `SQLITE_FCNTL_BEGIN_ATOMIC_WRITE` */
SQLITE_FCNTL_BEGIN_ATOMIC_WRITE() returns int:
    return 31

/** `SQLITE_FCNTL_COMMIT_ATOMIC_WRITE` */
SQLITE_FCNTL_COMMIT_ATOMIC_WRITE() returns int:
    return 32

/** `SQLITE_FCNTL_ROLLBACK_ATOMIC_WRITE` */
SQLITE_FCNTL_ROLLBACK_ATOMIC_WRITE() returns int:
    return 33

/** `SQLITE_FCNTL_LOCK_TIMEOUT` */
SQLITE_FCNTL_LOCK_TIMEOUT() returns int:
    return 34

/** `SQLITE_FCNTL_DATA_VERSION` */
SQLITE_FCNTL_DATA_VERSION() returns int:
    return 35

/** `SQLITE_FCNTL_SIZE_LIMIT` */
SQLITE_FCNTL_SIZE_LIMIT() returns int:
    return 36

/** `SQLITE_FCNTL_CKPT_DONE` */
SQLITE_FCNTL_CKPT_DONE() returns int:
    return 37

/** `SQLITE_FCNTL_RESERVE_BYTES` */
SQLITE_FCNTL_RESERVE_BYTES() returns int:
    return 38

/** `SQLITE_FCNTL_CKPT_START` */
SQLITE_FCNTL_CKPT_START() returns int:
    return 39

/** `SQLITE_FCNTL_EXTERNAL_READER` */
SQLITE_FCNTL_EXTERNAL_READER() returns int:
    return 40

/** `SQLITE_FCNTL_CKSM_FILE` */
SQLITE_FCNTL_CKSM_FILE() returns int:
    return 41

/** `SQLITE_FCNTL_RESET_CACHE` */
SQLITE_FCNTL_RESET_CACHE() returns int:
    return 42

/** `SQLITE_GET_LOCKPROXYFILE` */
SQLITE_GET_LOCKPROXYFILE() returns int:
    return 2

/** `SQLITE_SET_LOCKPROXYFILE` */
SQLITE_SET_LOCKPROXYFILE() returns int:
    return 3

/** `SQLITE_LAST_ERRNO` */
SQLITE_LAST_ERRNO() returns int:
    return 4

/** `SQLITE_ACCESS_EXISTS` */
SQLITE_ACCESS_EXISTS() returns int:
    return 0

/** `SQLITE_ACCESS_READWRITE` */
SQLITE_ACCESS_READWRITE() returns int:
    return 1

/** `SQLITE_ACCESS_READ` */
SQLITE_ACCESS_READ() returns int:
    return 2

/** `SQLITE_SHM_UNLOCK` */
SQLITE_SHM_UNLOCK() returns int:
    return 1

/** `SQLITE_SHM_LOCK` */
SQLITE_SHM_LOCK() returns int:
    return 2

/** `SQLITE_SHM_SHARED` */
SQLITE_SHM_SHARED() returns int:
    return 4

/** `SQLITE_SHM_EXCLUSIVE` */
SQLITE_SHM_EXCLUSIVE() returns int:
    return 8

/** `SQLITE_SHM_NLOCK` */
SQLITE_SHM_NLOCK() returns int:
    return 8

/** `SQLITE_CONFIG_SINGLETHREAD` */
SQLITE_CONFIG_SINGLETHREAD() returns int:
    return 1

/** `SQLITE_CONFIG_MULTITHREAD` */
SQLITE_CONFIG_MULTITHREAD() returns int:
    return 2

/** `SQLITE_CONFIG_SERIALIZED` */
SQLITE_CONFIG_SERIALIZED() returns int:
    return 3

/** `SQLITE_CONFIG_MALLOC` */
SQLITE_CONFIG_MALLOC() returns int:
    return 4

/** `SQLITE_CONFIG_GETMALLOC` */
SQLITE_CONFIG_GETMALLOC() returns int:
    return 5

/** `SQLITE_CONFIG_SCRATCH` */
SQLITE_CONFIG_SCRATCH() returns int:
    return 6

/** `SQLITE_CONFIG_PAGECACHE` */
SQLITE_CONFIG_PAGECACHE() returns int:
    return 7

/** `SQLITE_CONFIG_HEAP` */
SQLITE_CONFIG_HEAP() returns int:
    return 8

/** `SQLITE_CONFIG_MEMSTATUS` */
SQLITE_CONFIG_MEMSTATUS() returns int:
    return 9

/** `SQLITE_CONFIG_MUTEX` */
SQLITE_CONFIG_MUTEX() returns int:
    return 10

/** `SQLITE_CONFIG_GETMUTEX` */
SQLITE_CONFIG_GETMUTEX() returns int:
    return 11

/** `SQLITE_CONFIG_LOOKASIDE` */
SQLITE_CONFIG_LOOKASIDE() returns int:
    return 13

/** `SQLITE_CONFIG_PCACHE` */
SQLITE_CONFIG_PCACHE() returns int:
    return 14

/** `SQLITE_CONFIG_GETPCACHE` */
SQLITE_CONFIG_GETPCACHE() returns int:
    return 15

/** `SQLITE_CONFIG_LOG` */
SQLITE_CONFIG_LOG() returns int:
    return 16

/** `SQLITE_CONFIG_URI` */
SQLITE_CONFIG_URI() returns int:
    return 17

/** `SQLITE_CONFIG_PCACHE2` */
SQLITE_CONFIG_PCACHE2() returns int:
    return 18

/** `SQLITE_CONFIG_GETPCACHE2` */
SQLITE_CONFIG_GETPCACHE2() returns int:
    return 19

/** `SQLITE_CONFIG_COVERING_INDEX_SCAN` */
SQLITE_CONFIG_COVERING_INDEX_SCAN() returns int:
    return 20

/** `SQLITE_CONFIG_SQLLOG` */
SQLITE_CONFIG_SQLLOG() returns int:
    return 21

/** `SQLITE_CONFIG_MMAP_SIZE` */
SQLITE_CONFIG_MMAP_SIZE() returns int:
    return 22

/** `SQLITE_CONFIG_WIN32_HEAPSIZE` */
SQLITE_CONFIG_WIN32_HEAPSIZE() returns int:
    return 23

/** `SQLITE_CONFIG_PCACHE_HDRSZ` */
SQLITE_CONFIG_PCACHE_HDRSZ() returns int:
    return 24

/** `SQLITE_CONFIG_PMASZ` */
SQLITE_CONFIG_PMASZ() returns int:
    return 25

/** `SQLITE_CONFIG_STMTJRNL_SPILL` */
SQLITE_CONFIG_STMTJRNL_SPILL() returns int:
    return 26

/** `SQLITE_CONFIG_SMALL_MALLOC` */
SQLITE_CONFIG_SMALL_MALLOC() returns int:
    return 27

/** `SQLITE_CONFIG_SORTERREF_SIZE` */
SQLITE_CONFIG_SORTERREF_SIZE() returns int:
    return 28

/** `SQLITE_CONFIG_MEMDB_MAXSIZE` */
SQLITE_CONFIG_MEMDB_MAXSIZE() returns int:
    return 29

/** `SQLITE_DBCONFIG_MAINDBNAME` */
SQLITE_DBCONFIG_MAINDBNAME() returns int:
    return 1000

/** `SQLITE_DBCONFIG_LOOKASIDE` */
SQLITE_DBCONFIG_LOOKASIDE() returns int:
    return 1001

/** `SQLITE_DBCONFIG_ENABLE_FKEY` */
SQLITE_DBCONFIG_ENABLE_FKEY() returns int:
    return 1002

/** `SQLITE_DBCONFIG_ENABLE_TRIGGER` */
SQLITE_DBCONFIG_ENABLE_TRIGGER() returns int:
    return 1003

/** `SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER` */
SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER() returns int:
    return 1004

/** `SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION` */
SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION() returns int:
    return 1005

/** `SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE` */
SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE() returns int:
    return 1006

/** `SQLITE_DBCONFIG_ENABLE_QPSG` */
SQLITE_DBCONFIG_ENABLE_QPSG() returns int:
    return 1007

/** `SQLITE_DBCONFIG_TRIGGER_EQP` */
SQLITE_DBCONFIG_TRIGGER_EQP() returns int:
    return 1008

/** `SQLITE_DBCONFIG_RESET_DATABASE` */
SQLITE_DBCONFIG_RESET_DATABASE() returns int:
    return 1009

/** `SQLITE_DBCONFIG_DEFENSIVE` */
SQLITE_DBCONFIG_DEFENSIVE() returns int:
    return 1010

/** `SQLITE_DBCONFIG_WRITABLE_SCHEMA` */
SQLITE_DBCONFIG_WRITABLE_SCHEMA() returns int:
    return 1011

/** `SQLITE_DBCONFIG_LEGACY_ALTER_TABLE` */
SQLITE_DBCONFIG_LEGACY_ALTER_TABLE() returns int:
    return 1012

/** `SQLITE_DBCONFIG_DQS_DML` */
SQLITE_DBCONFIG_DQS_DML() returns int:
    return 1013

/** `SQLITE_DBCONFIG_DQS_DDL` */
SQLITE_DBCONFIG_DQS_DDL() returns int:
    return 1014

/** `SQLITE_DBCONFIG_ENABLE_VIEW` */
SQLITE_DBCONFIG_ENABLE_VIEW() returns int:
    return 1015

/** `SQLITE_DBCONFIG_LEGACY_FILE_FORMAT` */
SQLITE_DBCONFIG_LEGACY_FILE_FORMAT() returns int:
    return 1016

/** `SQLITE_DBCONFIG_TRUSTED_SCHEMA` */
SQLITE_DBCONFIG_TRUSTED_SCHEMA() returns int:
    return 1017

/** `SQLITE_DBCONFIG_MAX` */
SQLITE_DBCONFIG_MAX() returns int:
    return 1017

/** `SQLITE_DENY` */
SQLITE_DENY() returns int:
    return 1

/** `SQLITE_IGNORE` */
SQLITE_IGNORE() returns int:
    return 2

/** `SQLITE_CREATE_INDEX` */
SQLITE_CREATE_INDEX() returns int:
    return 1

/** `SQLITE_CREATE_TABLE` */
SQLITE_CREATE_TABLE() returns int:
    return 2

/** `SQLITE_CREATE_TEMP_INDEX` */
SQLITE_CREATE_TEMP_INDEX() returns int:
    return 3

/** `SQLITE_CREATE_TEMP_TABLE` */
SQLITE_CREATE_TEMP_TABLE() returns int:
    return 4

/** `SQLITE_CREATE_TEMP_TRIGGER` */
SQLITE_CREATE_TEMP_TRIGGER() returns int:
    return 5

/** `SQLITE_CREATE_TEMP_VIEW` */
SQLITE_CREATE_TEMP_VIEW() returns int:
    return 6

/** `SQLITE_CREATE_TRIGGER` */
SQLITE_CREATE_TRIGGER() returns int:
    return 7

/** `SQLITE_CREATE_VIEW` */
SQLITE_CREATE_VIEW() returns int:
    return 8

/** `SQLITE_DELETE` */
SQLITE_DELETE() returns int:
    return 9

/** `SQLITE_DROP_INDEX` */
SQLITE_DROP_INDEX() returns int:
    return 10

/** `SQLITE_DROP_TABLE` */
SQLITE_DROP_TABLE() returns int:
    return 11

/** `SQLITE_DROP_TEMP_INDEX` */
SQLITE_DROP_TEMP_INDEX() returns int:
    return 12

/** `SQLITE_DROP_TEMP_TABLE` */
SQLITE_DROP_TEMP_TABLE() returns int:
    return 13

/** `SQLITE_DROP_TEMP_TRIGGER` */
SQLITE_DROP_TEMP_TRIGGER() returns int:
    return 14

/** `SQLITE_DROP_TEMP_VIEW` */
SQLITE_DROP_TEMP_VIEW() returns int:
    return 15

/** `SQLITE_DROP_TRIGGER` */
SQLITE_DROP_TRIGGER() returns int:
    return 16

/** `SQLITE_DROP_VIEW` */
SQLITE_DROP_VIEW() returns int:
    return 17

/** `SQLITE_INSERT` */
SQLITE_INSERT() returns int:
    return 18

/** `SQLITE_PRAGMA` */
SQLITE_PRAGMA() returns int:
    return 19

/** `SQLITE_READ` */
SQLITE_READ() returns int:
    return 20

/** `SQLITE_SELECT` */
SQLITE_SELECT() returns int:
    return 21

/** `SQLITE_TRANSACTION` */
SQLITE_TRANSACTION() returns int:
    return 22

/** `SQLITE_UPDATE` */
SQLITE_UPDATE() returns int:
    return 23

/** `SQLITE_ATTACH` */
SQLITE_ATTACH() returns int:
    return 24

/** `SQLITE_DETACH` */
SQLITE_DETACH() returns int:
    return 25

/** `SQLITE_ALTER_TABLE` */
SQLITE_ALTER_TABLE() returns int:
    return 26

/** `SQLITE_REINDEX` */
SQLITE_REINDEX() returns int:
    return 27

/** `SQLITE_ANALYZE` */
SQLITE_ANALYZE() returns int:
    return 28

/** `SQLITE_CREATE_VTABLE` */
SQLITE_CREATE_VTABLE() returns int:
    return 29

/** `SQLITE_DROP_VTABLE` */
SQLITE_DROP_VTABLE() returns int:
    return 30

/** `SQLITE_FUNCTION` */
SQLITE_FUNCTION() returns int:
    return 31

/** `SQLITE_SAVEPOINT` */
SQLITE_SAVEPOINT() returns int:
    return 32

/** `SQLITE_COPY` */
SQLITE_COPY() returns int:
    return 0

/** `SQLITE_RECURSIVE` */
SQLITE_RECURSIVE() returns int:
    return 33

/** `SQLITE_TRACE_STMT` */
SQLITE_TRACE_STMT() returns int:
    return 1

/** `SQLITE_TRACE_PROFILE` */
SQLITE_TRACE_PROFILE() returns int:
    return 2

/** `SQLITE_TRACE_ROW` */
SQLITE_TRACE_ROW() returns int:
    return 4

/** `SQLITE_TRACE_CLOSE` */
SQLITE_TRACE_CLOSE() returns int:
    return 8

/** `SQLITE_LIMIT_LENGTH` */
SQLITE_LIMIT_LENGTH() returns int:
    return 0

/** `SQLITE_LIMIT_SQL_LENGTH` */
SQLITE_LIMIT_SQL_LENGTH() returns int:
    return 1

/** `SQLITE_LIMIT_COLUMN` */
SQLITE_LIMIT_COLUMN() returns int:
    return 2

/** `SQLITE_LIMIT_EXPR_DEPTH` */
SQLITE_LIMIT_EXPR_DEPTH() returns int:
    return 3

/** `SQLITE_LIMIT_COMPOUND_SELECT` */
SQLITE_LIMIT_COMPOUND_SELECT() returns int:
    return 4

/** `SQLITE_LIMIT_VDBE_OP` */
SQLITE_LIMIT_VDBE_OP() returns int:
    return 5

/** `SQLITE_LIMIT_FUNCTION_ARG` */
SQLITE_LIMIT_FUNCTION_ARG() returns int:
    return 6

/** `SQLITE_LIMIT_ATTACHED` */
SQLITE_LIMIT_ATTACHED() returns int:
    return 7

/** `SQLITE_LIMIT_LIKE_PATTERN_LENGTH` */
SQLITE_LIMIT_LIKE_PATTERN_LENGTH() returns int:
    return 8

/** `SQLITE_LIMIT_VARIABLE_NUMBER` */
SQLITE_LIMIT_VARIABLE_NUMBER() returns int:
    return 9

/** `SQLITE_LIMIT_TRIGGER_DEPTH` */
SQLITE_LIMIT_TRIGGER_DEPTH() returns int:
    return 10

/** `SQLITE_LIMIT_WORKER_THREADS` */
SQLITE_LIMIT_WORKER_THREADS() returns int:
    return 11

/** `SQLITE_PREPARE_PERSISTENT` */
SQLITE_PREPARE_PERSISTENT() returns int:
    return 1

/** `SQLITE_PREPARE_NORMALIZE` */
SQLITE_PREPARE_NORMALIZE() returns int:
    return 2

/** `SQLITE_PREPARE_NO_VTAB` */
SQLITE_PREPARE_NO_VTAB() returns int:
    return 4

/** `SQLITE_INTEGER` */
SQLITE_INTEGER() returns int:
    return 1

/** `SQLITE_FLOAT` */
SQLITE_FLOAT() returns int:
    return 2

/** `SQLITE_BLOB` */
SQLITE_BLOB() returns int:
    return 4

/** `SQLITE_NULL` */
SQLITE_NULL() returns int:
    return 5

/** `SQLITE_TEXT` */
SQLITE_TEXT() returns int:
    return 3

/** `SQLITE3_TEXT` */
SQLITE3_TEXT() returns int:
    return 3

/** `SQLITE_UTF8` */
SQLITE_UTF8() returns int:
    return 1

/** `SQLITE_UTF16LE` */
SQLITE_UTF16LE() returns int:
    return 2

/** `SQLITE_UTF16BE` */
SQLITE_UTF16BE() returns int:
    return 3

/** `SQLITE_UTF16` */
SQLITE_UTF16() returns int:
    return 4

/** `SQLITE_ANY` */
SQLITE_ANY() returns int:
    return 5

/** `SQLITE_UTF16_ALIGNED` */
SQLITE_UTF16_ALIGNED() returns int:
    return 8

/** `SQLITE_DETERMINISTIC` */
SQLITE_DETERMINISTIC() returns int:
    return 2048

/** `SQLITE_DIRECTONLY` */
SQLITE_DIRECTONLY() returns int:
    return 524288

/** `SQLITE_SUBTYPE` */
SQLITE_SUBTYPE() returns int:
    return 1048576

/** `SQLITE_INNOCUOUS` */
SQLITE_INNOCUOUS() returns int:
    return 2097152

/** `SQLITE_WIN32_DATA_DIRECTORY_TYPE` */
SQLITE_WIN32_DATA_DIRECTORY_TYPE() returns int:
    return 1

/** `SQLITE_WIN32_TEMP_DIRECTORY_TYPE` */
SQLITE_WIN32_TEMP_DIRECTORY_TYPE() returns int:
    return 2

/** `SQLITE_TXN_NONE` */
SQLITE_TXN_NONE() returns int:
    return 0

/** `SQLITE_TXN_READ` */
SQLITE_TXN_READ() returns int:
    return 1

/** `SQLITE_TXN_WRITE` */
SQLITE_TXN_WRITE() returns int:
    return 2

/** `SQLITE_INDEX_SCAN_UNIQUE` */
SQLITE_INDEX_SCAN_UNIQUE() returns int:
    return 1

/** `SQLITE_INDEX_CONSTRAINT_EQ` */
SQLITE_INDEX_CONSTRAINT_EQ() returns int:
    return 2

/** `SQLITE_INDEX_CONSTRAINT_GT` */
SQLITE_INDEX_CONSTRAINT_GT() returns int:
    return 4

/** `SQLITE_INDEX_CONSTRAINT_LE` */
SQLITE_INDEX_CONSTRAINT_LE() returns int:
    return 8

/** `SQLITE_INDEX_CONSTRAINT_LT` */
SQLITE_INDEX_CONSTRAINT_LT() returns int:
    return 16

/** `SQLITE_INDEX_CONSTRAINT_GE` */
SQLITE_INDEX_CONSTRAINT_GE() returns int:
    return 32

/** `SQLITE_INDEX_CONSTRAINT_MATCH` */
SQLITE_INDEX_CONSTRAINT_MATCH() returns int:
    return 64

/** `SQLITE_INDEX_CONSTRAINT_LIKE` */
SQLITE_INDEX_CONSTRAINT_LIKE() returns int:
    return 65

/** `SQLITE_INDEX_CONSTRAINT_GLOB` */
SQLITE_INDEX_CONSTRAINT_GLOB() returns int:
    return 66

/** `SQLITE_INDEX_CONSTRAINT_REGEXP` */
SQLITE_INDEX_CONSTRAINT_REGEXP() returns int:
    return 67

/** `SQLITE_INDEX_CONSTRAINT_NE` */
SQLITE_INDEX_CONSTRAINT_NE() returns int:
    return 68

/** `SQLITE_INDEX_CONSTRAINT_ISNOT` */
SQLITE_INDEX_CONSTRAINT_ISNOT() returns int:
    return 69

/** `SQLITE_INDEX_CONSTRAINT_ISNOTNULL` */
SQLITE_INDEX_CONSTRAINT_ISNOTNULL() returns int:
    return 70

/** `SQLITE_INDEX_CONSTRAINT_ISNULL` */
SQLITE_INDEX_CONSTRAINT_ISNULL() returns int:
    return 71

/** `SQLITE_INDEX_CONSTRAINT_IS` */
SQLITE_INDEX_CONSTRAINT_IS() returns int:
    return 72

/** `SQLITE_INDEX_CONSTRAINT_LIMIT` */
SQLITE_INDEX_CONSTRAINT_LIMIT() returns int:
    return 73

/** `SQLITE_INDEX_CONSTRAINT_OFFSET` */
SQLITE_INDEX_CONSTRAINT_OFFSET() returns int:
    return 74

/** `SQLITE_INDEX_CONSTRAINT_FUNCTION` */
SQLITE_INDEX_CONSTRAINT_FUNCTION() returns int:
    return 150

/** `SQLITE_MUTEX_FAST` */
SQLITE_MUTEX_FAST() returns int:
    return 0

/** `SQLITE_MUTEX_RECURSIVE` */
SQLITE_MUTEX_RECURSIVE() returns int:
    return 1

/** `SQLITE_MUTEX_STATIC_MAIN` */
SQLITE_MUTEX_STATIC_MAIN() returns int:
    return 2

/** `SQLITE_MUTEX_STATIC_MEM` */
SQLITE_MUTEX_STATIC_MEM() returns int:
    return 3

/** `SQLITE_MUTEX_STATIC_MEM2` */
SQLITE_MUTEX_STATIC_MEM2() returns int:
    return 4

/** `SQLITE_MUTEX_STATIC_OPEN` */
SQLITE_MUTEX_STATIC_OPEN() returns int:
    return 4

/** `SQLITE_MUTEX_STATIC_PRNG` */
SQLITE_MUTEX_STATIC_PRNG() returns int:
    return 5

/** `SQLITE_MUTEX_STATIC_LRU` */
SQLITE_MUTEX_STATIC_LRU() returns int:
    return 6

/** `SQLITE_MUTEX_STATIC_LRU2` */
SQLITE_MUTEX_STATIC_LRU2() returns int:
    return 7

/** `SQLITE_MUTEX_STATIC_PMEM` */
SQLITE_MUTEX_STATIC_PMEM() returns int:
    return 7

/** `SQLITE_MUTEX_STATIC_APP1` */
SQLITE_MUTEX_STATIC_APP1() returns int:
    return 8

/** `SQLITE_MUTEX_STATIC_APP2` */
SQLITE_MUTEX_STATIC_APP2() returns int:
    return 9

/** `SQLITE_MUTEX_STATIC_APP3` */
SQLITE_MUTEX_STATIC_APP3() returns int:
    return 10

/** `SQLITE_MUTEX_STATIC_VFS1` */
SQLITE_MUTEX_STATIC_VFS1() returns int:
    return 11

/** `SQLITE_MUTEX_STATIC_VFS2` */
SQLITE_MUTEX_STATIC_VFS2() returns int:
    return 12

/** `SQLITE_MUTEX_STATIC_VFS3` */
SQLITE_MUTEX_STATIC_VFS3() returns int:
    return 13

/** `SQLITE_MUTEX_STATIC_MASTER` */
SQLITE_MUTEX_STATIC_MASTER() returns int:
    return 2

/** `SQLITE_TESTCTRL_FIRST` */
SQLITE_TESTCTRL_FIRST() returns int:
    return 5

/** `SQLITE_TESTCTRL_PRNG_SAVE` */
SQLITE_TESTCTRL_PRNG_SAVE() returns int:
    return 5

/** `SQLITE_TESTCTRL_PRNG_RESTORE` */
SQLITE_TESTCTRL_PRNG_RESTORE() returns int:
    return 6

/** `SQLITE_TESTCTRL_PRNG_RESET` */
SQLITE_TESTCTRL_PRNG_RESET() returns int:
    return 7

/** `SQLITE_TESTCTRL_BITVEC_TEST` */
SQLITE_TESTCTRL_BITVEC_TEST() returns int:
    return 8

/** `SQLITE_TESTCTRL_FAULT_INSTALL` */
SQLITE_TESTCTRL_FAULT_INSTALL() returns int:
    return 9

/** `SQLITE_TESTCTRL_BENIGN_MALLOC_HOOKS` */
SQLITE_TESTCTRL_BENIGN_MALLOC_HOOKS() returns int:
    return 10

/** `SQLITE_TESTCTRL_PENDING_BYTE` */
SQLITE_TESTCTRL_PENDING_BYTE() returns int:
    return 11

/** `SQLITE_TESTCTRL_ASSERT` */
SQLITE_TESTCTRL_ASSERT() returns int:
    return 12

/** `SQLITE_TESTCTRL_ALWAYS` */
SQLITE_TESTCTRL_ALWAYS() returns int:
    return 13

/** `SQLITE_TESTCTRL_RESERVE` */
SQLITE_TESTCTRL_RESERVE() returns int:
    return 14

/** `SQLITE_TESTCTRL_OPTIMIZATIONS` */
SQLITE_TESTCTRL_OPTIMIZATIONS() returns int:
    return 15

/** `SQLITE_TESTCTRL_ISKEYWORD` */
SQLITE_TESTCTRL_ISKEYWORD() returns int:
    return 16

/** `SQLITE_TESTCTRL_SCRATCHMALLOC` */
SQLITE_TESTCTRL_SCRATCHMALLOC() returns int:
    return 17

/** `SQLITE_TESTCTRL_INTERNAL_FUNCTIONS` */
SQLITE_TESTCTRL_INTERNAL_FUNCTIONS() returns int:
    return 17

/** `SQLITE_TESTCTRL_LOCALTIME_FAULT` */
SQLITE_TESTCTRL_LOCALTIME_FAULT() returns int:
    return 18

/** `SQLITE_TESTCTRL_EXPLAIN_STMT` */
SQLITE_TESTCTRL_EXPLAIN_STMT() returns int:
    return 19

/** `SQLITE_TESTCTRL_ONCE_RESET_THRESHOLD` */
SQLITE_TESTCTRL_ONCE_RESET_THRESHOLD() returns int:
    return 19

/** `SQLITE_TESTCTRL_NEVER_CORRUPT` */
SQLITE_TESTCTRL_NEVER_CORRUPT() returns int:
    return 20

/** `SQLITE_TESTCTRL_VDBE_COVERAGE` */
SQLITE_TESTCTRL_VDBE_COVERAGE() returns int:
    return 21

/** `SQLITE_TESTCTRL_BYTEORDER` */
SQLITE_TESTCTRL_BYTEORDER() returns int:
    return 22

/** `SQLITE_TESTCTRL_ISINIT` */
SQLITE_TESTCTRL_ISINIT() returns int:
    return 23

/** `SQLITE_TESTCTRL_SORTER_MMAP` */
SQLITE_TESTCTRL_SORTER_MMAP() returns int:
    return 24

/** `SQLITE_TESTCTRL_IMPOSTER` */
SQLITE_TESTCTRL_IMPOSTER() returns int:
    return 25

/** `SQLITE_TESTCTRL_PARSER_COVERAGE` */
SQLITE_TESTCTRL_PARSER_COVERAGE() returns int:
    return 26

/** `SQLITE_TESTCTRL_RESULT_INTREAL` */
SQLITE_TESTCTRL_RESULT_INTREAL() returns int:
    return 27

/** `SQLITE_TESTCTRL_PRNG_SEED` */
SQLITE_TESTCTRL_PRNG_SEED() returns int:
    return 28

/** `SQLITE_TESTCTRL_EXTRA_SCHEMA_CHECKS` */
SQLITE_TESTCTRL_EXTRA_SCHEMA_CHECKS() returns int:
    return 29

/** `SQLITE_TESTCTRL_SEEK_COUNT` */
SQLITE_TESTCTRL_SEEK_COUNT() returns int:
    return 30

/** `SQLITE_TESTCTRL_TRACEFLAGS` */
SQLITE_TESTCTRL_TRACEFLAGS() returns int:
    return 31

/** `SQLITE_TESTCTRL_TUNE` */
SQLITE_TESTCTRL_TUNE() returns int:
    return 32

/** `SQLITE_TESTCTRL_LOGEST` */
SQLITE_TESTCTRL_LOGEST() returns int:
    return 33

/** `SQLITE_TESTCTRL_LAST` */
SQLITE_TESTCTRL_LAST() returns int:
    return 33

/** `SQLITE_STATUS_MEMORY_USED` */
SQLITE_STATUS_MEMORY_USED() returns int:
    return 0

/** `SQLITE_STATUS_PAGECACHE_USED` */
SQLITE_STATUS_PAGECACHE_USED() returns int:
    return 1

/** `SQLITE_STATUS_PAGECACHE_OVERFLOW` */
SQLITE_STATUS_PAGECACHE_OVERFLOW() returns int:
    return 2

/** `SQLITE_STATUS_SCRATCH_USED` */
SQLITE_STATUS_SCRATCH_USED() returns int:
    return 3

/** `SQLITE_STATUS_SCRATCH_OVERFLOW` */
SQLITE_STATUS_SCRATCH_OVERFLOW() returns int:
    return 4

/** `SQLITE_STATUS_MALLOC_SIZE` */
SQLITE_STATUS_MALLOC_SIZE() returns int:
    return 5

/** `SQLITE_STATUS_PARSER_STACK` */
SQLITE_STATUS_PARSER_STACK() returns int:
    return 6

/** `SQLITE_STATUS_PAGECACHE_SIZE` */
SQLITE_STATUS_PAGECACHE_SIZE() returns int:
    return 7

/** `SQLITE_STATUS_SCRATCH_SIZE` */
SQLITE_STATUS_SCRATCH_SIZE() returns int:
    return 8

/** `SQLITE_STATUS_MALLOC_COUNT` */
SQLITE_STATUS_MALLOC_COUNT() returns int:
    return 9

/** `SQLITE_DBSTATUS_LOOKASIDE_USED` */
SQLITE_DBSTATUS_LOOKASIDE_USED() returns int:
    return 0

/** `SQLITE_DBSTATUS_CACHE_USED` */
SQLITE_DBSTATUS_CACHE_USED() returns int:
    return 1

/** `SQLITE_DBSTATUS_SCHEMA_USED` */
SQLITE_DBSTATUS_SCHEMA_USED() returns int:
    return 2

/** `SQLITE_DBSTATUS_STMT_USED` */
SQLITE_DBSTATUS_STMT_USED() returns int:
    return 3

/** `SQLITE_DBSTATUS_LOOKASIDE_HIT` */
SQLITE_DBSTATUS_LOOKASIDE_HIT() returns int:
    return 4

/** `SQLITE_DBSTATUS_LOOKASIDE_MISS_SIZE` */
SQLITE_DBSTATUS_LOOKASIDE_MISS_SIZE() returns int:
    return 5

/** `SQLITE_DBSTATUS_LOOKASIDE_MISS_FULL` */
SQLITE_DBSTATUS_LOOKASIDE_MISS_FULL() returns int:
    return 6

/** `SQLITE_DBSTATUS_CACHE_HIT` */
SQLITE_DBSTATUS_CACHE_HIT() returns int:
    return 7

/** `SQLITE_DBSTATUS_CACHE_MISS` */
SQLITE_DBSTATUS_CACHE_MISS() returns int:
    return 8

/** `SQLITE_DBSTATUS_CACHE_WRITE` */
SQLITE_DBSTATUS_CACHE_WRITE() returns int:
    return 9

/** `SQLITE_DBSTATUS_DEFERRED_FKS` */
SQLITE_DBSTATUS_DEFERRED_FKS() returns int:
    return 10

/** `SQLITE_DBSTATUS_CACHE_USED_SHARED` */
SQLITE_DBSTATUS_CACHE_USED_SHARED() returns int:
    return 11

/** `SQLITE_DBSTATUS_CACHE_SPILL` */
SQLITE_DBSTATUS_CACHE_SPILL() returns int:
    return 12

/** `SQLITE_DBSTATUS_MAX` */
SQLITE_DBSTATUS_MAX() returns int:
    return 12

/** `SQLITE_STMTSTATUS_FULLSCAN_STEP` */
SQLITE_STMTSTATUS_FULLSCAN_STEP() returns int:
    return 1

/** `SQLITE_STMTSTATUS_SORT` */
SQLITE_STMTSTATUS_SORT() returns int:
    return 2

/** `SQLITE_STMTSTATUS_AUTOINDEX` */
SQLITE_STMTSTATUS_AUTOINDEX() returns int:
    return 3

/** `SQLITE_STMTSTATUS_VM_STEP` */
SQLITE_STMTSTATUS_VM_STEP() returns int:
    return 4

/** `SQLITE_STMTSTATUS_REPREPARE` */
SQLITE_STMTSTATUS_REPREPARE() returns int:
    return 5

/** `SQLITE_STMTSTATUS_RUN` */
SQLITE_STMTSTATUS_RUN() returns int:
    return 6

/** `SQLITE_STMTSTATUS_FILTER_MISS` */
SQLITE_STMTSTATUS_FILTER_MISS() returns int:
    return 7

/** `SQLITE_STMTSTATUS_FILTER_HIT` */
SQLITE_STMTSTATUS_FILTER_HIT() returns int:
    return 8

/** `SQLITE_STMTSTATUS_MEMUSED` */
SQLITE_STMTSTATUS_MEMUSED() returns int:
    return 99

/** `SQLITE_CHECKPOINT_PASSIVE` */
SQLITE_CHECKPOINT_PASSIVE() returns int:
    return 0

/** `SQLITE_CHECKPOINT_FULL` */
SQLITE_CHECKPOINT_FULL() returns int:
    return 1

/** `SQLITE_CHECKPOINT_RESTART` */
SQLITE_CHECKPOINT_RESTART() returns int:
    return 2

/** `SQLITE_CHECKPOINT_TRUNCATE` */
SQLITE_CHECKPOINT_TRUNCATE() returns int:
    return 3

/** `SQLITE_VTAB_CONSTRAINT_SUPPORT` */
SQLITE_VTAB_CONSTRAINT_SUPPORT() returns int:
    return 1

/** `SQLITE_VTAB_INNOCUOUS` */
SQLITE_VTAB_INNOCUOUS() returns int:
    return 2

/** `SQLITE_VTAB_DIRECTONLY` */
SQLITE_VTAB_DIRECTONLY() returns int:
    return 3

/** `SQLITE_ROLLBACK` */
SQLITE_ROLLBACK() returns int:
    return 1

/** `SQLITE_FAIL` */
SQLITE_FAIL() returns int:
    return 3

/** `SQLITE_REPLACE` */
SQLITE_REPLACE() returns int:
    return 5

/** `SQLITE_SCANSTAT_NLOOP` */
SQLITE_SCANSTAT_NLOOP() returns int:
    return 0

/** `SQLITE_SCANSTAT_NVISIT` */
SQLITE_SCANSTAT_NVISIT() returns int:
    return 1

/** `SQLITE_SCANSTAT_EST` */
SQLITE_SCANSTAT_EST() returns int:
    return 2

/** `SQLITE_SCANSTAT_NAME` */
SQLITE_SCANSTAT_NAME() returns int:
    return 3

/** `SQLITE_SCANSTAT_EXPLAIN` */
SQLITE_SCANSTAT_EXPLAIN() returns int:
    return 4

/** `SQLITE_SCANSTAT_SELECTID` */
SQLITE_SCANSTAT_SELECTID() returns int:
    return 5

/** `SQLITE_SERIALIZE_NOCOPY` */
SQLITE_SERIALIZE_NOCOPY() returns int:
    return 1

/** `SQLITE_DESERIALIZE_FREEONCLOSE` */
SQLITE_DESERIALIZE_FREEONCLOSE() returns int:
    return 1

/** `SQLITE_DESERIALIZE_RESIZEABLE` */
SQLITE_DESERIALIZE_RESIZEABLE() returns int:
    return 2

/** `SQLITE_DESERIALIZE_READONLY` */
SQLITE_DESERIALIZE_READONLY() returns int:
    return 4

/** `NOT_WITHIN` */
NOT_WITHIN() returns int:
    return 0

/** `PARTLY_WITHIN` */
PARTLY_WITHIN() returns int:
    return 1

/** `FULLY_WITHIN` */
FULLY_WITHIN() returns int:
    return 2

/** `FTS5_TOKENIZE_QUERY` */
FTS5_TOKENIZE_QUERY() returns int:
    return 1

/** `FTS5_TOKENIZE_PREFIX` */
FTS5_TOKENIZE_PREFIX() returns int:
    return 2

/** `FTS5_TOKENIZE_DOCUMENT` */
FTS5_TOKENIZE_DOCUMENT() returns int:
    return 4

/** `FTS5_TOKENIZE_AUX` */
FTS5_TOKENIZE_AUX() returns int:
    return 8

/** `FTS5_TOKEN_COLOCATED` */
FTS5_TOKEN_COLOCATED() returns int:
    return 1

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=105714972226781)
