"""`test`: selection, reports, time limits and coverage."""

import json

from tests.harness.sandbox import PRODUCT, SandboxTest

FARES = """fare(int zones) returns int:
    if zones > 9:
        return 999
    while zones < 0:
        pass
    return zones * 180

test fare:
    when "day tickets":
        it scales for (zones, due) in [(1, 180), (4, 720)]:
            assert(fare(zones) == due)
    when odd:
        it "is wrong":
            assert(fare(zones=1) == 1)
        it hangs:
            assert(fare(zones=-1) == 1)
"""
ROW = "fares.aug:fare:day%20tickets:scales:"


class TestCommandTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.app = self.box.write("app", {"main.aug": 'print(value="main")\n', "fares.aug": FARES})

    def test_every_case_runs_and_failures_say_why(self):
        result = self.refuse(self.app, "test", "--timeout", "1500",
                             saying=["fares.aug:14: assertion failed", "timed out"])
        self.assertEqual(result.stdout.splitlines(), [
            "[PASS] fares.aug › fare › day tickets › scales",
            "[PASS] fares.aug › fare › day tickets › scales",
            "[FAIL] fares.aug › fare › odd › is wrong",
            "[FAIL] fares.aug › fare › odd › hangs",
            "2 passed, 2 failed"])

    def test_selection(self):
        for words in (["day tickets"], [".", "day tickets"], ["--group", "day tickets"]):
            self.assertEqual(self.succeed(self.app, "test", "--list", *words).stdout, f"{ROW}1\n{ROW}2\n")
        report = json.loads(self.succeed(self.app, "test", "--case", ROW + "2", "--json").stdout)
        self.assertEqual(report, {"passed": 1, "failed": 0, "tests": [
            {"id": ROW + "2", "group": "day tickets", "name": "scales", "passed": True, "stdout": "", "stderr": ""}]})

    def test_an_empty_selection_fails(self):
        self.refuse(self.app, "test", "day ticket", saying=["TEST", "did you mean `day tickets`"])
        self.refuse(self.app, "test", "--case", ROW + "1", "--case", ROW + "3", saying=["TEST", ROW + "3"])
        self.refuse(self.box.application(folder="empty"), "test", saying=["TEST", "no tests"])
        self.assertEqual(self.box.run(self.app, PRODUCT, "test", "--timeout", "soon").returncode, 2)

    def test_coverage_names_the_lines_that_did_not_run(self):
        report = json.loads(self.succeed(self.app, "test", "day tickets", "--coverage", "--json").stdout)["coverage"]
        self.assertEqual([(file["path"], file["missed"][0]) for file in report["files"]], [("fares.aug", 3)])
        self.assertEqual(report["covered"], 3)
        self.assertIn("not run: 3", self.succeed(self.app, "test", "day tickets", "--coverage").stdout)

    def test_the_commands_that_compile_take_each_other_s_options(self):
        shared = ["--backend", "llvm", "--out", "./out/made", "--progress", "--json", "--offline"]
        self.assertEqual(self.succeed(self.app, "check", *shared).stdout, "[]\n")
        self.assertFalse((self.app / "out").exists())
        self.assertEqual(json.loads(self.succeed(self.app, "test", "day tickets", *shared).stdout)["passed"], 2)
        self.assertTrue((self.app / "out/made").is_file())
        self.assertEqual(self.succeed(self.app, "run", *shared).stdout, "main\n")
