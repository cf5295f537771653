// --- shapes/export.aug
export area from square
export area from square
// STDERR: shapes/export.aug:2:8: EXPORT: `area` is listed twice
export side from square
// STDERR: shapes/export.aug:3:8: EXPORT: `shapes/square.aug` does not declare `side`
export round from circel
// STDERR: shapes/export.aug:4:19: EXPORT: there is no `circel.aug` beside this file
export _inner from square
// STDERR: shapes/export.aug:5:8: PRIVATE: `_inner` is private, and cannot be exported
export folder solids
// STDERR: shapes/export.aug:6:15: EXPORT: there is no folder `solids` beside this file
export folder plain
// STDERR: shapes/export.aug:7:15: EXPORT: the folder `plain` has no `export.aug`
stray():
// STDERR: shapes/export.aug:8:1: EXPORT: `export.aug` holds only export entries
    pass
// --- shapes/square.aug
export area from square
// STDERR: shapes/square.aug:1:1: EXPORT: an export entry belongs in `export.aug`
area():
    pass
_inner():
    pass
// --- shapes/circle.aug
// --- shapes/plain/a.aug
