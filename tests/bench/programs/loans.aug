// Makes 64 MB of bytes, then lends the first n of them a hundred million times.
import first from probe

run(int n):
    text = "a"
    while text.length() < 67108864:
        text = text + text
    data = text.bytes().slice(start=0, end=n)
    total = 0
    i = 0
    while i < 100000000:
        unsafe:
            total = total + first(data)
        i = i + 1
    return total
