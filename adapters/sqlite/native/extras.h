// What rules cannot say: state that must live and die with one of SQLite's own objects.

#include <sqlite3.h>
#include <stdbool.h>
#include <stdlib.h>

// Transactions. Once SQLite has rolled one back, each later write would commit by itself, and outlive the rollback.
// So while a transaction is held, the connection refuses every commit but its own.

typedef struct transaction {
  sqlite3* db;
  bool is_lost;
} transaction;

static inline int hook_refuse_commit(void* held) {
  return held != NULL;
}

static inline void hook_note_rollback(void* held) {
  if (held) ((transaction*)held)->is_lost = true;
}

static inline bool transaction_is_held(sqlite3* db) {
  void* held = sqlite3_rollback_hook(db, NULL, NULL);
  sqlite3_rollback_hook(db, hook_note_rollback, held);
  return held;
}

static inline transaction* transaction_hold(sqlite3* db) {
  transaction* held = calloc(1, sizeof *held);
  if (held) held->db = db;
  sqlite3_commit_hook(db, hook_refuse_commit, held);
  sqlite3_rollback_hook(db, hook_note_rollback, held);
  return held;
}

static inline sqlite3* transaction_let_commit(transaction* held) {
  sqlite3_commit_hook(held->db, NULL, NULL);
  return held->db;
}

static inline void transaction_end(transaction* held) {
  sqlite3_rollback_hook(transaction_let_commit(held), NULL, NULL);
  if (!sqlite3_get_autocommit(held->db)) sqlite3_exec(held->db, "ROLLBACK", NULL, NULL, NULL);
  free(held);
}

#define LOST "the transaction was rolled back, and nothing can be committed while it is held"
#define IS_REFUSED(db) (sqlite3_extended_errcode(db) == SQLITE_CONSTRAINT_COMMITHOOK)
#define CODE_OF(db, status) (IS_REFUSED(db) ? SQLITE_ABORT : (status))
#define MESSAGE_OF(db) (IS_REFUSED(db) ? LOST : sqlite3_errmsg(db))

// Statements. SQLite compiles the first of several and ignores the rest, which would hide a mistake.

static inline int prepare_one(sqlite3* db, const char* sql, sqlite3_stmt** statement) {
  sqlite3_stmt* second = NULL;
  int status = sqlite3_prepare_v2(db, sql, -1, statement, &sql);
  if (status != SQLITE_OK) return status;

  bool is_alone = *statement && sqlite3_prepare_v2(db, sql, -1, &second, NULL) == SQLITE_OK && !second;
  sqlite3_finalize(second);
  return is_alone ? SQLITE_OK : SQLITE_MISUSE;
}

// The rows that a write has returned; see `step`. A statement has no room for them, so they are listed by thread.

typedef struct saved_rows {
  sqlite3_stmt* statement;
  struct saved_rows* next;
  /// In values: where the current row starts, how many there are, and how many fit.
  size_t current, count, capacity;
  sqlite3_value** values;
} saved_rows;

static inline saved_rows** hook_find_rows(sqlite3_stmt* statement) {
  static __thread saved_rows* all;
  saved_rows** link = &all;
  while (*link && (*link)->statement != statement) link = &(*link)->next;
  return link;
}

static inline bool rows_are_saved(sqlite3_stmt* statement) {
  return *hook_find_rows(statement);
}

static inline void rows_forget(sqlite3_stmt* statement) {
  saved_rows **link = hook_find_rows(statement), *rows = *link;
  if (!rows) return;

  *link = rows->next;
  while (rows->count > 0) sqlite3_value_free(rows->values[--rows->count]);
  free(rows->values);
  free(rows);
}

/// Adds the statement's current row. False if there is no memory.
static inline bool rows_save(sqlite3_stmt* statement) {
  saved_rows** link = hook_find_rows(statement);
  if (!*link && !(*link = calloc(1, sizeof **link))) return false;
  saved_rows* rows = *link;
  rows->statement = statement;

  for (int index = 0; index < sqlite3_data_count(statement); ++index) {
    if (rows->count == rows->capacity) {
      sqlite3_value** grown = realloc(rows->values, (rows->count * 2 + 8) * sizeof *grown);
      if (!grown) return false;
      rows->values = grown;
      rows->capacity = rows->count * 2 + 8;
    }
    if (!(rows->values[rows->count++] = sqlite3_value_dup(sqlite3_column_value(statement, index)))) return false;
  }
  return true;
}

static inline bool rows_advance(sqlite3_stmt* statement) {
  saved_rows* rows = *hook_find_rows(statement);
  if (rows && (rows->current += sqlite3_column_count(statement)) >= rows->count) rows_forget(statement);
  return rows_are_saved(statement);
}

static inline int statement_end(sqlite3_stmt* statement) {
  rows_forget(statement);
  return sqlite3_finalize(statement);
}

// The current row, saved or not. A column that is not there is NULL.

static inline int row_width(sqlite3_stmt* statement) {
  return rows_are_saved(statement) ? sqlite3_column_count(statement) : sqlite3_data_count(statement);
}

static inline sqlite3_value* hook_value(sqlite3_stmt* statement, int index) {
  saved_rows* rows = *hook_find_rows(statement);
  size_t at = rows ? rows->current + (size_t)index : 0;
  return rows && at < rows->count && rows->values[at] ? rows->values[at] : sqlite3_column_value(statement, index);
}

static inline int row_type(sqlite3_stmt* statement, int index) {
  return sqlite3_value_type(hook_value(statement, index));
}

static inline sqlite3_int64 row_int(sqlite3_stmt* statement, int index) {
  return sqlite3_value_int64(hook_value(statement, index));
}

static inline double row_float(sqlite3_stmt* statement, int index) {
  return sqlite3_value_double(hook_value(statement, index));
}

/// A database may keep its text as UTF-16, which only sqlite3_value_text converts.
static inline const void* row_bytes(sqlite3_stmt* statement, int index) {
  sqlite3_value* value = hook_value(statement, index);
  return sqlite3_value_type(value) == SQLITE_BLOB ? sqlite3_value_blob(value) : sqlite3_value_text(value);
}

// SQL functions. SQLite passes the arguments as an array of handles, which rules cannot describe, so a call is one
// handle.

typedef struct sql_call {
  sqlite3_context* context;
  int count;
  sqlite3_value** values;
} sql_call;

typedef void (*sql_function)(void* user, sql_call* running);

typedef struct sql_closure {
  sql_function body;
  void* user;
} sql_closure;

static inline void hook_call(sqlite3_context* context, int count, sqlite3_value** values) {
  const sql_closure* closure = sqlite3_user_data(context);
  closure->body(closure->user, &(sql_call){context, count, values});
}

/// SQLite frees the closure even if it refuses the function.
static inline int function_create(sqlite3* db, const char* name, int count, sql_function body, void* user) {
  sql_closure* closure = malloc(sizeof *closure);
  if (!closure) return SQLITE_NOMEM;

  *closure = (sql_closure){body, user};
  return sqlite3_create_function_v2(db, name, count, SQLITE_UTF8, closure, hook_call, NULL, NULL, free);
}

static inline int call_count(const sql_call* running) {
  return running->count;
}

static inline sqlite3_value* call_value(const sql_call* running, int index) {
  return running->values[index];
}

static inline sqlite3_context* call_context(const sql_call* running) {
  return running->context;
}

/// SQLite ends a string builder only by handing over its text.
static inline void string_discard(sqlite3_str* builder) {
  sqlite3_free(sqlite3_str_finish(builder));
}
