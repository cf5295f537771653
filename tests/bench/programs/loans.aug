// Makes 64 MB of bytes, then lends them, or 64 of them, a hundred million times.
import measure from probe

run(int n):
    text = "a"
    while text.length() < 67108864:
        text = text + text
    data = text.bytes()
    if n < data.length():
        data = data.slice(start=0, end=n)
    total = 0
    i = 0
    while i < 100000000:
        unsafe:
            total = total + measure(data)
        i = i + 1
    return total
