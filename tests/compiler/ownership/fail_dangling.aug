// No reference is used after its object's drop, however it got out and however the owner ended.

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
Mirror() implements Account:
    mutable optional Account _me = null
    initialize:
        _me = self
    balance():
        return 0
    view():
        return _me otherwise self
    drop():
        pass
Member(mutable List<Account> all) implements Account:
    initialize:
        pass
    enrol():
        all.append(value=self)
    balance():
        return 0
    view():
        return Wallet(start=0)
    drop():
        pass
Auditor(Account account) implements Error:
    drop():
        account.balance()
// --- work.aug
import everything from bank
returned() returns Account:
    own Wallet wallet = open()
    return wallet.view()
// STDERR: work.aug:4:12: OWN: this result may refer to `wallet`, which is dropped when `returned` ends
// STDERR:   related: work.aug:3:16: it is owned here
wrapped() returns List<Account>:
    own Account wallet = open()
    return [same(value=wallet.view())]
// STDERR: work.aug:7:12: OWN: this result may refer to `wallet`, which is dropped when `wrapped` ends
// STDERR:   related: work.aug:6:17: it is owned here
temporary() returns Account:
    return open().view()
// STDERR: work.aug:9:12: OWN: this result may refer to the result of `open`, which is dropped when `temporary` ends
// STDERR:   related: work.aug:9:12: it is owned here
parameter(own Wallet wallet) returns Account:
    return lent(wallet)
// STDERR: work.aug:11:12: OWN: this result may refer to `wallet`, which is dropped when `parameter` ends
// STDERR:   related: work.aug:10:22: it is owned here
lent(borrow Wallet wallet) returns Account:
    return same(value=wallet)
byField() returns Account:
    own Mirror mirror = Mirror()
    return mirror.view()
// STDERR: work.aug:16:12: OWN: this result may refer to `mirror`, which is dropped when `byField` ends
// STDERR:   related: work.aug:15:16: it is owned here
part() returns Account:
    own Purse purse = Purse(wallet=open())
    return purse.view()
// STDERR: work.aug:19:12: OWN: this result may refer to `purse`, which is dropped when `part` ends
// STDERR:   related: work.aug:18:15: it is owned here
block():
    Account kept = Wallet(start=0)
    if true:
        own Wallet wallet = open()
        kept = wallet.view()
    kept.balance()
// STDERR: work.aug:25:5: OWN: `kept` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:23:20: it is dropped at the end of the block that declares it here
moved():
    own Wallet wallet = open()
    account = wallet.view()
    close(account=wallet)
    account.balance()
// STDERR: work.aug:30:5: OWN: `account` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:29:19: it is moved here
assigned():
    own Wallet wallet = open()
    account = wallet.view()
    wallet = open()
    account.balance()
// STDERR: work.aug:35:5: OWN: `account` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:34:5: it is replaced here
replaced():
    own Purse purse = Purse(wallet=open())
    account = purse.view()
    purse.renew()
    account.balance()
// STDERR: work.aug:40:5: OWN: `account` may refer to an owned part, which has ended
// STDERR:   related: work.aug:39:5: it may be replaced by this call
transferred():
    own Wallet wallet = open()
    account = wallet.view()
    if true:
        own Purse purse = Purse(wallet)
    account.balance()
// STDERR: work.aug:46:5: OWN: `account` may refer to `purse`, which has ended
// STDERR:   related: work.aug:45:19: it is dropped at the end of the block that declares it here
stored(borrow List<Account> all):
    own Wallet wallet = open()
// STDERR: work.aug:48:16: OWN: `wallet` is dropped at the end of the block that declares it here, but `all` may still refer to it
    wallet.join(all)
collected():
    own List<Account> all = []
    for n in [1, 2]:
        own Wallet wallet = open()
        wallet.join(all)
// STDERR: work.aug:54:21: OWN: `all` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:53:20: it is dropped at the end of the block that declares it here
    for account in all:
// STDERR: work.aug:55:20: OWN: `all` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:53:20: it is dropped at the end of the block that declares it here
        account.balance()
enrolled():
    List<Account> all = []
    if true:
        own Member member = Member(all)
        member.enrol()
    all.at(index=0)
// STDERR: work.aug:62:5: OWN: `all` may refer to `member`, which has ended
// STDERR:   related: work.aug:60:20: it is dropped at the end of the block that declares it here
thrown():
    own Wallet wallet = open()
    wallet.spend()
// STDERR: work.aug:65:5: OWN: an error from here may refer to `wallet`, which is dropped when `thrown` ends
// STDERR:   related: work.aug:64:16: it is owned here
caught():
    try:
        own Wallet wallet = open()
        wallet.spend()
    catch Overdrawn error:
        error.account.balance()
// STDERR: work.aug:71:9: OWN: `error` may refer to `wallet`, which has ended
// STDERR:   related: work.aug:68:20: it is dropped at the end of the block that declares it here
locked() returns Account:
    own Shared<Wallet> common = Shared(value=open())
    lock common as wallet:
        return wallet.view()
// STDERR: work.aug:75:16: OWN: this result may refer to `common`, which is dropped when `locked` ends
// STDERR:   related: work.aug:73:24: it is owned here
inTask() returns Account:
    own Wallet wallet = open()
    scope:
        return wait for start wallet.view()
// STDERR: work.aug:79:16: OWN: this result may refer to `wallet`, which is dropped when `inTask` ends
// STDERR:   related: work.aug:77:16: it is owned here
pair(Account account, int amount):
    return account.balance() + amount
operand():
    own Wallet wallet = open()
    pair(account=wallet.view(), amount=close(account=wallet))
// STDERR: work.aug:84:18: OWN: this is still in use when `wallet` ends
// STDERR:   related: work.aug:84:54: it is moved here
order():
    own Wallet wallet = open()
    own Auditor auditor = Auditor(account=wallet.view())
// STDERR: work.aug:87:27: OWN: the `drop` of this object may use `wallet`, which has ended by then
// STDERR:   related: work.aug:86:16: it is dropped at the end of the block that declares it here
element():
    own List<own Wallet> wallets = [open()]
    account = wallets[0].view()
    wallets.clear()
    account.balance()
// STDERR: work.aug:92:5: OWN: `account` may refer to an element of `wallets`, which has ended
// STDERR:   related: work.aug:91:5: it may be removed here
walked():
    own List<own Wallet> wallets = [open(), open()]
    for wallet in wallets:
// STDERR: work.aug:95:19: OWN: this is still in use when an element of `wallets` ends
// STDERR:   related: work.aug:96:9: it may be removed here
        wallets.pop()
