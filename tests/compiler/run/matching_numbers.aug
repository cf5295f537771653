// Literal arms compare as `==` does, across the kinds of number. What follows an `exit` knows that it did not happen.

// --- main.aug
try:
    match c_int(value=2):
        when 1:
            print(value="one")
        when 2:
            print(value="two")
        else:
            print(value="other")
catch ConversionError problem:
    pass
// STDOUT: two
print(value=match 2 { when 1.5 { "half" } when 2.0 { "whole" } else { "other" } })
// STDOUT: whole
first = [7].at(index=0)
if first == null:
    exit(status=3)
print(value=first + 1)
// STDOUT: 8
