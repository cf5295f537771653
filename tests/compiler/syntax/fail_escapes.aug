// No backslash is lost from a string.

// --- main.aug
known = "\n\r\t\\\"\'"
pattern = "\d+"
// STDERR: main.aug:2:12: TEXT: `\d` is not an escape
path = 'C:\users\é'
// STDERR: main.aug:3:11: TEXT: `\u` is not an escape
// STDERR: main.aug:3:17: TEXT: `\é` is not an escape
brace = $"\q{known}"
// STDERR: main.aug:4:11: TEXT: `\q` is not an escape
