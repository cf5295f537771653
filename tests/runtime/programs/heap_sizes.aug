// Texts of every size of cell, and larger, survive collections among garbage of the same sizes.

// --- main.aug
own List<string> kept = []
text = ""
while text.length() < 2600:
    text = text + "abcdefg"
    for copy in [1, 2, 3, 4, 5, 6, 7, 8]:
        made = $"{copy}" + text
        if copy == 5:
            kept.append(value=made)
damaged = 0
expected = "5"
for item in kept:
    expected = expected + "abcdefg"
    if item != expected:
        damaged = damaged + 1
print(value=$"{kept.length()} {damaged}")
// STDOUT: 372 0
