import everything from sqlite

/** Stores the text's lines and words, all or none. */
index(borrow Database database, string text):
    execute(database, sql="CREATE TABLE lines(number INTEGER PRIMARY KEY, text); CREATE TABLE words(line, word)")
    own Transaction transaction = begin(database)
    own Statement addLine = prepare(database, sql="INSERT INTO lines(text) VALUES (?1)")
    own Statement addWord = prepare(database, sql="
        INSERT INTO words SELECT ?1, word FROM (SELECT lower(trim(?2, '.,;:!?\"()-')) AS word) WHERE word <> ''")
    for line in text.trim().split(separator="\n"):
        bindText(statement=addLine, index=1, value=line.trim())
        step(statement=addLine)
        bindInt(statement=addWord, index=1, value=lastRowId(database))
        for word in line.trim().split(separator=" "):
            bindText(statement=addWord, index=2, value=word)
            step(statement=addWord)
    commit(transaction)

/** The size of the text, its commonest long words, and the lines that have the given word. */
report(borrow Database database, string word) returns string:
    return [_totals(database), _commonest(database), _lines(database, word)].join(separator="\n\n")

_totals(borrow Database database) returns string:
    own Statement statement = prepare(database, sql="
        SELECT (SELECT count(*) FROM lines), count(*), count(DISTINCT word) FROM words")
    step(statement)
    lines = columnInt(statement, index=0)
    return $"{lines} lines, {columnInt(statement, index=1)} words, {columnInt(statement, index=2)} of them different"

_commonest(borrow Database database) returns string:
    own Statement statement = prepare(database, sql="
        SELECT printf('%-12s %3d %.*c', word, count(*), 30 * count(*) / max(count(*)) OVER (), '#')
        FROM words WHERE length(word) >= 5 GROUP BY word ORDER BY count(*) DESC, word LIMIT 6")
    return "The commonest words of five letters or more:" + _rows(statement)

_lines(borrow Database database, string word) returns string:
    own Statement statement = prepare(database, sql="
        SELECT printf('%3d  %s', number, text) FROM lines
        WHERE number IN (SELECT line FROM words WHERE word = lower(?1)) ORDER BY number")
    bindText(statement, index=1, value=word)
    return $"The lines with '{word}':" + _rows(statement)

_rows(borrow Statement statement) returns string:
    text = ""
    while step(statement):
        text = text + "\n  " + columnText(statement, index=0)
    return text
