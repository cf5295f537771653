"""What the cases leave out of a finding: its excerpt, its advice, and its form as JSON."""

import json

from tests.harness.sandbox import PRODUCT, SandboxTest

LIBRARY = """\
record Point(int across, int down)
fare(int zones):
    return zones
helper():
    pass
"""

# A statement of `main.aug`, and the advice that it gets.
ADVICE = {
    "print(value=cuont)": "did you mean `count`?",
    "pirnt(value=1)": "did you mean `print`?",
    "Piont p = null": "did you mean `Point`?",
    "fare(zone=1)": "did you mean `zones`?",
    "x = Point(across=1, down=2).acros": "did you mean `across`?",
    "x = 'a'.lenght()": "did you mean `length`?",
    "[1].push(value=2)": "did you mean `append`?",
    "x = [1].size()": "did you mean `length`?",
    "x = True": "`true`",
    "import faer from library": "did you mean `fare`?",
    "import fare from libary": "did you mean `library`?",
    "helper()": "add `import helper from library`",
    "Console c = null": "add `import Console from august.io`",
    "fare(1)": "label it, as in `zones=...`",
    "int n = [1].at(index=0)": "put it in a local and test that with `!= null`",
    "c_int n = 1": "convert it with `c_int(value=...)`",
    "x = 'a' + 1": "interpolate",
    "x = []": "as in `List<int> items = []`",
    "x = true && false": "write `and`",
    "count += 1": "write `x = x + y`",
    "return 1": "`exit(status=...)` sets the status",
}


class Messages(SandboxTest):
    def project(self, main):
        return self.box.write("app", {"main.aug": main, "library.aug": LIBRARY})

    def test_an_uncaught_error_says_where_it_was_first_thrown(self):
        suite = """\
error Jammed(int tray)
feed(int tray):
    try:
        throw Jammed(tray)
    catch IndexError other:
        pass
    always:
        pass
test feed:
    when jammed:
        it directly:
            feed(tray=1)
        it inTask:
            scope:
                start feed(tray=2)
        it inWorker:
            scope:
                start worker feed(tray=3)
        it builtIn:
            [1].get(index=1)
"""
        result = self.box.run(self.box.write("app", {"main.aug": "", "printer.aug": suite}), PRODUCT, "test", "--json")
        self.assertEqual([case["stderr"] for case in json.loads(result.stdout)["tests"]],
                         3 * ["Uncaught printer.aug:Jammed\n  thrown at printer.aug:4:9\n"]
                         + ["Uncaught IndexError\n  thrown at printer.aug:20:13\n"])

    def test_a_failing_row_is_named_and_private_fields_are_not_shown(self):
        suite = """\
record Card(string holder, int _pin)
issue():
    return Card(holder="Ada", pin=1234)
test issue:
    when cards:
        it agrees for (pin, note) in [(1234, "right"), (7, "wrong")]:
            assertEqual(actual=issue(), expected=Card(holder="Ada", pin))
"""
        result = self.box.run(self.box.write("app", {"main.aug": "", "cards.aug": suite}), PRODUCT, "test", merge=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn('(pin=7, note="wrong")', result.stdout)
        self.assertNotIn("1234", result.stdout)
        self.assertNotIn("_pin", result.stdout)

    def test_each_instance_of_a_class_may_have_a_suite(self):
        suite = """\
test Cell<{0}> cell:
    when filled:
        cell = Cell(value={1})
        it holds:
            assertEqual(actual=cell.value, expected={1})
"""
        text = "Cell<T>(T value) implements Error:\n    pass\n" + suite.format("int", 1) + suite.format("string", '"a"')
        listed = self.succeed(self.box.write("app", {"main.aug": "", "cells.aug": text}), "test", "--list").stdout
        self.assertEqual(listed.split(), ["cells.aug:Cell%3Cint%3E:filled:holds", "cells.aug:Cell%3Cstring%3E:filled:holds"])

    def test_lone_carriage_returns_do_not_hide_a_program_in_a_comment(self):
        self.refuse(self.project("# a note\rprint(value=1)\r"), "check", saying=["main.aug:1:9: LEX", "LF or CRLF"])

    def test_the_c_back_end_makes_only_machine_code(self):
        self.refuse(self.project(""), "build", "--backend", "c", "--emit", "llvm",
                    saying=["BACKEND_UNSUPPORTED", "use `--backend llvm`"])

    def test_advice(self):
        for statement, advice in ADVICE.items():
            with self.subTest(statement):
                app = self.project(f"import Point and fare from library\ncount = 1\n{statement}\n")
                [finding] = json.loads(self.refuse(app, "check", "--json", saying=[]).stdout)
                self.assertIn(advice, finding["help"])

    def test_a_whole_finding(self):
        result = self.refuse(self.project("import fare from library\nfare(zone=1)\n"), "check", saying=[])
        self.assertEqual(result.stderr.splitlines()[:5], [
            "main.aug:2:6: CALL: `fare` has no parameter `zone`",
            "  2 | fare(zone=1)",
            "    |      ^^^^",
            "  related: library.aug:2:1: `fare` is declared here",
            "  help: did you mean `zones`?",
        ])

    def test_a_mark_and_carriage_returns_change_nothing(self):
        main = "if true:\n    text = 'é😀' + absent\n"
        plain = self.refuse(self.project(main), "check", saying=["main.aug:2:20: NAME"])
        marked = self.refuse(self.project("\ufeff" + main.replace("\n", "\r\n")), "check", saying=[])
        self.assertEqual(marked.stderr, plain.stderr)

    def test_text_that_is_not_utf8(self):
        self.refuse(self.project(b"x = 1\ny = '\xff'\n"), "check", saying=["main.aug:2:6: LEX: the file is not UTF-8"])

    def test_a_folder_without_main(self):
        self.refuse(self.box.write("app", {"other.aug": ""}), "check", saying=["PROJECT"])

    def test_a_malformed_module_rule(self):
        app = self.box.write("app", {"main.aug": "", "main.yaml": 'module_dependencies:\n  - "core"\n'})
        self.refuse(app, "check", saying=["CONFIG", "main.yaml:2:5", "folder: allowed, allowed"])
