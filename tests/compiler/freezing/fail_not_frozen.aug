// Data that could still change is refused, with the code of what would hold it.

// --- work.aug
record Row(List<int> cells)
record Table(List<List<int>> rows)
interface Rule:
    apply(int n) returns int
holders(List<int> given, bool flag):
    cells = [1]
    Row(cells=given)
// STDERR: work.aug:7:15: RECORD: `given` must be frozen before a record can hold it
    Table(rows=[given])
// STDERR: work.aug:8:16: RECORD: a record cannot hold this, as parts of it may belong to the caller
    immutable List<int> fixed = given
// STDERR: work.aug:9:33: IMMUTABLE: `given` must be frozen before an `immutable` collection can hold it
    Json(value=given)
// STDERR: work.aug:10:16: JSON: `given` must be frozen before `Json` can hold it
    Rule rule = (int n) => n + given.length()
// STDERR: work.aug:11:32: CALLBACK: `given` must be frozen before a function value can hold it
    if flag:
        freeze cells as frozen
    Row(cells)
// STDERR: work.aug:14:9: RECORD: `cells` must be frozen before a record can hold it
callers(List<int> given, borrow List<int> lent):
    freeze given as one
// STDERR: work.aug:16:12: OWN: `given` cannot be frozen, as it may belong to the caller
    freeze lent as two
// STDERR: work.aug:17:12: OWN: `lent` cannot be frozen, as it may belong to the caller
    freeze [given] as three
// STDERR: work.aug:18:12: OWN: this value cannot be frozen, as it may belong to the caller
