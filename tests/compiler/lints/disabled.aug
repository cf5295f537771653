// No lint is on by default.

// --- parts.aug
risky() unless Error:
    pass
// --- main.aug
import everything from parts
try:
    risky()
catch Error error:
    pass
