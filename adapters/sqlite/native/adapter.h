// SQLite's databases, transactions and prepared statements.

#ifndef AUGPKG_SQLITE_H
#define AUGPKG_SQLITE_H

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.SqliteError") AUG_FREED_BY(augpkg_sqlite_free_v1));

typedef struct augpkg_sqlite_database augpkg_sqlite_database;
AUG_EXPORT AUG_RELEASES("Database")
void augpkg_sqlite_close_v1(augpkg_sqlite_database* database) AUG_NOEXCEPT;

typedef struct augpkg_sqlite_transaction augpkg_sqlite_transaction;
AUG_EXPORT AUG_RELEASES("Transaction")
void augpkg_sqlite_abandon_v1(augpkg_sqlite_transaction* transaction) AUG_NOEXCEPT;

typedef struct augpkg_sqlite_statement augpkg_sqlite_statement;
AUG_EXPORT AUG_RELEASES("Statement")
void augpkg_sqlite_finalize_v1(augpkg_sqlite_statement* statement) AUG_NOEXCEPT;

AUG_EXPORT void augpkg_sqlite_free_v1(void* buffer) AUG_NOEXCEPT;

// Databases and transactions

AUG_EXPORT AUG_NAME("nativeOpen")
int32_t augpkg_sqlite_open_v1(AUG_TEXT const void* path, uint64_t path_length, augpkg_sqlite_database** result,
                              aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeExecute")
int32_t augpkg_sqlite_execute_v1(AUG_BORROW augpkg_sqlite_database* database, AUG_TEXT const void* sql,
                                 uint64_t sql_length, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeChangedRows")
int64_t augpkg_sqlite_changed_rows_v1(const augpkg_sqlite_database* database) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeLastRowId")
int64_t augpkg_sqlite_last_row_id_v1(const augpkg_sqlite_database* database) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeBegin")
int32_t augpkg_sqlite_begin_v1(AUG_BORROW augpkg_sqlite_database* database, augpkg_sqlite_transaction** result,
                               aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeCommit")
int32_t augpkg_sqlite_commit_v1(AUG_CONSUME augpkg_sqlite_transaction* transaction,
                                aug_native_error_v1* error) AUG_NOEXCEPT;

// Statements

AUG_EXPORT AUG_NAME("nativePrepare")
int32_t augpkg_sqlite_prepare_v1(AUG_BORROW augpkg_sqlite_database* database, AUG_TEXT const void* sql,
                                 uint64_t sql_length, augpkg_sqlite_statement** result,
                                 aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeStep")
int32_t augpkg_sqlite_step_v1(AUG_BORROW augpkg_sqlite_statement* statement, uint8_t* has_row,
                              aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeReset")
void augpkg_sqlite_reset_v1(AUG_BORROW augpkg_sqlite_statement* statement) AUG_NOEXCEPT;

// Parameters

AUG_EXPORT AUG_NAME("nativeBindNull")
int32_t augpkg_sqlite_bind_null_v1(AUG_BORROW augpkg_sqlite_statement* statement, AUG_RANGE(1, INT32_MAX) int64_t index,
                                   aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeBindInt")
int32_t augpkg_sqlite_bind_int_v1(AUG_BORROW augpkg_sqlite_statement* statement, AUG_RANGE(1, INT32_MAX) int64_t index,
                                  int64_t value, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeBindFloat")
int32_t augpkg_sqlite_bind_float_v1(AUG_BORROW augpkg_sqlite_statement* statement,
                                    AUG_RANGE(1, INT32_MAX) int64_t index, double value,
                                    aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeBindText")
int32_t augpkg_sqlite_bind_text_v1(AUG_BORROW augpkg_sqlite_statement* statement, AUG_RANGE(1, INT32_MAX) int64_t index,
                                   AUG_TEXT const void* value, uint64_t value_length,
                                   aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeBindBytes")
int32_t augpkg_sqlite_bind_bytes_v1(AUG_BORROW augpkg_sqlite_statement* statement,
                                    AUG_RANGE(1, INT32_MAX) int64_t index, AUG_BYTES const void* value,
                                    uint64_t value_length, aug_native_error_v1* error) AUG_NOEXCEPT;

// Columns

AUG_EXPORT AUG_NAME("nativeColumnCount")
int64_t augpkg_sqlite_column_count_v1(const augpkg_sqlite_statement* statement) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeColumnName")
int32_t augpkg_sqlite_column_name_v1(const augpkg_sqlite_statement* statement, AUG_RANGE(0, INT32_MAX) int64_t index,
                                     AUG_TEXT void** name, uint64_t* name_length,
                                     aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeColumnIsNull")
int32_t augpkg_sqlite_column_is_null_v1(const augpkg_sqlite_statement* statement, AUG_RANGE(0, INT32_MAX) int64_t index,
                                        uint8_t* is_null, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeColumnInt")
int32_t augpkg_sqlite_column_int_v1(const augpkg_sqlite_statement* statement, AUG_RANGE(0, INT32_MAX) int64_t index,
                                    int64_t* value, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeColumnFloat")
int32_t augpkg_sqlite_column_float_v1(const augpkg_sqlite_statement* statement, AUG_RANGE(0, INT32_MAX) int64_t index,
                                      double* value, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeColumnBytes")
int32_t augpkg_sqlite_column_bytes_v1(const augpkg_sqlite_statement* statement, AUG_RANGE(0, INT32_MAX) int64_t index,
                                      AUG_BYTES void** value, uint64_t* value_length,
                                      aug_native_error_v1* error) AUG_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#endif
