// --- main.aug
import Console and SystemConsole from august.io
helper():
// STDERR: main.aug:2:1: MAIN: `main.aug` holds no declarations or tests
    pass
print(value=1)
implement Console with SystemConsole
// STDERR: main.aug:5:1: DI: wiring must come before the first statement
// STDERR:   related: main.aug:4:1: the first statement is here
// --- loose.aug
count = 1
// STDERR: loose.aug:1:1: MAIN: statements and wiring belong in `main.aug`
twice():
    pass
record twice(int x)
// STDERR: loose.aug:4:8: NAME: `twice` is declared twice
// STDERR:   related: loose.aug:2:1: first declared here
print(int value):
// STDERR: loose.aug:5:1: NAME: `print` is a built-in name
    pass
next():
// STDERR: loose.aug:7:1: NAME: `next` is a built-in name
    pass
error IndexError()
// STDERR: loose.aug:9:7: NAME: `IndexError` is a built-in name
