// Parses a file of JSON, writes it as text again, and prints whether that is what it read.
try:
    text = read_file(path=arguments()[0])
    written = text.parseJson().stringify()
    print(value=$"{written.length()} {written == text}")
catch Error error:
    exit(status=1)
