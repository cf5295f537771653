// Neighbours, folders, nested folders, `everything`, `internal` and `forward`.

// --- main.aug
import area from geometry
import Metres from geometry.units
import everything from report
print(value=area(side=Metres(count=2)) + size(side=Metres(count=1)))
// --- report.aug
import area from geometry
forward size to area
// --- geometry/export.aug
export area from square
internal times from numbers
export folder units
// --- geometry/square.aug
import times from numbers
import Metres from units
area(Metres side):
    return times(left=side.count, right=side.count)
// --- geometry/numbers.aug
times(int left, int right):
    return left * right
// --- geometry/units/export.aug
export Metres from length
// --- geometry/units/length.aug
record Metres(int count)
// --- dist/skipped.aug
not August at all
