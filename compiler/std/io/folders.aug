/**
 * What a path names. `kind` is "file", "folder", "link" or "other"; `permissions` are the mode's lowest 12 bits, and
 * `modified` is in milliseconds since 1970.
 */
record FileStatus(string kind, int size, int permissions, int modified)

/** Looks at folders and at what is in them. */
capability FolderReader:
    /** The names in a folder, in the order of their bytes, without `.` and `..`. */
    list(string path) returns List<string> unless FileError uses FolderReader.list
    /** Null if nothing is there. */
    status(string path, bool followLinks = true) returns optional FileStatus unless FileError uses FolderReader.status

/** Makes, moves and removes files and folders. */
capability FolderWriter:
    /** Creates a folder, and those above it that are missing. It may be there already. */
    create(string path) unless FileError uses FolderWriter.create
    /** Removes a file, a link or an empty folder. */
    remove(string path) unless FileError uses FolderWriter.remove
    /** Gives `path` a new name in one step, replacing any file at `target`. */
    rename(string path, string target) unless FileError uses FolderWriter.rename
    /** Sets the mode's lowest 12 bits, such as `0b111101101` for 755. */
    setPermissions(string path, int permissions) unless FileError uses FolderWriter.setPermissions

/** The folders of this machine. */
LocalFolders() implements FolderReader, FolderWriter:
    list(string path):
        return _list(path)
    status(string path, bool followLinks = true):
        facts = _status(path, followLinks)
        if facts.length() == 0:
            return null
        mode = facts.at(index=0) otherwise 0
        return FileStatus(
            kind=_kindOf(mode),
            size=facts.at(index=1) otherwise 0,
            permissions=mode.bitAnd(other=4095),
            modified=facts.at(index=2) otherwise 0
        )
    create(string path):
        _create(path)
    remove(string path):
        _remove(path)
    rename(string path, string target):
        _rename(path, target)
    setPermissions(string path, int permissions):
        _setPermissions(path, permissions)

// POSIX systems agree on these values of the bits above the permissions.
_kindOf(int mode) returns string:
    return match mode.shiftRight(count=12):
        when 8:
            "file"
        when 4:
            "folder"
        when 10:
            "link"
        else:
            "other"

/** The mode, the size and the time of the last change; empty if nothing is there. */
[FileStatus] _status(string path, bool followLinks) returns List<int> unless FileError
[FolderList] _list(string path) returns List<string> unless FileError
[FolderCreate] _create(string path) unless FileError
[FileRemove] _remove(string path) unless FileError
[FileRename] _rename(string path, string target) unless FileError
[FileSetPermissions] _setPermissions(string path, int permissions) unless FileError
