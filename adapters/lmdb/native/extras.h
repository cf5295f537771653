// An environment before it is open, and a transaction while it is reset, allow almost no call. Rules cannot see such a
// state, so each is a type of its own, and these functions turn one type into the other.

#include <lmdb.h>

static inline int open_environment(MDB_env* setup, const char* path, unsigned flags, mdb_mode_t mode, MDB_env** env) {
  *env = setup;
  return mdb_env_open(setup, path, flags | MDB_NOTLS, mode);
}

static inline MDB_txn* reset_transaction(MDB_txn* txn) {
  mdb_txn_reset(txn);
  return txn;
}

static inline int renew_transaction(MDB_txn* idle, MDB_txn** txn) {
  *txn = idle;
  return mdb_txn_renew(idle);
}

/// A database's flags; all of them if there is no such database.
#define FLAGS_OF(txn, dbi)                                        \
  ({                                                              \
    unsigned found;                                               \
    mdb_dbi_flags(txn, dbi, &found) == MDB_SUCCESS ? found : ~0U; \
  })

/// LMDB compares integer keys without looking at their lengths.
#define HAS_INTEGERS(flags) (((flags) & (MDB_INTEGERKEY | MDB_INTEGERDUP)) != 0)
