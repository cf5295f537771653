// --- main.aug
import area from geometyr
// STDERR: main.aug:1:18: IMPORT: no file, folder or package here is named `geometyr`
import aera from geometry
// STDERR: main.aug:2:8: IMPORT: `geometry/export.aug` does not export `aera`
import times from geometry
// STDERR: main.aug:3:8: IMPORT: `times` is internal to its folder
import Metres from geometry.units
// STDERR: main.aug:4:29: IMPORT: `geometry/export.aug` does not export a folder `units`
import _secret from tools
// STDERR: main.aug:5:8: PRIVATE: `_secret` is private, and cannot be imported
import one from _hidden
// STDERR: main.aug:6:17: PRIVATE: `_hidden` is private, and cannot be imported from
import absent from tools
// STDERR: main.aug:7:8: IMPORT: `tools.aug` does not declare `absent`
import one from bare
// STDERR: main.aug:8:17: IMPORT: `bare/export.aug` is missing
import side from geometry
import side from tools
// STDERR: main.aug:10:8: IMPORT: the imported `side` clashes with another of that name
// STDERR:   related: geometry/square.aug:1:1: the other is declared here
import range from august.collections
import Decimal from august.math
import errorContext from august.errors
import Url from august.values
// STDERR: main.aug:14:8: IMPORT: `august/values/export.aug` does not export `Url`
import Socket from august.net
// STDERR: main.aug:15:20: IMPORT: there is no library `august.net`
print(value=helper())
// STDERR: main.aug:16:13: NAME: unknown function `helper`
// STDERR:   related: tools.aug:5:1: declared here
Console console = null
// STDERR: main.aug:17:1: TYPE: unknown type `Console`
// --- tools.aug
_secret():
    pass
side():
    pass
helper():
    pass
// --- _hidden.aug
one():
    pass
// --- bare/one.aug
one():
    pass
// --- geometry/export.aug
export area from square
export side from square
internal times from square
// --- geometry/square.aug
side():
    pass
area():
    pass
times():
    pass
// --- geometry/units/export.aug
