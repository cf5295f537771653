#include <stdlib.h>

#include "adapter.h"
#include "peer.h"

#define TEXT(literal) literal, sizeof(literal) - 1
#define CALL(name, ...)                                          \
  do {                                                           \
    aug_native_error_v1 error = {0};                             \
    if (augpkg_sqlite_##name##_v1(__VA_ARGS__, &error)) exit(1); \
  } while (0)

int64_t Run(int64_t n) {
  augpkg_sqlite_database* database = NULL;
  augpkg_sqlite_statement* insert = NULL;
  augpkg_sqlite_statement* select = NULL;
  uint8_t has_row = 0;
  CALL(open, TEXT(":memory:"), &database);
  CALL(execute, database, TEXT("CREATE TABLE t(x, name); BEGIN"));
  CALL(prepare, database, TEXT("INSERT INTO t VALUES (?1, ?2)"), &insert);
  for (int64_t i = 0; i < n; ++i) {
    CALL(bind_int, insert, 1, i);
    CALL(bind_text, insert, 2, TEXT("a short name"));
    CALL(step, insert, &has_row);
  }
  CALL(execute, database, TEXT("COMMIT"));
  CALL(prepare, database, TEXT("SELECT x, name FROM t"), &select);
  int64_t total = 0;
  for (;;) {
    CALL(step, select, &has_row);
    if (!has_row) break;
    int64_t x = 0;
    void* name = NULL;
    uint64_t length = 0;
    CALL(column_int, select, 0, &x);
    CALL(column_bytes, select, 1, &name, &length);
    total += x + (int64_t)length;
    augpkg_sqlite_free_v1(name);
  }
  augpkg_sqlite_finalize_v1(insert);
  augpkg_sqlite_finalize_v1(select);
  augpkg_sqlite_close_v1(database);
  return total;
}
