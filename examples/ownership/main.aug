// Who owns a native resource, and when it is released. No line here closes or rolls back anything.

import SqliteError from sqlite
import Bank and openBank from bank

try:
    // The bank owns its database, and this block owns the bank: both end with it.
    own Bank bank = openBank()
    print(value=bank.balances())
    for amount in [30, 500]:
        try:
            bank.transfer(payer="ada", payee="bo", amount)
            print(value=$"sent {amount}: {bank.balances()}")
        catch SqliteError failure:
            print(value=$"refused {amount} ({failure.message}): {bank.balances()}")
catch SqliteError failure:
    print(value=failure.message)
    exit(status=1)
