// Freezing reaches every alias and every part, for good.

// --- work.aug
record Table(List<List<int>> rows)
alias(bool flag):
    inner = [1]
    outer = [inner]
    if flag:
        freeze outer as frozen
        borrow frozen:
// STDERR: work.aug:7:16: BORROW: `frozen` cannot be borrowed, as it is read-only
// STDERR: work.aug:7:16: MUTABILITY: `frozen` is read-only, so it cannot be changed
// STDERR:   related: work.aug:6:9: it is frozen here
            pass
    borrow inner:
// STDERR: work.aug:9:12: BORROW: `inner` cannot be borrowed, as it is read-only
// STDERR: work.aug:9:12: MUTABILITY: `inner` is read-only, so it cannot be changed
// STDERR:   related: work.aug:6:9: it is frozen here
        pass
literal():
    row = [1]
    Table(rows=[row])
    borrow row:
// STDERR: work.aug:14:12: BORROW: `row` cannot be borrowed, as it is read-only
// STDERR: work.aug:14:12: MUTABILITY: `row` is read-only, so it cannot be changed
// STDERR:   related: work.aug:13:16: it is frozen here
        pass
typed(own immutable List<int> fixed):
    fixed.append(value=1)
// STDERR: work.aug:17:5: MUTABILITY: `fixed` is read-only, so it cannot be changed
carried():
    previous = [0]
    for n in [1, 2]:
        row = [n]
        borrow previous:
// STDERR: work.aug:22:16: BORROW: `previous` cannot be borrowed, as it is read-only
// STDERR: work.aug:22:16: MUTABILITY: `previous` is read-only, so it cannot be changed
// STDERR:   related: work.aug:24:9: it is frozen here
            pass
        freeze row as frozen
        previous = row
