#include "adapter.h"

#include <sqlite3.h>

#include "aug_native_util.h"

enum { kBusyTimeoutMilliseconds = 5000 };

// August drops locals in the order of their declaration, so a database usually goes before its statements. The
// connection therefore closes only with the last of its holders.
struct augpkg_sqlite_database {
  sqlite3* connection;
  int64_t holders;
  /// Whether a Transaction is held, and whether SQLite has rolled that back, as a full disk or a conflict clause can.
  int in_transaction;
  int transaction_is_lost;
};

struct augpkg_sqlite_statement {
  augpkg_sqlite_database* database;
  sqlite3_stmt* handle;
  /// The values of all the rows that a write returned, and the position of the current row's first. See RunWrite.
  sqlite3_value** saved;
  int64_t saved_count;
  int64_t current;
};

struct augpkg_sqlite_transaction {
  augpkg_sqlite_database* database;
};

static augpkg_sqlite_database* Hold(augpkg_sqlite_database* database) {
  ++database->holders;
  return database;
}

static int32_t FailLostTransaction(aug_native_error_v1* error) {
  return aug_fail(error, SQLITE_ABORT,
                  "the transaction was rolled back, and nothing can be committed while it is held");
}

/// The call's status for SQLite's.
static int32_t Check(const augpkg_sqlite_database* database, int status, aug_native_error_v1* error) {
  if (status == SQLITE_OK) return 0;
  if (sqlite3_extended_errcode(database->connection) == SQLITE_CONSTRAINT_COMMITHOOK) return FailLostTransaction(error);
  return aug_fail(error, status, sqlite3_errmsg(database->connection));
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

/// Once SQLite has ended a transaction, each later write would commit by itself, and outlive the rollback.
static int RefusesCommit(void* database) {
  return ((augpkg_sqlite_database*)database)->in_transaction;
}

static void NoteRollback(void* database) {
  ((augpkg_sqlite_database*)database)->transaction_is_lost = 1;
}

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
  status = sqlite3_open_v2(name, &database->connection,
                           SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
  status = Check(database, status, error);
  free(name);
  if (status != 0) {
    augpkg_sqlite_close_v1(database);
    return status;
  }

  sqlite3_busy_timeout(database->connection, kBusyTimeoutMilliseconds);
  sqlite3_commit_hook(database->connection, RefusesCommit, database);
  sqlite3_rollback_hook(database->connection, NoteRollback, database);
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
  if (database->in_transaction) return aug_fail(error, SQLITE_ERROR, "cannot start a transaction within a transaction");

  augpkg_sqlite_transaction* transaction = malloc(sizeof *transaction);
  if (!transaction) return OutOfMemory(error);
  int32_t status = Check(database, sqlite3_exec(database->connection, "BEGIN", NULL, NULL, NULL), error);
  if (status != 0) {
    free(transaction);
    return status;
  }

  database->in_transaction = 1;
  database->transaction_is_lost = 0;
  transaction->database = Hold(database);
  *result = transaction;
  return 0;
}

int32_t augpkg_sqlite_commit_v1(augpkg_sqlite_transaction* transaction, aug_native_error_v1* error) {
  augpkg_sqlite_database* database = transaction->database;
  database->in_transaction = 0;
  int32_t status = database->transaction_is_lost
                       ? FailLostTransaction(error)
                       : Check(database, sqlite3_exec(database->connection, "COMMIT", NULL, NULL, NULL), error);

  // The transaction is ours even if the commit failed, and only then is there anything to roll back.
  augpkg_sqlite_abandon_v1(transaction);
  return status;
}

void augpkg_sqlite_abandon_v1(augpkg_sqlite_transaction* transaction) {
  sqlite3* connection = transaction->database->connection;
  if (!sqlite3_get_autocommit(connection)) sqlite3_exec(connection, "ROLLBACK", NULL, NULL, NULL);
  transaction->database->in_transaction = 0;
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

static void ForgetSavedRows(augpkg_sqlite_statement* statement) {
  for (int64_t i = 0; i < statement->saved_count; ++i) sqlite3_value_free(statement->saved[i]);
  free(statement->saved);
  statement->saved = NULL;
  statement->saved_count = 0;
  statement->current = 0;
}

void augpkg_sqlite_finalize_v1(augpkg_sqlite_statement* statement) {
  ForgetSavedRows(statement);
  sqlite3_finalize(statement->handle);
  augpkg_sqlite_close_v1(statement->database);
  free(statement);
}

/// Gives whether there was memory for it.
static int SaveRow(augpkg_sqlite_statement* statement, int64_t* capacity) {
  int count = sqlite3_data_count(statement->handle);
  if (statement->saved_count + count > *capacity) {
    *capacity = (statement->saved_count + count) * 2;
    sqlite3_value** grown = realloc(statement->saved, (size_t)*capacity * sizeof *grown);
    if (!grown) return 0;
    statement->saved = grown;
  }

  for (int i = 0; i < count; ++i) {
    sqlite3_value* value = sqlite3_value_dup(sqlite3_column_value(statement->handle, i));
    if (!value) return 0;
    statement->saved[statement->saved_count++] = value;
  }
  return 1;
}

/// A write with RETURNING gives its rows before it commits, and the commit can still fail: in `reset` or a drop, which
/// have no way to say so. So a write runs to its end at once, and its rows are given only if that went well.
static int32_t RunWrite(augpkg_sqlite_statement* statement, aug_native_error_v1* error) {
  int64_t capacity = 0;
  int status = sqlite3_step(statement->handle);
  while (status == SQLITE_ROW && SaveRow(statement, &capacity)) status = sqlite3_step(statement->handle);
  if (status == SQLITE_DONE) return 0;

  ForgetSavedRows(statement);
  return status == SQLITE_ROW ? OutOfMemory(error) : Check(statement->database, status, error);
}

int32_t augpkg_sqlite_step_v1(augpkg_sqlite_statement* statement, uint8_t* has_row, aug_native_error_v1* error) {
  int32_t status = 0;
  if (statement->saved) {
    statement->current += sqlite3_column_count(statement->handle);
    if (statement->current == statement->saved_count) ForgetSavedRows(statement);
  } else if (!sqlite3_stmt_readonly(statement->handle)) {
    status = RunWrite(statement, error);
  } else {
    int stepped = sqlite3_step(statement->handle);
    *has_row = stepped == SQLITE_ROW;
    if (*has_row) return 0;
    status = Check(statement->database, stepped == SQLITE_DONE ? SQLITE_OK : stepped, error);
  }

  *has_row = statement->saved != NULL;
  sqlite3_reset(statement->handle);  // So that it can be bound and run again at once.
  return status;
}

void augpkg_sqlite_reset_v1(augpkg_sqlite_statement* statement) {
  ForgetSavedRows(statement);
  sqlite3_reset(statement->handle);
}

// Parameters. Text and bytes are only on loan, so SQLite is told to copy them. A null pointer would bind NULL.

/// Rows that were saved belong to the old parameters, so the next step starts again.
static sqlite3_stmt* ForBinding(augpkg_sqlite_statement* statement) {
  ForgetSavedRows(statement);
  return statement->handle;
}

int32_t augpkg_sqlite_bind_null_v1(augpkg_sqlite_statement* statement, int64_t index, aug_native_error_v1* error) {
  return Check(statement->database, sqlite3_bind_null(ForBinding(statement), (int)index), error);
}

int32_t augpkg_sqlite_bind_int_v1(augpkg_sqlite_statement* statement, int64_t index, int64_t value,
                                  aug_native_error_v1* error) {
  return Check(statement->database, sqlite3_bind_int64(ForBinding(statement), (int)index, value), error);
}

int32_t augpkg_sqlite_bind_float_v1(augpkg_sqlite_statement* statement, int64_t index, double value,
                                    aug_native_error_v1* error) {
  return Check(statement->database, sqlite3_bind_double(ForBinding(statement), (int)index, value), error);
}

int32_t augpkg_sqlite_bind_text_v1(augpkg_sqlite_statement* statement, int64_t index, const void* value,
                                   uint64_t value_length, aug_native_error_v1* error) {
  int status = sqlite3_bind_text64(ForBinding(statement), (int)index, value_length ? value : "", value_length,
                                   SQLITE_TRANSIENT, SQLITE_UTF8);
  return Check(statement->database, status, error);
}

int32_t augpkg_sqlite_bind_bytes_v1(augpkg_sqlite_statement* statement, int64_t index, const void* value,
                                    uint64_t value_length, aug_native_error_v1* error) {
  int status =
      sqlite3_bind_blob64(ForBinding(statement), (int)index, value_length ? value : "", value_length, SQLITE_TRANSIENT);
  return Check(statement->database, status, error);
}

// Columns

/// SQLite leaves undefined the reading of a column that is not there.
static int32_t RequireColumn(const augpkg_sqlite_statement* statement, int64_t index, aug_native_error_v1* error) {
  int count = statement->saved ? sqlite3_column_count(statement->handle) : sqlite3_data_count(statement->handle);
  if (count == 0) return aug_fail(error, SQLITE_MISUSE, "there is no current row");
  return index < count ? 0 : aug_fail(error, SQLITE_RANGE, "column index out of range");
}

/// A column of the current row. The connection has no mutex, since one thread uses it, so every value is protected.
static sqlite3_value* Column(const augpkg_sqlite_statement* statement, int64_t index) {
  if (statement->saved) return statement->saved[statement->current + index];
  return sqlite3_column_value(statement->handle, (int)index);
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
  if (status == 0) *is_null = sqlite3_value_type(Column(statement, index)) == SQLITE_NULL;
  return status;
}

int32_t augpkg_sqlite_column_int_v1(const augpkg_sqlite_statement* statement, int64_t index, int64_t* value,
                                    aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status == 0) *value = sqlite3_value_int64(Column(statement, index));
  return status;
}

int32_t augpkg_sqlite_column_float_v1(const augpkg_sqlite_statement* statement, int64_t index, double* value,
                                      aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status == 0) *value = sqlite3_value_double(Column(statement, index));
  return status;
}

int32_t augpkg_sqlite_column_bytes_v1(const augpkg_sqlite_statement* statement, int64_t index, void** value,
                                      uint64_t* value_length, aug_native_error_v1* error) {
  int32_t status = RequireColumn(statement, index, error);
  if (status != 0) return status;

  // A database may keep its text as UTF-16, which only sqlite3_value_text converts.
  sqlite3_value* column = Column(statement, index);
  const void* data =
      sqlite3_value_type(column) == SQLITE_BLOB ? sqlite3_value_blob(column) : sqlite3_value_text(column);
  int length = sqlite3_value_bytes(column);
  if (!data && length > 0) return OutOfMemory(error);
  return aug_return_copy(data, (uint64_t)length, value, value_length, error);
}

void augpkg_sqlite_free_v1(void* buffer) {
  free(buffer);
}
