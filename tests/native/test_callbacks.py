"""Native code calls August. The cases that work are the August tests in callbacks/; here are those that must not."""

from pathlib import Path

from tests.bind.headers import findings_of, report_of
from tests.native.second_profile import BindingTest, callback, descriptor, direct, optional, record, status, view

CALLBACKS = Path(__file__).parent / "callbacks"
BELL = view("resource", resource="api.Bell")
VISITOR = view("callback", callback="api.Visitor", ownership="borrow")
TEXT = view("utf8", release="t_free")
SAFE = {"workerSafe": True}
KEPT = {"runsCallbacks": True, **SAFE}
ANSWER = record("Answer", word="utf8", real="f64", flag="bool", digit=view("i64", minimum=0, maximum=9))
ABI = descriptor(
    [direct("live", "i64") | SAFE,
     status("each", TEXT, items="i64-list", suffix="utf8", visit=optional(VISITOR)) | SAFE,
     status("roundingUp", "i64", visit=VISITOR),
     status("awaitCancellation", "i64", visit=VISITOR) | SAFE,
     direct("awaitWaiter", "void") | SAFE,
     status("show", TEXT, name="bytes", viewer=view(VISITOR, callback="api.Viewer")),
     status("bell", BELL, parent=optional(view(BELL, ownership="read"))),
     status("listen", "void", bell=view(BELL, ownership="borrow"), volume=view("i64", minimum=0),
            visit=optional(view(VISITOR, ownership="consume"))),
     status("ring", "i64", bell=view(BELL, ownership="borrow"), item="i64", upwards="bool") | KEPT,
     direct("note", "void", bell=view(BELL, ownership="read")),
     status("ringNoted", "i64", upwards="bool") | KEPT,
     status("silenceNoted", "void") | KEPT,
     status("stash", "void", fromThread="bool", visit=VISITOR),
     status("late", "void", visit=VISITOR),
     direct("undeclared", "void", bell=view(BELL, ownership="read"))],
    [{"module": "api", "name": "Bell", "release": "t_drop", "handle": "void *"}],
    [callback("Visitor", "i64", item="i64"),
     callback("Viewer", optional(ANSWER), bell=view(BELL, ownership="borrow"), name="utf8", tags="utf8-list",
              reals="f64-list", absent=optional("i64"))])

QUIET = "Quiet() implements Visitor:\n    call(int item) returns int:\n        return item\n"
CYCLE = """import everything from api

Clinger(own Bell child) implements Visitor:
    call(int item) returns int:
        return item

cling() returns int unless Failure:
    unsafe:
        own Bell parent = bell()
        listen(bell=parent, volume=1, visit=Clinger(child=bell(parent)))
        return live()

test cling:
    when "the callback owns a child of its keeper":
        it "keeps both":
            assertEqual(actual=cling(), expected=2)
"""
CANCELLING = """Counter() implements Visitor:
    call(int item) returns int:
        count = 0
        while count < item:
            count = count + 1
        return count

waiter() returns int:
    own Counter counter = Counter()
    unsafe:
        return awaitCancellation(visit=counter)

canceller():
    unsafe:
        awaitWaiter()
    throw IndexError()
"""


class Callbacks(BindingTest):
    def setUp(self):
        super().setUp()
        self.package = self.binding(CALLBACKS, ABI)

    def application(self, statements, parts=QUIET):
        main = f"try {{ unsafe {{ {statements} }} }} catch Error failure {{ print(value=failure) }}\n"
        return self.box.write("app", {"main.yaml": "packages:\n  t: ../t\n", "parts.aug": "import everything from t\n" + parts,
                                      "main.aug": "import everything from t\nimport everything from parts\n" + main})

    def test_each_way_of_calling_back(self):
        self.passes_everywhere(self.package)

    def test_a_callback_that_is_out_of_place_stops_the_program(self):
        quiet = "own Quiet quiet = Quiet(); "
        for statements, when in [
            (quiet + "stash(fromThread=true, visit=quiet)", "on another thread"),
            (quiet + "stash(fromThread=false, visit=quiet); late(visit=quiet)", "after its scope had ended"),
            ("own Bell b = bell(); ring(bell=b, item=1, upwards=false)", "after its scope had ended"),
            ("own Bell b = bell(); listen(bell=b, volume=1, visit=Quiet()); undeclared(bell=b)", "outside its scope"),
        ]:
            with self.subTest(statements):
                app = self.application("own Quiet first = Quiet(); each(items=[], suffix=\"\", visit=first); " + statements)
                self.refuse(app, "run", saying=[f"the library called the callback `visit` {when}"])

    def test_a_cancellation_is_seen_by_the_adapter_and_waits_for_its_callbacks(self):
        app = self.application("scope { waiting = start worker waiter(); start worker canceller(); wait for waiting }", CANCELLING)
        self.assertEqual(self.succeed(app, "run", env={"AUG_WORKERS": "2"}).stdout, "cancelled: 1, counted: 1000\n<IndexError>\n")

    def test_a_program_that_is_a_library_can_be_called_back(self):
        app = self.application('own Quiet quiet = Quiet(); print(value=each(items=[3, 4], suffix="!", visit=quiet))')
        self.succeed(app, "build", "--emit", "lib", "--out", "./out/app.so")
        self.assertEqual(self.succeed(".", "run", app / "out/app.so", "--project", app).stdout, "7!\n")

    def test_a_callback_that_owns_its_keeper_is_a_leak(self):
        self.box.write(self.package, {"src/cycle.aug": CYCLE})
        self.assertEqual(findings_of(report_of(self.box, self.package, "test")), [("callback-cycle", "t_listen")])

    def test_tasks_cannot_switch_in_a_callback(self):
        waiter = "one():\n    return 1\nwaited():\n    scope:\n        task = start one()\n        return wait for task\n"
        app = self.application("live()", waiter + QUIET.replace("return item", "return waited()"))
        self.refuse(app, "check", saying=["CONCURRENCY", "`start` cannot be used in a callback", "`Quiet.call` as a `Visitor`"])

    def test_nor_behind_an_interface(self):
        parts = ("interface Work:\n    run() returns int\none():\n    return 1\n"
                 "Waiter() implements Work:\n    run():\n        scope:\n            task = start one()\n            return wait for task\n"
                 "Wrapper(Work work) implements Visitor:\n    call(int item) returns int:\n        return work.run()\n")
        self.refuse(self.application("live()", parts), "check", saying=["`start` cannot be used in a callback", "`Wrapper.call`"])

    def test_no_lock_is_held_while_a_kept_callback_can_run(self):
        parts = "again() returns int unless Failure:\n    unsafe:\n        return ringNoted(upwards=false)\n"
        locked = "counts = Shared(value=[1]); lock counts as list { again() }; "
        self.succeed(self.application(locked, parts + QUIET), "check")

        app = self.application(locked + "own Bell b = bell(); listen(bell=b, volume=1, visit=Quiet())", parts + QUIET)
        self.refuse(app, "check", saying=["CONCURRENCY", "`again` cannot be used while a lock is held", "kept callback"])

    def test_a_worker_runs_only_callbacks_that_are_safe_there(self):
        parts = QUIET.replace("return item", "unsafe:\n            bell()\n        return item") + (
            'work() returns string unless Failure:\n    own Quiet quiet = Quiet()\n'
            '    unsafe:\n        return each(items=[1], suffix="", visit=quiet)\n')
        self.refuse(self.application("scope { start worker work() }", parts), "check",
                    saying=["WORKER", "no descriptor marks `bell` as `workerSafe`"])

    def test_the_interface_must_agree_with_the_descriptor(self):
        for module in ("kept", "borrowed"):
            (self.package / f"src/{module}.aug").unlink()
        method = "    call(int item) returns int unless Failure changes self\n"
        for after, message in [
            (method.replace("int item", "float item"), "where the descriptor has `int item`"),
            (method.replace(" unless Failure", ""), "nothing in `unless`"),
            (method.replace(" changes self", ""), "nothing in `changes`, where the descriptor has `self`"),
            (method.replace("call", "run"), "must have only the method `call`"),
            (method + "    other()\n", "must have only the method `call`"),
        ]:
            with self.subTest(after):
                self.box.write(self.package, {"src/api.aug": (CALLBACKS / "api.aug").read_text().replace(method, after)})
                self.refuse(self.package, "check", saying=["NATIVE_ABI", message])

    def test_the_header_check_knows_a_callback(self):
        self.box.write(self.package, {"adapter.h": (CALLBACKS / "adapter.c").read_text()})
        self.succeed(self.package, "bind", "header", "adapter.h", "--contract", "native.abi.json", "--output", "../out")
        written = (self.box.root / "out/src/api.aug").read_text()
        self.box.write(self.package, {"src/api.aug": written + "error Failure(int code, string message)\n"})
        self.succeed(self.package, "check")
