#include <sqlite3.h>
#include <stdlib.h>

#include "peer.h"

static void Expect(int status, int wanted) {
  if (status != wanted) exit(1);
}

int64_t Run(int64_t n) {
  sqlite3* database = NULL;
  sqlite3_stmt* insert = NULL;
  sqlite3_stmt* select = NULL;
  Expect(sqlite3_open_v2(":memory:", &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL), SQLITE_OK);
  Expect(sqlite3_exec(database, "CREATE TABLE t(x, name); BEGIN", NULL, NULL, NULL), SQLITE_OK);

  Expect(sqlite3_prepare_v2(database, "INSERT INTO t VALUES (?1, ?2)", -1, &insert, NULL), SQLITE_OK);
  for (int64_t i = 0; i < n; ++i) {
    Expect(sqlite3_bind_int64(insert, 1, i), SQLITE_OK);
    Expect(sqlite3_bind_text(insert, 2, "a short name", 12, SQLITE_TRANSIENT), SQLITE_OK);
    Expect(sqlite3_step(insert), SQLITE_DONE);
    sqlite3_reset(insert);
  }
  Expect(sqlite3_exec(database, "COMMIT", NULL, NULL, NULL), SQLITE_OK);

  int64_t total = 0;
  Expect(sqlite3_prepare_v2(database, "SELECT x, name FROM t", -1, &select, NULL), SQLITE_OK);
  while (sqlite3_step(select) == SQLITE_ROW) {
    if (!sqlite3_column_text(select, 1)) exit(1);
    total += sqlite3_column_int64(select, 0) + sqlite3_column_bytes(select, 1);
  }

  sqlite3_finalize(insert);
  sqlite3_finalize(select);
  sqlite3_close(database);
  return total;
}
