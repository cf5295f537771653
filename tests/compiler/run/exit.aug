// `exit` sets the status, and skips `always`.

// --- main.aug
try:
    print(value="before")
    // STDOUT: before
    exit(status=3)
always:
    print(value="skipped")
// STATUS: 3
