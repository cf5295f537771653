// A reference may be handed around while its owner lasts, and for ever if no `drop` can spoil the object.

// --- bank.aug
interface Account:
    balance() returns int
    view() returns Account
Wallet(int start) implements Account:
    mutable int _cents = start
    balance():
        return _cents
    view():
        return self
    join(borrow List<Account> all):
        all.append(value=self)
    spend() unless Overdrawn:
        throw Overdrawn(account=self)
    drop():
        _cents = 0
error Overdrawn(Account account)
Purse(mutable own Wallet wallet) implements Account:
    balance():
        return wallet.balance()
    view():
        return wallet.view()
    renew():
        wallet = Wallet(start=1)
open() returns own Wallet:
    return Wallet(start=5)
close(own Account account):
    return account.balance()
same<T>(T value):
    return value
interface Named:
    me() returns Named
Plain() implements Named:
    me():
        return self
Statement(Account account, int total) implements Error:
    pass
Branch(Account head) implements Error:
    drop():
        pass
    parent():
        return head
// --- work.aug
import everything from bank
within():
    own Wallet wallet = open()
    account = wallet.view().view()
    total = account.balance()
    close(account=wallet)
    return total + open().view().balance()
managed() returns Account:
    wallet = Wallet(start=1)
    return wallet.view()
undroppable() returns Named:
    own Plain plain = Plain()
    return plain.me()
notOwned(Account head) returns Account:
    own Branch branch = Branch(head)
    return branch.parent()
handedOver() returns own Purse:
    own Wallet wallet = open()
    account = wallet.view()
    own Purse purse = Purse(wallet)
    account.balance()
    return purse
readAgain():
    own Purse purse = Purse(wallet=open())
    account = purse.view()
    purse.renew()
    account = purse.view()
    return account.balance() + purse.balance()
eachPass():
    own Wallet wallet = open()
    for n in [1, 2]:
        account = wallet.view()
        account.balance()
        wallet = open()
outlived():
    own List<Account> all = []
    own Wallet wallet = open()
    wallet.join(all)
    statement = Statement(account=wallet.view(), total=1)
    close(account=wallet)
    return all.length() + statement.total
handled():
    own Wallet wallet = open()
    try:
        wallet.spend()
    catch Overdrawn error:
        error.account.balance()
ignored():
    try:
        own Wallet wallet = open()
        wallet.spend()
    catch Overdrawn error:
        pass
