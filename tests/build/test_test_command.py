"""`test`: selection, reports, time limits and coverage."""

import json
import subprocess

from tests.build.fixtures import OTHER_LINUX, cross_library, publish_payload
from tests.harness import packages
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
            {"id": ROW + "2", "group": "day tickets", "name": "scales", "row": "zones=4, due=720", "passed": True, "stdout": "",
             "stderr": ""}]})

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

    def test_each_option_has_an_effect_or_is_refused(self):
        self.assertEqual(self.succeed(self.app, "check", "--progress").stderr, "Checking app\n")
        self.succeed(self.app, "check", "--backend", "c")
        self.refuse(self.app, "check", "--backend", "c", env={"CC": "absent-cc"}, saying=["NATIVE_BACKEND"])
        for words in (["check", "--out", "made"], ["run", "--json"]):
            self.assertEqual(self.box.run(self.app, PRODUCT, *words).returncode, 2)

        test = ["test", "day tickets", "--out", "./out/made", "--progress"]
        compiled = ["Compiling" in self.succeed(self.app, *test, *more).stderr for more in ([], [], ["--rebuild"])]
        self.assertEqual(compiled, [True, False, True])
        self.assertTrue((self.app / "out/made").is_file())


def suite(**bodies):
    cases = "".join(f"        it {name}:\n            {body}\n" for name, body in bodies.items())
    return {"main.aug": "", "unit.aug": f"unit():\n    return 1\n\ntest unit:\n    when run:\n{cases}"}


class IsolationTest(SandboxTest):
    def test_a_case_that_never_stops_printing_fails_alone(self):
        endless = f'while unit() == 1:\n                print(value="{"y" * 60_000}")'
        app = self.box.write("app", suite(floods=endless, holds="assert(unit() == 1)"))
        result = self.refuse(app, "test", "--timeout", "600000", saying=["stopped after printing more than 256"])
        self.assertLess(len(result.stdout), 100_000)
        self.assertEqual(result.stdout.splitlines()[-2:], ["[PASS] unit.aug › unit › run › holds", "1 passed, 1 failed"])

    def test_commands_that_would_change_the_program_wait_for_its_run(self):
        # The report of this case overfills the pipe, which pauses the run until we read on.
        pauses = f'print(value="{"y" * 200_000}")\n            assert(unit() == 1)'
        for command in (["test", "--list"], ["cache", "prune", "--write"]):
            with self.subTest(command[0]):
                app = self.box.write("app", suite(pauses=pauses, breaks="assert(unit() == 0)"))
                pipes = {"cwd": app, "env": self.box.env, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
                with subprocess.Popen([PRODUCT, "test"], **pipes) as running:
                    self.assertIn("pauses", running.stdout.readline())
                    self.box.write(app, suite(pauses=pauses, inserted="assert(unit() == 1)", breaks="assert(unit() == 0)"))
                    self.succeed(app, "build")
                    with subprocess.Popen([PRODUCT, *command], **pipes) as other:
                        waiting = other.stderr.readline()
                        report = running.stdout.read().splitlines()[-2:]
                        other.communicate()
                self.assertIn("Waiting for a test run", waiting)
                self.assertEqual(report, ["[FAIL] unit.aug › unit › run › breaks", "1 passed, 1 failed"])
                self.assertEqual(other.returncode, 0)
        self.assertFalse((app / ".aug-build/tests").exists())


class EmulationTest(SandboxTest):
    def test_cases_run_on_the_other_linux(self):
        triple = packages.TARGETS[OTHER_LINUX]["triple"]
        library = cross_library(self.box, "libdeep.so.1", packages.constant_adapter("deep", 42), OTHER_LINUX)
        request = publish_payload(self.box, "deep", {"lib/libdeep.so.1": library}, OTHER_LINUX)
        app = self.box.application("", {"deep": request})
        cases = suite(holds="assert(deep() == 42)", breaks="assert(deep() == 0)")["unit.aug"]
        self.box.write(app, {"unit.aug": "import deep from deep\n" + cases})

        result = self.refuse(app, "test", "--target", triple, "--coverage", saying=["assertion failed"])
        self.assertIn("1 passed, 1 failed\n0 of 1 lines run", result.stdout)
        self.refuse(app, "test", "--target", triple, env={"PATH": "/nowhere"}, saying=["NATIVE_TARGET", "`qemu-"])
        self.refuse(app, "test", "--target", "aarch64-apple-darwin", saying=["NATIVE_TARGET", "cannot run"])

        self.succeed(app, "cache", "prune", "--write")
        self.assertFalse((app / ".aug-build" / triple / "tests").exists())
