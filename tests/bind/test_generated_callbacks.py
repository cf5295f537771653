"""Generated adapters find the August object behind a C callback in each way that libraries allow for."""

from tests.native.second_profile import BindingTest

HEADER = """#include <stddef.h>
void qsort(void *base, size_t count, size_t size, int (*compare)(const void *left, const void *right));

int walk(int count, void (*enter)(void *user, int depth), void (*leave)(int depth, void *user), void *user);

typedef struct house house;
typedef struct door door;
typedef void (*knock_handler)(void *data, const char *who);
house *house_open(void);
void house_close(house *h);
door *house_door(house *h, int which);
void door_set_data(door *d, void *data);
void door_on_knock(door *d, knock_handler handler);
void door_lock(door *d);
int house_knock(house *h, int which, const char *who);
void house_on_close(house *h, void (*handler)(void *data), void *data);
long house_count(house *h, const long *guests, size_t count);
void house_double(house *h, double *shares, size_t count);
"""
SOURCE = """#include <stdlib.h>
#include "calls.h"
struct door { knock_handler handler; void *data; int locked; };
struct house { door doors[2]; void (*on_close)(void *); void *data; };

int walk(int count, void (*enter)(void *, int), void (*leave)(int, void *), void *user) {
  for (int i = 0; i < count; i++) enter(user, i);
  for (int i = count; i-- > 0;) leave(i, user);
  return count;
}
house *house_open(void) { return calloc(1, sizeof(house)); }
void house_close(house *h) { if (h->on_close) h->on_close(h->data); free(h); }
door *house_door(house *h, int which) { return &h->doors[which & 1]; }
void door_set_data(door *d, void *data) { d->data = data; }
void door_on_knock(door *d, knock_handler handler) { d->handler = handler; }
void door_lock(door *d) { d->locked = 1; }
int house_knock(house *h, int which, const char *who) {
  door *d = house_door(h, which);
  if (!d->locked) d->handler(d->data, *who ? who : NULL);
  return d->locked;
}
void house_on_close(house *h, void (*handler)(void *), void *data) { h->on_close = handler; h->data = data; }
long house_count(house *h, const long *guests, size_t count) {
  long sum = house_knock(h, 0, "count");
  while (count > 0) sum += guests[--count];
  return sum;
}
void house_double(house *h, double *shares, size_t count) {
  house_knock(h, 0, "double");
  while (count > 0) shares[--count] *= 2;
}
"""
RULES = """format = 1
headers = ["calls.h"]

[[type]]
match = "house"
release = "house_close"

[[type]]
match = "door"
is = "handle"

[[function]]
match = "qsort"
worker_safe = true
params.base = { is = "list", element = "long", direction = "inout", length = "count" }
params.size = { fixed = "sizeof(long)" }
params.compare = { is = "callback", scope = "call", on_error = "0", params."*" = { is = "value", element = "long" } }

[[function]]
match = "walk"
params.enter = { is = "callback", scope = "call", context = "user" }
params.leave = { is = "callback", scope = "call", context = "user" }

[[function]]
match = "house_open"
result = { is = "handle", owned = true }

[[function]]
match = "house_door"
result = { is = "handle", borrowed = true }

[[function]]
match = "door_on_knock"

[function.params.handler]
is = "callback"
scope = "handle"
kept_by = "d"
replaces = true
set_context = "door_set_data(d, context)"
on_error = "door_lock(d)"
params.who = { is = "text" }

[[function]]
match = "house_knock"
runs_callbacks = true
params.who = { is = "text" }

[[function]]
match = ["house_count", "house_double"]
runs_callbacks = true
params.guests = { is = "list", length = "count" }
params.shares = { is = "list", direction = "inout", length = "count" }

[[function]]
match = "house_on_close"
params.handler = { is = "callback", scope = "handle", kept_by = "h", context = "data" }
"""
TESTS = """import everything from generated

/** Orders by size, or the other way round. It throws at 13. */
Order(int sign) implements qsort_compare:
    call(int left, int right) returns int:
        if left == 13 or right == 13:
            throw NativeError(code=13, message="unlucky")
        if left < right:
            return -sign
        if left > right:
            return sign
        return 0

/** Sorts a list of its own in each comparison, the other way round. */
Distracted() implements qsort_compare:
    call(int left, int right) returns int:
        if sorted(items=[1, 3, 2], sign=-1) != "3 2 1":
            throw NativeError(code=0, message="the inner sort went wrong")
        return left - right

sorted(List<int> items, int sign = 1) returns string unless NativeError:
    own List<int> copy = []
    for item in items:
        copy.append(value=item)
    own Order order = Order(sign)
    qsort(base=copy, compare=order)
    return [$"{item}" for item in copy].join(separator=" ")

test sorted:
    when "the callback has no context":
        it "sorts in place":
            assertEqual(actual=sorted(items=[5, -9000000000, 7, 5, 0]), expected="-9000000000 0 5 5 7")
            assertEqual(actual=sorted(items=[]), expected="")
        it "finds its own callback again after a sort inside it":
            own List<int> items = [4, 2, 5, 1, 3]
            own Distracted distracted = Distracted()
            qsort(base=items, compare=distracted)
            assert(items[0] == 1 and items[2] == 3 and items[4] == 5)
        it "throws, and sorts again afterwards":
            try:
                sorted(items=[3, 13, 1])
                assert(false)
            catch NativeError failure:
                assertEqual(actual=failure.message + sorted(items=[2, 1]), expected="unlucky1 2")

Notes(string mark, Shared<List<string>> log) implements walk_enter, walk_leave:
    call(int depth):
        lock log as lines:
            lines.append(value=$"{mark}{depth}")

Porter(string name, Shared<List<string>> log) implements knock_handler:
    call(string who):
        if who == "wolf":
            throw NativeError(code=1, message="go away")
        lock log as lines:
            lines.append(value=$"{name}:{who}")

/** Changes lists that its maker still has. */
Meddler(mutable List<int> guests, mutable List<float> shares) implements knock_handler:
    call(string who):
        guests.clear()
        while guests.length() < 200:
            guests.append(value=0)
            shares.append(value=0.0)

meddled() returns string unless NativeError and IndexError:
    guests = [1, 2, 3]
    shares = [0.25]
    own house h = house_open()
    own door d = house_door(h, which=0)
    door_on_knock(d, handler=Meddler(guests, shares))
    sum = house_count(h, guests)
    borrow shares:
        house_double(h, shares)
    return $"{sum} {shares[0]} {shares.length()}"

Farewell(Shared<List<string>> log) implements house_on_close_handler:
    call():
        lock log as lines:
            lines.append(value="closed")

/** The door's handle is gone when this returns, and its callback is not. */
staff(borrow house h, int which, own Porter porter) unless NativeError changes h:
    own door d = house_door(h, which)
    door_on_knock(d, handler=porter)

_refusal(borrow house h, string who) returns string changes h:
    try:
        return $"{house_knock(h, which=0, who)}"
    catch NativeError failure:
        return failure.message

_leave(own house h):
    pass

test staff:
    when "callbacks have a context":
        log = Shared(value=["|"])
        own house h = house_open()
        staff(h, which=0, porter=Porter(name="front", log))
        it "tells apart two that share it":
            own Notes entering = Notes(mark="+", log)
            own Notes leaving = Notes(mark="-", log)
            walk(count=2, enter=entering, leave=leaving)
            lock log as lines:
                assertEqual(actual=lines.join(separator=" "), expected="| +0 +1 -1 -0")
        it "keeps each borrowed object's own, until it is replaced or the owner ends":
            staff(h, which=1, porter=Porter(name="back", log))
            house_on_close(h, handler=Farewell(log))
            house_knock(h, which=0, who="Ann")
            staff(h, which=0, porter=Porter(name="new", log))
            house_knock(h, which=0, who="Bo")
            house_knock(h, which=1, who="Cy")
            _leave(h)
            lock log as lines:
                assertEqual(actual=lines.join(separator=" "), expected="| front:Ann new:Bo back:Cy closed")
        it "cannot move a list from under the call that runs it":
            assertEqual(actual=meddled(), expected="6 0.5 401")
        it "tells the library's object of a throw":
            assertEqual(actual=_refusal(h, who="wolf") + _refusal(h, who="Ann"), expected="go away1")
        it "throws for a NULL argument":
            assertEqual(actual=_refusal(h, who=""), expected="`who` of `knock_handler` cannot be read")
"""


class GeneratedCallbacks(BindingTest):
    def test_each_way_to_the_object(self):
        self.box.write("library", {"calls.h": HEADER, "calls.c": SOURCE})
        self.succeed(".", "package", "init", "calls", "--from", "library/calls.h", "--source", "library/calls.c")
        self.passes_everywhere(self.box.write("calls", {"native/rules.toml": RULES, "src/uses.aug": TESTS}))
