// `break` and `continue` act on the innermost loop.

// --- main.aug
i = 0
while true:
    i = i + 1
    if i == 2:
        continue
    else if i > 3:
        break
    for j in [1, 2, 3]:
        if j == 2:
            continue
        if i == 3:
            break
        print(value=i * 10 + j)
        // STDOUT: 11
        // STDOUT: 13
print(value=i)
// STDOUT: 4
xs = [1, 2]
for x in xs:
    xs = [9, 9, 9]
    print(value=x)
    // STDOUT: 1
    // STDOUT: 2
return
print(value="not reached")
