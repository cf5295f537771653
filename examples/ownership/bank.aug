import everything from sqlite

interface Accounts:
    transfer(string payer, string payee, int amount) unless SqliteError changes self
    balances() returns string unless SqliteError changes self

Bank(mutable own Database _database) implements Accounts:
    transfer(string payer, string payee, int amount):
        // If the payer cannot afford it, the error drops the transaction, which takes back the payee's money.
        own Transaction transaction = begin(database=_database)
        _adjust(database=_database, name=payee, amount)
        _adjust(database=_database, name=payer, amount=-amount)
        // `commit` takes the transaction over. Using it after this line would not compile.
        commit(transaction)

    balances():
        own Statement statement = prepare(database=_database, sql="
            SELECT group_concat(name || ' has ' || balance, ', ') FROM (SELECT * FROM accounts ORDER BY name)")
        step(statement)
        return columnText(statement, index=0)

openBank() returns own Bank:
    own Database database = openDatabase(path=":memory:")
    execute(database, sql="
        CREATE TABLE accounts(name PRIMARY KEY, balance CONSTRAINT solvent CHECK (balance >= 0));
        INSERT INTO accounts VALUES ('ada', 100), ('bo', 20)")
    // The database moves into the bank.
    return Bank(database)

// The database is only on loan here. The statement is ours, and is finalised on return.
_adjust(borrow Database database, string name, int amount):
    own Statement statement = prepare(database, sql="UPDATE accounts SET balance = balance + ?2 WHERE name = ?1")
    bindText(statement, index=1, value=name)
    bindInt(statement, index=2, value=amount)
    step(statement)
