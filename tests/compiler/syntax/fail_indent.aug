// --- same_line.aug
run(bool ok):
    if ok: run(ok)
// STDERR: same_line.aug:2:12: INDENT: a block that opens with `:` begins on the next line
// --- empty.aug
first():
// STDERR: empty.aug:1:1: INDENT: no indented block follows
second():
    pass
// --- ragged.aug
run():
    a = 1
      b = 2
// STDERR: ragged.aug:3:7: INDENT: this line does not line up with the rest of its block
// --- between.aug
run(bool ok):
    if ok:
        pass
  return
// STDERR: between.aug:4:3: INDENT: this line does not line up with the rest of its block
// --- mixed.aug
run(bool ok):
    if ok:
    	pass
// STDERR: mixed.aug:3:1: INDENT: this block is indented with both tabs and spaces
// --- continued.aug
run():
    a = 1 +
  2
// STDERR: continued.aug:3:3: INDENT: this line goes on with a statement, but lies left of its block
