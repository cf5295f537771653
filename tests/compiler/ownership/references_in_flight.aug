// The neighbours of fail_dangling_in_flight.aug in which nothing dangles.

// --- bank.aug
interface Account:
    view() returns Account
Wallet() implements Account:
    mutable int cents = 5
    view():
        return self
    drop():
        cents = 0
takeTwo(borrow List<own Wallet> wallets):
    own List<own Wallet> two = [wallets.removeAt(index=0), wallets.removeAt(index=0)]
    own List<own Wallet> more = [wallets.removeAt(index=0) for round in [1, 2]]
takeLast(borrow List<own Wallet> wallets) returns own Wallet:
    try:
        return wallets.removeAt(index=0)
    always:
        wallets.clear()

// The target keeps nothing, so it can be given a reference to what the layer owns.
interceptor Substitute:
    around(Account account) returns int:
        own Wallet spare = Wallet()
        return next(account=spare.view())
[Substitute]
glance(Account account) returns int:
    account.view()
    return 0

// This `drop` only writes, so the object may outlast what it refers to.
Note(Account account) implements Error:
    mutable bool isTorn = false
    drop():
        isTorn = true
noted():
    own Wallet wallet = Wallet()
    own Note note = Note(account=wallet.view())
// --- main.aug
import everything from bank
