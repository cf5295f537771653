// Nothing is moved while an enclosing expression is using it, and `drop` is called only to end an owned variable.

// --- work.aug
interface Account:
    plus(int amount) returns int
Wallet(own optional Wallet spare) implements Account:
    plus(int amount):
        return amount
    drop():
        pass
    shut():
        self.drop()
// STDERR: work.aug:9:14: OWN: `drop` runs when its object ends, so calling it here would run it twice
// --- calls.aug
import everything from work
close(own Account account):
    return 0
add(borrow Account account, int amount):
    return amount
sum(own List<int> items):
    return 0
hold(borrow Shared<int> common, own Shared<int> other):
    pass
receiver(own Account a):
    a.plus(amount=close(account=a))
// STDERR: calls.aug:11:33: OWN: `a` cannot be moved here, as the expression around it is still using it
// STDERR:   related: calls.aug:11:5: it is used here
lent(own Account a):
    add(account=a, amount=1 + close(account=a))
// STDERR: calls.aug:13:45: OWN: `a` cannot be moved here, as the expression around it is still using it
// STDERR:   related: calls.aug:13:17: it is used here
started(own Account a):
    scope:
        start add(account=a, amount=close(account=a))
// STDERR: calls.aug:16:51: OWN: `a` cannot be moved here, as the expression around it is still using it
// STDERR:   related: calls.aug:16:27: it is used here
changed(own List<int> items):
    items.append(value=sum(items))
// STDERR: calls.aug:18:28: OWN: `items` cannot be moved here, as the expression around it is still using it
// STDERR:   related: calls.aug:18:5: it is used here
twice(own Shared<int> common):
    hold(common, other=common)
// STDERR: calls.aug:20:24: OWN: `common` cannot be moved here, as the expression around it is still using it
// STDERR:   related: calls.aug:20:10: it is used here
harmless(own Account a, own List<int> items):
    return a.plus(amount=1) + close(account=a) + (items.at(index=sum(items)) otherwise 0)
dropped(own Wallet wallet):
    wallet.drop()
    wallet.plus(amount=1)
// STDERR: calls.aug:25:5: OWN: `wallet` was moved
// STDERR:   related: calls.aug:24:5: moved here
