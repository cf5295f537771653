// A reference that has no name yet must outlast the rest of its expression, and whatever runs before it arrives.

// --- bank.aug
interface Account:
    view() returns Account
Wallet() implements Account:
    mutable int cents = 5
    view():
        return self
    drop():
        cents = 0
error Overdrawn(Account account)
close(own Account account) returns Account:
    return Wallet()
Purse(mutable own Wallet wallet) implements Error:
    renew() returns Account:
        wallet = Wallet()
        return wallet.view()
    result() returns Account:
        try:
            return wallet.view()
// STDERR: bank.aug:18:20: OWN: this is still in use when `wallet` ends
// STDERR:   related: bank.aug:20:13: it is replaced here
        always:
            wallet = Wallet()
    failure():
        try:
            throw Overdrawn(account=wallet.view())
// STDERR: bank.aug:23:19: OWN: this is still in use when `wallet` ends
// STDERR:   related: bank.aug:25:13: it is replaced here
        always:
            wallet = Wallet()
Vault(own Wallet wallet) unless IndexError implements Error:
    initialize:
        throw IndexError()
Teller(own Wallet wallet) unless Overdrawn implements Error:
    initialize:
        throw Overdrawn(account=wallet.view())
// STDERR: bank.aug:31:15: OWN: an error from here may refer to `wallet`, which is dropped when the constructor fails
// STDERR:   related: bank.aug:29:19: it is owned here
// --- work.aug
import everything from bank
inTuple(own Wallet wallet):
    pair = (wallet.view(), close(account=wallet))
// STDERR: work.aug:3:13: OWN: this is still in use when `wallet` ends
// STDERR:   related: work.aug:3:42: it is moved here
inList(own Wallet wallet):
    both = [wallet.view(), close(account=wallet)]
// STDERR: work.aug:5:13: OWN: this is still in use when `wallet` ends
// STDERR:   related: work.aug:5:42: it is moved here
earlierPass(borrow Purse purse):
    all = [purse.renew() for round in [1, 2]]
// STDERR: work.aug:7:12: OWN: this is still in use when an owned part ends
// STDERR:   related: work.aug:7:12: it may be replaced by this call
repeatedKey(own Wallet wallet):
    view = wallet.view()
    own Map<int, own Wallet> wallets = {1: wallet, 1: Wallet()}
    view.view()
// STDERR: work.aug:11:5: OWN: `view` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:10:44: it is moved here, and a later key may replace it
failedItem(own Wallet wallet):
    view = wallet.view()
    try:
        own List<own Wallet> wallets = [wallet, fail()]
    catch IndexError error:
        view.view()
// STDERR: work.aug:17:9: OWN: `view` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:15:41: it is moved here, and dropped on an error
fail() returns own Wallet:
    throw IndexError()
failedConstructor(own Wallet wallet):
    view = wallet.view()
    try:
        own Vault vault = Vault(wallet)
    catch IndexError error:
        view.view()
// STDERR: work.aug:25:9: OWN: `view` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:23:33: it is moved here, and dropped on an error
// --- layers.aug
import everything from bank
interceptor Substitute:
    around(Account account) returns Account:
        own Wallet spare = Wallet()
// STDERR: layers.aug:4:20: OWN: `spare` is dropped at the end of the block that declares it here, but `account` may still refer to it
        return next(account=spare.view())
[Substitute]
same(Account account) returns Account:
    return account
interceptor Swap:
    around(Account first, Account second) returns Account:
        return next(first=second)
[Swap]
pick(Account first, Account second) returns Account:
    return first
swapped(own Wallet wallet):
    view = pick(first=Wallet(), second=wallet.view())
    wallet.drop()
    view.view()
// STDERR: layers.aug:18:5: OWN: `view` may refer to `wallet`, which has ended
// STDERR:   related: layers.aug:17:5: it is dropped here
// --- main.aug
import everything from work
import everything from layers
