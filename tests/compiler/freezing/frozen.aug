// Literals and frozen data may enter records, `immutable` collections, Json and function values.

// --- work.aug
record Row(List<int> cells)
record Table(List<Row> rows, List<List<int>> raw)
interface Rule:
    apply(int n) returns int
keep(own List<int> cells) returns Row:
    freeze cells as frozen
    return Row(cells=frozen)
copy(List<int> cells, Row row, immutable List<int> fixed) returns Table:
    return Table(rows=[Row(cells=[n for n in cells]), Row(cells=row.cells), Row(cells=fixed)], raw=[[1], fixed])
rows(bool early) returns List<Row>:
    List<Row> found = []
    for n in [1, 2]:
        List<int> cells = []
        if early:
            freeze cells as none
            return [Row(cells=none)]
        borrow cells:
            cells.append(value=n)
        freeze cells as frozen
        borrow found:
            found.append(value=Row(cells))
    return found
// --- main.aug
import everything from work
immutable List<int> fixed = [1, 2]
Json(value=fixed)
Json(value={"a": [1]})
Rule rule = (int n) => n + fixed.length()
changed = Row(cells=fixed) with (cells=[3])
