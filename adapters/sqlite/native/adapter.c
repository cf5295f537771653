#include "adapter.h"

#include <sqlite3.h>

#include "aug_native_util.h"

enum { kBusyTimeoutMilliseconds = 5000 };

// August drops locals in the order of their declaration, so a database usually goes before its statements. The
// connection therefore closes only with the last of its holders.
struct augpkg_sqlite_database {
  sqlite3* connection;
  int64_t holders;
};

struct augpkg_sqlite_statement {
  augpkg_sqlite_database* database;
  sqlite3_stmt* handle;
};

struct augpkg_sqlite_transaction {
  augpkg_sqlite_database* database;
};

static augpkg_sqlite_database* Hold(augpkg_sqlite_database* database) {
  ++database->holders;
  return database;
}

/// The call's status for SQLite's.
static int32_t Check(const augpkg_sqlite_database* database, int status, aug_native_error_v1* error) {
  return status == SQLITE_OK ? 0 : aug_fail(error, status, sqlite3_errmsg(database->connection));
}

static int32_t OutOfMemory(aug_native_error_v1* error) {
  return aug_fail(error, SQLITE_NOMEM, "out of memory");
}

/// SQLite reads paths and SQL up to a NUL, so one inside the text would silently drop the rest.
static int32_t Terminate(const void* text, uint64_t length, char** copy, aug_native_error_v1* error) {
  if (length > 0 && memchr(text, 0, length)) return aug_fail(error, SQLITE_MISUSE, "the text holds a NUL");
  *copy = calloc(length + 1, 1);
  if (!*copy) return OutOfMemory(error);
  if (length > 0) memcpy(*copy, text, length);
  return 0;
}

// Databases

int32_t augpkg_sqlite_open_v1(const void* path, uint64_t path_length, augpkg_sqlite_database** result,
                              aug_native_error_v1* error) {
  char* name = NULL;
  int32_t status = Terminate(path, path_length, &name, error);
  if (status != 0) return status;
  augpkg_sqlite_database* database = calloc(1, sizeof *database);
  if (!database) {
    free(name);
    return OutOfMemory(error);
  }
  Hold(database);
  status = sqlite3_open_v2(name, &database->connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
  status = Check(database, status, error);
  free(name);
  if (status != 0) {
    augpkg_sqlite_close_v1(database);
    return status;
  }
  sqlite3_busy_timeout(database->connection, kBusyTimeoutMilliseconds);
  *result = database;
  return 0;
}

void augpkg_sqlite_close_v1(augpkg_sqlite_database* database) {
  if (--database->holders > 0) return;
  sqlite3_close(database->connection);
  free(database);
}

int32_t augpkg_sqlite_execute_v1(augpkg_sqlite_database* database, const void* sql, uint64_t sql_length,
                                 aug_native_error_v1* error) {
  char* script = NULL;
  int32_t status = Terminate(sql, sql_length, &script, error);
  if (status == 0) status = Check(database, sqlite3_exec(database->connection, script, NULL, NULL, NULL), error);
  free(script);
  return status;
}

int64_t augpkg_sqlite_changed_rows_v1(const augpkg_sqlite_database* database) {
  return sqlite3_changes64(database->connection);
}

int64_t augpkg_sqlite_last_row_id_v1(const augpkg_sqlite_database* database) {
  return sqlite3_last_insert_rowid(database->connection);
}

// Transactions

int32_t augpkg_sqlite_begin_v1(augpkg_sqlite_database* database, augpkg_sqlite_transaction** result,
                               aug_native_error_v1* error) {
  augpkg_sqlite_transaction* transaction = malloc(sizeof *transaction);
  if (!transaction) return OutOfMemory(error);
  int32_t status = Check(database, sqlite3_exec(database->connection, "BEGIN", NULL, NULL, NULL), error);
  if (status != 0) {
    free(transaction);
    return status;
  }
  transaction->database = Hold(database);
  *result = transaction;
  return 0;
}

int32_t augpkg_sqlite_commit_v1(augpkg_sqlite_transaction* transaction, aug_native_error_v1* error) {
  augpkg_sqlite_database* database = transaction->database;
  int32_t status = Check(database, sqlite3_exec(database->connection, "COMMIT", NULL, NULL, NULL), error);
  // The transaction is ours even if the commit failed, and only then is there anything to roll back.
  augpkg_sqlite_abandon_v1(transaction);
  return status;
}

void augpkg_sqlite_abandon_v1(augpkg_sqlite_transaction* transaction) {
  sqlite3* connection = transaction->database->connection;
  if (!sqlite3_get_autocommit(connection)) sqlite3_exec(connection, "ROLLBACK", NULL, NULL, NULL);
  augpkg_sqlite_close_v1(transaction->database);
  free(transaction);
}

// Statements

/// SQLite compiles the first statement and ignores the rest, which would hide a mistake.
static int32_t CompileOne(const augpkg_sqlite_database* database, const char* sql, sqlite3_stmt** handle,
                          aug_native_error_v1* error) {
  const char* rest = NULL;
  int32_t status = Check(database, sqlite3_prepare_v2(database->connection, sql, -1, handle, &rest), error);
  if (status != 0) return status;
  sqlite3_stmt* second = NULL;
  int alone = sqlite3_prepare_v2(database->connection, rest, -1, &second, NULL) == SQLITE_OK && !second;
  sqlite3_finalize(second);
  return *handle && alone ? 0 : aug_fail(error, SQLITE_MISUSE, "the SQL must be exactly one statement");
}

int32_t augpkg_sqlite_prepare_v1(augpkg_sqlite_database* database, const void* sql, uint64_t sql_length,
                                 augpkg_sqlite_statement** result, aug_native_error_v1* error) {
  augpkg_sqlite_statement* statement = calloc(1, sizeof *statement);
  if (!statement) return OutOfMemory(error);
  statement->database = Hold(database);
  char* text = NULL;
  int32_t status = Terminate(sql, sql_length, &text, error);
  if (status == 0) status = CompileOne(database, text, &statement->handle, error);
  free(text);
  if (status != 0) {
    augpkg_sqlite_finalize_v1(statement);
    return status;
  }
  *result = statement;
  return 0;
}

void augpkg_sqlite_finalize_v1(augpkg_sqlite_statement* statement) {
  sqlite3_finalize(statement->handle);
  augpkg_sqlite_close_v1(statement->database);
  free(statement);
}

int32_t augpkg_sqlite_step_v1(augpkg_sqlite_statement* statement, uint8_t* has_row, aug_native_error_v1* error) {
  int status = sqlite3_step(statement->handle);
  *has_row = status == SQLITE_ROW;
  if (*has_row) return 0;
  status = Check(statement->database, status == SQLITE_DONE ? SQLITE_OK : status, error);
  sqlite3_reset(statement->handle);  // So that it can be bound and run again at once.
  return status;
}

void augpkg_sqlite_reset_v1(augpkg_sqlite_statement* statement) {
  sqlite3_reset(statement->handle);
}

// Parameters. Text and bytes are only on loan, so SQLite is told to copy them. A null pointer would bind NULL.

int32_t augpkg_sqlite_bind_null_v1(augpkg_sqlite_statement* statement, int64_t index, aug_native_error_v1* error) {
  return Check(statement->database, sqlite3_bind_null(statement->handle, (int)index), error);
}

int32_t augpkg_sqlite_bind_int_v1(augpkg_sqlite_statement* statement, int64_t index, int64_t value,
                                  aug_native_error_v1* error) {
  return Check(statement->database, sqlite3_bind_int64(statement->handle, (int)index, value), error);
}

int32_t augpkg_sqlite_bind_float_v1(augpkg_sqlite_statement* statement, int64_t index, double value,
                                    aug_native_error_v1* error) {
  return Check(statement->database, sqlite3_bind_double(statement->handle, (int)index, value), error);
}

int32_t augpkg_sqlite_bind_text_v1(augpkg_sqlite_statement* statement, int64_t index, const void* value,
                                   uint64_t value_length, aug_native_error_v1* error) {
  int status = sqlite3_bind_text64(statement->handle, (int)index, value_length ? value : "", value_length,
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
  return Check(statement->database, status, error);
}

int32_t augpkg_sqlite_bind_bytes_v1(augpkg_sqlite_statement* statement, int64_t index, const void* value,
                                    uint64_t value_length, aug_native_error_v1* error) {
  int status =
      sqlite3_bind_blob64(statement->handle, (int)index, value_length ? value : "", value_length, SQLITE_TRANSIENT);
  return Check(statement->database, status, error);
}

// Columns

/// SQLite leaves undefined the reading of a column that is not there.
static int32_t RequireColumn(const augpkg_sqlite_statement* statement, int64_t index, aug_native_error_v1* error) {
  int count = sqlite3_data_count(statement->handle);
  if (count == 0) return aug_fail(error, SQLITE_MISUSE, "there is no current row");
  return index < count ? 0 : aug_fail(error, SQLITE_RANGE, "column index out of range");
}

int64_t augpkg_sqlite_column_count_v1(const augpkg_sqlite_statement* statement) {
  return sqlite3_column_count(statement->handle);
}

int32_t augpkg_sqlite_column_name_v1(const augpkg_sqlite_statement* statement, int64_t index, void** name,
                                     uint64_t* name_length, aug_native_error_v1* error) {
  const char* text = sqlite3_column_name(statement->handle, (int)index);
  if (!text) return aug_fail(error, SQLITE_RANGE, "column index out of range");
  return aug_return_copy(text, strlen(text), name, name_length, error);
}

int32_t augpkg_sqlite_column_is_null_v1(const augpkg_sqlite_statement* statement, int64_t index, uint8_t* is_null,
                                        aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status == 0) *is_null = sqlite3_column_type(statement->handle, (int)index) == SQLITE_NULL;
  return status;
}

int32_t augpkg_sqlite_column_int_v1(const augpkg_sqlite_statement* statement, int64_t index, int64_t* value,
                                    aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status == 0) *value = sqlite3_column_int64(statement->handle, (int)index);
  return status;
}

int32_t augpkg_sqlite_column_float_v1(const augpkg_sqlite_statement* statement, int64_t index, double* value,
                                      aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status == 0) *value = sqlite3_column_double(statement->handle, (int)index);
  return status;
}

int32_t augpkg_sqlite_column_bytes_v1(const augpkg_sqlite_statement* statement, int64_t index, void** value,
                                      uint64_t* value_length, aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status != 0) return status;
  // A database may keep its text as UTF-16, which only sqlite3_column_text converts.
  const void* data = sqlite3_column_type(statement->handle, (int)index) == SQLITE_BLOB
                         ? sqlite3_column_blob(statement->handle, (int)index)
                         : sqlite3_column_text(statement->handle, (int)index);
  int length = sqlite3_column_bytes(statement->handle, (int)index);
  if (!data && length > 0) return OutOfMemory(error);
  return aug_return_copy(data, (uint64_t)length, value, value_length, error);
}

void augpkg_sqlite_free_v1(void* buffer) {
  free(buffer);
}
