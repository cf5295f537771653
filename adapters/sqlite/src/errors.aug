/** A failure of SQLite, with its primary result code, such as 19 for a broken constraint. */
error SqliteError(int code, string message)
