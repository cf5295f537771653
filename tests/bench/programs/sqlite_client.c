// Makes the very calls of the adapter that sqlite.aug makes through adapters/sqlite/src/statement.aug.
#include <sqlite3.h>
#include <stdlib.h>

#include "adapter.h"
#include "peer.h"

#define TEXT(literal) literal, sizeof(literal) - 1
#define CALL(name, ...)                                     \
  do {                                                      \
    aug_native_error_v1 error;                              \
    if (augpkg_sqlite_##name(__VA_ARGS__, &error)) exit(1); \
  } while (0)

/// No statement here both writes and gives rows.
static int Step(void* statement) {
  uint8_t has_saved = 0;
  int64_t status = 0;
  int64_t is_read = 0;
  CALL(rows_are_saved, statement, &has_saved);
  CALL(sqlite3_step, statement, &status);

  if (status == SQLITE_ROW) {
    CALL(sqlite3_stmt_readonly, statement, &is_read);
  } else {
    CALL(sqlite3_reset, statement);
  }
  return is_read != 0;
}

int64_t Run(int64_t n) {
  void* database = NULL;
  void* insert = NULL;
  void* select = NULL;
  CALL(sqlite3_open_v2, TEXT(":memory:"), SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, 0, NULL, 0, &database);
  CALL(sqlite3_exec, database, TEXT("CREATE TABLE t(x, name); BEGIN"));

  CALL(prepare_one, database, TEXT("INSERT INTO t VALUES (?1, ?2)"), &insert);
  for (int64_t i = 0; i < n; ++i) {
    CALL(rows_forget, insert);
    CALL(sqlite3_bind_int64, insert, 1, i);
    CALL(rows_forget, insert);
    CALL(sqlite3_bind_text64, insert, 2, TEXT("a short name"));
    Step(insert);
  }
  CALL(sqlite3_exec, database, TEXT("COMMIT"));

  int64_t total = 0;
  CALL(prepare_one, database, TEXT("SELECT x, name FROM t"), &select);
  while (Step(select)) {
    int64_t x = 0;
    void* name = NULL;
    uint64_t length = 0;
    CALL(row_int, select, 0, &x);
    CALL(row_bytes, select, 1, &name, &length);
    total += x + (int64_t)length;
    augpkg_sqlite__free(name);
  }

  augpkg_sqlite__drop(insert);
  augpkg_sqlite__drop(select);
  augpkg_sqlite__drop(database);
  return total;
}
