// Counts the words of a file, and prints how many differ and the commonest.
try:
    own Map<string, int> counts = {}
    for word in read_file(path=arguments()[0]).words():
        counts.set(key=word, value=(counts[word] otherwise 0) + 1)

    commonest = ""
    most = 0
    for (word, count) in counts:
        if count > most:
            commonest = word
            most = count
    print(value=$"{counts.length()} {commonest} {most}")
catch Error error:
    exit(status=1)
