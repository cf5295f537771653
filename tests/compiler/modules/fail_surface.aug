// --- store/export.aug
export open from files
// STDERR: store/export.aug:1:8: MODULE_SURFACE: `open` is exported, but mentions `Handle`, which cannot be imported
// STDERR:   related: store/files.aug:1:8: declared here
internal Handle from files
// --- store/files.aug
record Handle(int id)
open():
    return Handle(id=1)
