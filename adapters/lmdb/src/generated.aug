// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: bc19cba84563 d20414c91730

/** `struct MDB_env *` */
extern C resource MDB_setup
/** `struct MDB_env *` */
extern C resource MDB_env
/** `struct MDB_txn *` */
extern C resource MDB_txn
/** `struct MDB_txn *` */
extern C resource MDB_idle_txn
/** `struct MDB_cursor *` */
extern C resource MDB_cursor
/** `MDB_msg_func *` */
interface MDB_msg_func:
    call(string msg) returns int unless LmdbError changes self
/** What `mdb_version` gives. */
record mdb_version_result(string result, int major, int minor, int patch)
/** `MDB_stat` */
record MDB_statistics(int ms_psize, int ms_depth, int ms_branch_pages, int ms_leaf_pages, int ms_overflow_pages, int ms_entries)
/** What `mdb_env_info` gives. */
record mdb_env_info_result(int me_mapsize, int me_last_pgno, int me_last_txnid, int me_maxreaders, int me_numreaders)
/** What `mdb_cursor_get` gives. */
record mdb_cursor_get_result(Bytes key, Bytes data)
extern C _mdb_version() returns mdb_version_result unless LmdbError
extern C _mdb_strerror(int err) returns string unless LmdbError
extern C _mdb_env_create() returns own MDB_setup unless LmdbError
extern C _mdb_env_copy(borrow MDB_env env, string path) returns void unless LmdbError changes env
extern C _mdb_env_copyfd(borrow MDB_env env, int fd) returns void unless LmdbError changes env
extern C _mdb_env_copy2(borrow MDB_env env, string path, int flags) returns void unless LmdbError changes env
extern C _mdb_env_copyfd2(borrow MDB_env env, int fd, int flags) returns void unless LmdbError changes env
extern C _mdb_env_stat(borrow MDB_env env) returns MDB_statistics unless LmdbError changes env
extern C _mdb_env_info(borrow MDB_env env) returns mdb_env_info_result unless LmdbError changes env
extern C _mdb_env_sync(borrow MDB_env env, int force) returns void unless LmdbError changes env
extern C _mdb_env_close(own MDB_env env) returns void unless LmdbError
extern C _mdb_env_set_flags(borrow MDB_env env, int flags, int onoff) returns void unless LmdbError changes env
extern C _mdb_env_get_flags(borrow MDB_env env) returns int unless LmdbError changes env
extern C _mdb_env_get_path(borrow MDB_env env) returns string unless LmdbError changes env
extern C _mdb_env_get_fd(borrow MDB_env env) returns int unless LmdbError changes env
extern C _mdb_env_set_mapsize(borrow MDB_setup setup, int size) returns void unless LmdbError changes setup
extern C _mdb_env_set_maxreaders(borrow MDB_setup setup, int readers) returns void unless LmdbError changes setup
extern C _mdb_env_get_maxreaders(borrow MDB_env env) returns int unless LmdbError changes env
extern C _mdb_env_set_maxdbs(borrow MDB_setup setup, int dbs) returns void unless LmdbError changes setup
extern C _mdb_env_get_maxkeysize(borrow MDB_env env) returns int unless LmdbError changes env
extern C _mdb_env_set_userctx(borrow MDB_env env, string ctx) returns void unless LmdbError changes env
extern C _mdb_env_get_userctx(borrow MDB_env env) returns optional string unless LmdbError changes env
extern C _mdb_txn_begin(borrow MDB_env env, borrow optional MDB_txn parent, int flags) returns own MDB_txn unless LmdbError changes env and parent
extern C _mdb_txn_env(borrow MDB_txn txn) returns own MDB_env unless LmdbError changes txn
extern C _mdb_txn_id(borrow MDB_txn txn) returns int unless LmdbError changes txn
extern C _mdb_txn_commit(own MDB_txn txn) returns void unless LmdbError
extern C _mdb_txn_abort(own MDB_txn txn) returns void unless LmdbError
extern C _mdb_dbi_open(borrow MDB_txn txn, optional string name, int flags) returns int unless LmdbError changes txn
extern C _mdb_stat(borrow MDB_txn txn, int dbi) returns MDB_statistics unless LmdbError changes txn
extern C _mdb_dbi_flags(borrow MDB_txn txn, int dbi) returns int unless LmdbError changes txn
extern C _mdb_drop(borrow MDB_txn txn, int dbi, int del) returns void unless LmdbError changes txn
extern C _mdb_get(borrow MDB_txn txn, int dbi, Bytes key) returns optional Bytes unless LmdbError changes txn
extern C _mdb_put(borrow MDB_txn txn, int dbi, Bytes key, Bytes data, int flags) returns void unless LmdbError changes txn
extern C _mdb_del(borrow MDB_txn txn, int dbi, Bytes key, optional Bytes data) returns bool unless LmdbError changes txn
extern C _mdb_cursor_open(borrow MDB_txn txn, int dbi) returns own MDB_cursor unless LmdbError changes txn
extern C _mdb_cursor_close(own MDB_cursor cursor) returns void unless LmdbError
extern C _mdb_cursor_txn(borrow MDB_cursor cursor) returns own MDB_txn unless LmdbError changes cursor
extern C _mdb_cursor_dbi(borrow MDB_cursor cursor) returns int unless LmdbError changes cursor
extern C _mdb_cursor_get(borrow MDB_cursor cursor, optional Bytes key, optional Bytes data, int op) returns optional mdb_cursor_get_result unless LmdbError changes cursor
extern C _mdb_cursor_put(borrow MDB_cursor cursor, Bytes key, Bytes data, int flags) returns void unless LmdbError changes cursor
extern C _mdb_cursor_del(borrow MDB_cursor cursor, int flags) returns void unless LmdbError changes cursor
extern C _mdb_cursor_count(borrow MDB_cursor cursor) returns int unless LmdbError changes cursor
extern C _mdb_cmp(borrow MDB_txn txn, int dbi, Bytes a, Bytes b) returns int unless LmdbError changes txn
extern C _mdb_dcmp(borrow MDB_txn txn, int dbi, Bytes a, Bytes b) returns int unless LmdbError changes txn
extern C _mdb_reader_list(borrow MDB_env env, borrow MDB_msg_func func) returns void unless LmdbError changes env and func
extern C _mdb_reader_check(borrow MDB_env env) returns int unless LmdbError changes env
extern C _mdb_env_open(own MDB_setup setup, string path, int flags, int mode) returns own MDB_env unless LmdbError
extern C _mdb_txn_reset(own MDB_txn txn) returns own MDB_idle_txn unless LmdbError
extern C _mdb_txn_renew(own MDB_idle_txn idle) returns own MDB_txn unless LmdbError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error LmdbError(int code, string message)

/** `char *mdb_version(int *major, int *minor, int *patch)` */
mdb_version() returns mdb_version_result unless LmdbError:
    unsafe:
        return _mdb_version()

/** `char *mdb_strerror(int err)` */
mdb_strerror(int err) returns string unless LmdbError:
    unsafe:
        return _mdb_strerror(err)

/** `int mdb_env_create(MDB_env **env)` */
mdb_env_create() returns own MDB_setup unless LmdbError:
    unsafe:
        return _mdb_env_create()

/** `int mdb_env_copy(MDB_env *env, const char *path)` */
mdb_env_copy(borrow MDB_env env, string path) unless LmdbError changes env:
    unsafe:
        _mdb_env_copy(env, path)

/** `int mdb_env_copyfd(MDB_env *env, mdb_filehandle_t fd)` */
mdb_env_copyfd(borrow MDB_env env, int fd) unless LmdbError changes env:
    unsafe:
        _mdb_env_copyfd(env, fd)

/** `int mdb_env_copy2(MDB_env *env, const char *path, unsigned int flags)` */
mdb_env_copy2(borrow MDB_env env, string path, int flags) unless LmdbError changes env:
    unsafe:
        _mdb_env_copy2(env, path, flags)

/** `int mdb_env_copyfd2(MDB_env *env, mdb_filehandle_t fd, unsigned int flags)` */
mdb_env_copyfd2(borrow MDB_env env, int fd, int flags) unless LmdbError changes env:
    unsafe:
        _mdb_env_copyfd2(env, fd, flags)

/** `int mdb_env_stat(MDB_env *env, MDB_stat *stat)` */
mdb_env_stat(borrow MDB_env env) returns MDB_statistics unless LmdbError changes env:
    unsafe:
        return _mdb_env_stat(env)

/** `int mdb_env_info(MDB_env *env, MDB_envinfo *stat)` */
mdb_env_info(borrow MDB_env env) returns mdb_env_info_result unless LmdbError changes env:
    unsafe:
        return _mdb_env_info(env)

/** `int mdb_env_sync(MDB_env *env, int force)` */
mdb_env_sync(borrow MDB_env env, int force) unless LmdbError changes env:
    unsafe:
        _mdb_env_sync(env, force)

/** `void mdb_env_close(MDB_env *env)` */
mdb_env_close(own MDB_env env) unless LmdbError:
    unsafe:
        _mdb_env_close(env)

/** `int mdb_env_set_flags(MDB_env *env, unsigned int flags, int onoff)` */
mdb_env_set_flags(borrow MDB_env env, int flags, int onoff) unless LmdbError changes env:
    unsafe:
        _mdb_env_set_flags(env, flags, onoff)

/** `int mdb_env_get_flags(MDB_env *env, unsigned int *flags)` */
mdb_env_get_flags(borrow MDB_env env) returns int unless LmdbError changes env:
    unsafe:
        return _mdb_env_get_flags(env)

/** `int mdb_env_get_path(MDB_env *env, const char **path)` */
mdb_env_get_path(borrow MDB_env env) returns string unless LmdbError changes env:
    unsafe:
        return _mdb_env_get_path(env)

/** `int mdb_env_get_fd(MDB_env *env, mdb_filehandle_t *fd)` */
mdb_env_get_fd(borrow MDB_env env) returns int unless LmdbError changes env:
    unsafe:
        return _mdb_env_get_fd(env)

/** `int mdb_env_set_mapsize(MDB_env *env, size_t size)` */
mdb_env_set_mapsize(borrow MDB_setup setup, int size) unless LmdbError changes setup:
    unsafe:
        _mdb_env_set_mapsize(setup, size)

/** `int mdb_env_set_maxreaders(MDB_env *env, unsigned int readers)` */
mdb_env_set_maxreaders(borrow MDB_setup setup, int readers) unless LmdbError changes setup:
    unsafe:
        _mdb_env_set_maxreaders(setup, readers)

/** `int mdb_env_get_maxreaders(MDB_env *env, unsigned int *readers)` */
mdb_env_get_maxreaders(borrow MDB_env env) returns int unless LmdbError changes env:
    unsafe:
        return _mdb_env_get_maxreaders(env)

/** `int mdb_env_set_maxdbs(MDB_env *env, MDB_dbi dbs)` */
mdb_env_set_maxdbs(borrow MDB_setup setup, int dbs) unless LmdbError changes setup:
    unsafe:
        _mdb_env_set_maxdbs(setup, dbs)

/** `int mdb_env_get_maxkeysize(MDB_env *env)` */
mdb_env_get_maxkeysize(borrow MDB_env env) returns int unless LmdbError changes env:
    unsafe:
        return _mdb_env_get_maxkeysize(env)

/** `int mdb_env_set_userctx(MDB_env *env, void *ctx)` */
mdb_env_set_userctx(borrow MDB_env env, string ctx) unless LmdbError changes env:
    unsafe:
        _mdb_env_set_userctx(env, ctx)

/** `void *mdb_env_get_userctx(MDB_env *env)` */
mdb_env_get_userctx(borrow MDB_env env) returns optional string unless LmdbError changes env:
    unsafe:
        return _mdb_env_get_userctx(env)

/** `int mdb_txn_begin(MDB_env *env, MDB_txn *parent, unsigned int flags, MDB_txn **txn)` */
mdb_txn_begin(borrow MDB_env env, borrow optional MDB_txn parent, int flags) returns own MDB_txn unless LmdbError changes env and parent:
    unsafe:
        return _mdb_txn_begin(env, parent, flags)

/** `MDB_env *mdb_txn_env(MDB_txn *txn)` */
mdb_txn_env(borrow MDB_txn txn) returns own MDB_env unless LmdbError changes txn:
    unsafe:
        return _mdb_txn_env(txn)

/** `size_t mdb_txn_id(MDB_txn *txn)` */
mdb_txn_id(borrow MDB_txn txn) returns int unless LmdbError changes txn:
    unsafe:
        return _mdb_txn_id(txn)

/** `int mdb_txn_commit(MDB_txn *txn)` */
mdb_txn_commit(own MDB_txn txn) unless LmdbError:
    unsafe:
        _mdb_txn_commit(txn)

/** `void mdb_txn_abort(MDB_txn *txn)` */
mdb_txn_abort(own MDB_txn txn) unless LmdbError:
    unsafe:
        _mdb_txn_abort(txn)

/** `int mdb_dbi_open(MDB_txn *txn, const char *name, unsigned int flags, MDB_dbi *dbi)` */
mdb_dbi_open(borrow MDB_txn txn, optional string name, int flags) returns int unless LmdbError changes txn:
    unsafe:
        return _mdb_dbi_open(txn, name, flags)

/** `int mdb_stat(MDB_txn *txn, MDB_dbi dbi, MDB_stat *stat)` */
mdb_stat(borrow MDB_txn txn, int dbi) returns MDB_statistics unless LmdbError changes txn:
    unsafe:
        return _mdb_stat(txn, dbi)

/** `int mdb_dbi_flags(MDB_txn *txn, MDB_dbi dbi, unsigned int *flags)` */
mdb_dbi_flags(borrow MDB_txn txn, int dbi) returns int unless LmdbError changes txn:
    unsafe:
        return _mdb_dbi_flags(txn, dbi)

/** `int mdb_drop(MDB_txn *txn, MDB_dbi dbi, int del)` */
mdb_drop(borrow MDB_txn txn, int dbi, int del) unless LmdbError changes txn:
    unsafe:
        _mdb_drop(txn, dbi, del)

/** `int mdb_get(MDB_txn *txn, MDB_dbi dbi, MDB_val *key, MDB_val *data)` */
mdb_get(borrow MDB_txn txn, int dbi, Bytes key) returns optional Bytes unless LmdbError changes txn:
    unsafe:
        return _mdb_get(txn, dbi, key)

/** `int mdb_put(MDB_txn *txn, MDB_dbi dbi, MDB_val *key, MDB_val *data, unsigned int flags)` */
mdb_put(borrow MDB_txn txn, int dbi, Bytes key, Bytes data, int flags) unless LmdbError changes txn:
    unsafe:
        _mdb_put(txn, dbi, key, data, flags)

/** `int mdb_del(MDB_txn *txn, MDB_dbi dbi, MDB_val *key, MDB_val *data)` */
mdb_del(borrow MDB_txn txn, int dbi, Bytes key, optional Bytes data) returns bool unless LmdbError changes txn:
    unsafe:
        return _mdb_del(txn, dbi, key, data)

/** `int mdb_cursor_open(MDB_txn *txn, MDB_dbi dbi, MDB_cursor **cursor)` */
mdb_cursor_open(borrow MDB_txn txn, int dbi) returns own MDB_cursor unless LmdbError changes txn:
    unsafe:
        return _mdb_cursor_open(txn, dbi)

/** `void mdb_cursor_close(MDB_cursor *cursor)` */
mdb_cursor_close(own MDB_cursor cursor) unless LmdbError:
    unsafe:
        _mdb_cursor_close(cursor)

/** `MDB_txn *mdb_cursor_txn(MDB_cursor *cursor)` */
mdb_cursor_txn(borrow MDB_cursor cursor) returns own MDB_txn unless LmdbError changes cursor:
    unsafe:
        return _mdb_cursor_txn(cursor)

/** `MDB_dbi mdb_cursor_dbi(MDB_cursor *cursor)` */
mdb_cursor_dbi(borrow MDB_cursor cursor) returns int unless LmdbError changes cursor:
    unsafe:
        return _mdb_cursor_dbi(cursor)

/** `int mdb_cursor_get(MDB_cursor *cursor, MDB_val *key, MDB_val *data, MDB_cursor_op op)` */
mdb_cursor_get(borrow MDB_cursor cursor, optional Bytes key, optional Bytes data, int op) returns optional mdb_cursor_get_result unless LmdbError changes cursor:
    unsafe:
        return _mdb_cursor_get(cursor, key, data, op)

/** `int mdb_cursor_put(MDB_cursor *cursor, MDB_val *key, MDB_val *data, unsigned int flags)` */
mdb_cursor_put(borrow MDB_cursor cursor, Bytes key, Bytes data, int flags) unless LmdbError changes cursor:
    unsafe:
        _mdb_cursor_put(cursor, key, data, flags)

/** `int mdb_cursor_del(MDB_cursor *cursor, unsigned int flags)` */
mdb_cursor_del(borrow MDB_cursor cursor, int flags) unless LmdbError changes cursor:
    unsafe:
        _mdb_cursor_del(cursor, flags)

/** `int mdb_cursor_count(MDB_cursor *cursor, size_t *countp)` */
mdb_cursor_count(borrow MDB_cursor cursor) returns int unless LmdbError changes cursor:
    unsafe:
        return _mdb_cursor_count(cursor)

/** `int mdb_cmp(MDB_txn *txn, MDB_dbi dbi, const MDB_val *a, const MDB_val *b)` */
mdb_cmp(borrow MDB_txn txn, int dbi, Bytes a, Bytes b) returns int unless LmdbError changes txn:
    unsafe:
        return _mdb_cmp(txn, dbi, a, b)

/** `int mdb_dcmp(MDB_txn *txn, MDB_dbi dbi, const MDB_val *a, const MDB_val *b)` */
mdb_dcmp(borrow MDB_txn txn, int dbi, Bytes a, Bytes b) returns int unless LmdbError changes txn:
    unsafe:
        return _mdb_dcmp(txn, dbi, a, b)

/** `int mdb_reader_list(MDB_env *env, MDB_msg_func *func, void *ctx)` */
mdb_reader_list(borrow MDB_env env, borrow MDB_msg_func func) unless LmdbError changes env and func:
    unsafe:
        _mdb_reader_list(env, func)

/** `int mdb_reader_check(MDB_env *env, int *dead)` */
mdb_reader_check(borrow MDB_env env) returns int unless LmdbError changes env:
    unsafe:
        return _mdb_reader_check(env)

/** `int open_environment(MDB_env *setup, const char *path, unsigned int flags, mdb_mode_t mode, MDB_env **env)` */
mdb_env_open(own MDB_setup setup, string path, int flags, int mode) returns own MDB_env unless LmdbError:
    unsafe:
        return _mdb_env_open(setup, path, flags, mode)

/** `MDB_txn *reset_transaction(MDB_txn *txn)` */
mdb_txn_reset(own MDB_txn txn) returns own MDB_idle_txn unless LmdbError:
    unsafe:
        return _mdb_txn_reset(txn)

/** `int renew_transaction(MDB_txn *idle, MDB_txn **txn)` */
mdb_txn_renew(own MDB_idle_txn idle) returns own MDB_txn unless LmdbError:
    unsafe:
        return _mdb_txn_renew(idle)

/** `MDB_VERSION_MAJOR` */
MDB_VERSION_MAJOR() returns int:
    return 0

/** `MDB_VERSION_MINOR` */
MDB_VERSION_MINOR() returns int:
    return 9

/** `MDB_VERSION_PATCH` */
MDB_VERSION_PATCH() returns int:
    return 24

/** `MDB_VERSION_FULL` */
MDB_VERSION_FULL() returns int:
    return 589848

/** `MDB_VERSION_DATE` */
MDB_VERSION_DATE() returns string:
    return "July 24, 2019"

/** `MDB_VERSION_STRING` */
MDB_VERSION_STRING() returns string:
    return "LMDB 0.9.24: (July 24, 2019)"

/** `MDB_FIXEDMAP` */
MDB_FIXEDMAP() returns int:
    return 1

/** `MDB_NOSUBDIR` */
MDB_NOSUBDIR() returns int:
    return 16384

/** `MDB_NOSYNC` */
MDB_NOSYNC() returns int:
    return 65536

/** `MDB_RDONLY` */
MDB_RDONLY() returns int:
    return 131072

/** `MDB_NOMETASYNC` */
MDB_NOMETASYNC() returns int:
    return 262144

/** `MDB_WRITEMAP` */
MDB_WRITEMAP() returns int:
    return 524288

/** `MDB_MAPASYNC` */
MDB_MAPASYNC() returns int:
    return 1048576

/** `MDB_NOTLS` */
MDB_NOTLS() returns int:
    return 2097152

/** `MDB_NOLOCK` */
MDB_NOLOCK() returns int:
    return 4194304

/** `MDB_NORDAHEAD` */
MDB_NORDAHEAD() returns int:
    return 8388608

/** `MDB_NOMEMINIT` */
MDB_NOMEMINIT() returns int:
    return 16777216

/** `MDB_REVERSEKEY` */
MDB_REVERSEKEY() returns int:
    return 2

/** `MDB_DUPSORT` */
MDB_DUPSORT() returns int:
    return 4

/** `MDB_INTEGERKEY` */
MDB_INTEGERKEY() returns int:
    return 8

/** `MDB_DUPFIXED` */
MDB_DUPFIXED() returns int:
    return 16

/** `MDB_INTEGERDUP` */
MDB_INTEGERDUP() returns int:
    return 32

/** `MDB_REVERSEDUP` */
MDB_REVERSEDUP() returns int:
    return 64

/** `MDB_CREATE` */
MDB_CREATE() returns int:
    return 262144

/** `MDB_NOOVERWRITE` */
MDB_NOOVERWRITE() returns int:
    return 16

/** `MDB_NODUPDATA` */
MDB_NODUPDATA() returns int:
    return 32

/** `MDB_CURRENT` */
MDB_CURRENT() returns int:
    return 64

/** `MDB_RESERVE` */
MDB_RESERVE() returns int:
    return 65536

/** `MDB_APPEND` */
MDB_APPEND() returns int:
    return 131072

/** `MDB_APPENDDUP` */
MDB_APPENDDUP() returns int:
    return 262144

/** `MDB_MULTIPLE` */
MDB_MULTIPLE() returns int:
    return 524288

/** `MDB_CP_COMPACT` */
MDB_CP_COMPACT() returns int:
    return 1

/** `MDB_SUCCESS` */
MDB_SUCCESS() returns int:
    return 0

/** `MDB_KEYEXIST` */
MDB_KEYEXIST() returns int:
    return -30799

/** `MDB_NOTFOUND` */
MDB_NOTFOUND() returns int:
    return -30798

/** `MDB_PAGE_NOTFOUND` */
MDB_PAGE_NOTFOUND() returns int:
    return -30797

/** `MDB_CORRUPTED` */
MDB_CORRUPTED() returns int:
    return -30796

/** `MDB_PANIC` */
MDB_PANIC() returns int:
    return -30795

/** `MDB_VERSION_MISMATCH` */
MDB_VERSION_MISMATCH() returns int:
    return -30794

/** `MDB_INVALID` */
MDB_INVALID() returns int:
    return -30793

/** `MDB_MAP_FULL` */
MDB_MAP_FULL() returns int:
    return -30792

/** `MDB_DBS_FULL` */
MDB_DBS_FULL() returns int:
    return -30791

/** `MDB_READERS_FULL` */
MDB_READERS_FULL() returns int:
    return -30790

/** `MDB_TLS_FULL` */
MDB_TLS_FULL() returns int:
    return -30789

/** `MDB_TXN_FULL` */
MDB_TXN_FULL() returns int:
    return -30788

/** `MDB_CURSOR_FULL` */
MDB_CURSOR_FULL() returns int:
    return -30787

/** `MDB_PAGE_FULL` */
MDB_PAGE_FULL() returns int:
    return -30786

/** `MDB_MAP_RESIZED` */
MDB_MAP_RESIZED() returns int:
    return -30785

/** `MDB_INCOMPATIBLE` */
MDB_INCOMPATIBLE() returns int:
    return -30784

/** `MDB_BAD_RSLOT` */
MDB_BAD_RSLOT() returns int:
    return -30783

/** `MDB_BAD_TXN` */
MDB_BAD_TXN() returns int:
    return -30782

/** `MDB_BAD_VALSIZE` */
MDB_BAD_VALSIZE() returns int:
    return -30781

/** `MDB_BAD_DBI` */
MDB_BAD_DBI() returns int:
    return -30780

/** `MDB_LAST_ERRCODE` */
MDB_LAST_ERRCODE() returns int:
    return -30780

/** `MDB_FIRST` */
MDB_FIRST() returns int:
    return 0

/** `MDB_FIRST_DUP` */
MDB_FIRST_DUP() returns int:
    return 1

/** `MDB_GET_BOTH` */
MDB_GET_BOTH() returns int:
    return 2

/** `MDB_GET_BOTH_RANGE` */
MDB_GET_BOTH_RANGE() returns int:
    return 3

/** `MDB_GET_CURRENT` */
MDB_GET_CURRENT() returns int:
    return 4

/** `MDB_GET_MULTIPLE` */
MDB_GET_MULTIPLE() returns int:
    return 5

/** `MDB_LAST` */
MDB_LAST() returns int:
    return 6

/** `MDB_LAST_DUP` */
MDB_LAST_DUP() returns int:
    return 7

/** `MDB_NEXT` */
MDB_NEXT() returns int:
    return 8

/** `MDB_NEXT_DUP` */
MDB_NEXT_DUP() returns int:
    return 9

/** `MDB_NEXT_MULTIPLE` */
MDB_NEXT_MULTIPLE() returns int:
    return 10

/** `MDB_NEXT_NODUP` */
MDB_NEXT_NODUP() returns int:
    return 11

/** `MDB_PREV` */
MDB_PREV() returns int:
    return 12

/** `MDB_PREV_DUP` */
MDB_PREV_DUP() returns int:
    return 13

/** `MDB_PREV_NODUP` */
MDB_PREV_NODUP() returns int:
    return 14

/** `MDB_SET` */
MDB_SET() returns int:
    return 15

/** `MDB_SET_KEY` */
MDB_SET_KEY() returns int:
    return 16

/** `MDB_SET_RANGE` */
MDB_SET_RANGE() returns int:
    return 17

/** `MDB_PREV_MULTIPLE` */
MDB_PREV_MULTIPLE() returns int:
    return 18

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=124610796515525)
