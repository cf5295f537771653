// Inserts n rows in one transaction, and reads them back.
import everything from sqlite

run(int n):
    own Database database = openDatabase(path=":memory:")
    execute(database, sql="CREATE TABLE t(x, name); BEGIN")
    own Statement insert = prepare(database, sql="INSERT INTO t VALUES (?1, ?2)")
    i = 0
    while i < n:
        bindInt(statement=insert, index=1, value=i)
        bindText(statement=insert, index=2, value="a short name")
        step(statement=insert)
        i = i + 1
    execute(database, sql="COMMIT")
    own Statement statement = prepare(database, sql="SELECT x, name FROM t")
    total = 0
    while step(statement):
        total = total + columnInt(statement, index=0) + columnBytes(statement, index=1).length()
    return total
