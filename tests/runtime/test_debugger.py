"""Debugs programs with gdb."""

import re

from tests.harness import packages
from tests.runtime.program import ProgramTest

ADAPTER = """#include <stdint.h>
int64_t meter_read_v1(int64_t zones) {
  return zones * 90;
}
"""
MAIN = """import Gate and queue from depot
print(value=Gate().admit(rider="Ada"))
print(value=queue())
"""
GATE = """import read from meter

interface Barrier { pass }
Gate() implements Barrier:
    admit(string rider) returns int:
        return fare(rider, zones=2) + 1

fare(string rider, int zones) returns int:
    rate = 1.5
    peak = zones > 1
    note = $"{rider} pays"
    if peak:
        extra = -7
        unsafe:
            return read(zones) + extra
    return note.length()

queue() returns int:
    scope:
        waiting = start late(minutes=5)
        return wait for waiting

late(int minutes) returns int:
    return minutes * 2
"""
FRAME = re.compile(r"^#\d+ +(?:0x\w+ in )?(\S+) \(.*\) at (?:\./)?(\S+)$", re.MULTILINE)


class Debugger(ProgramTest):
    def debug(self, *commands, flags=()):
        function = packages.bound_function("read", "meter_read_v1", {"kind": "i64"}, [{"name": "zones", "kind": "i64"}])
        files = self.add_native_package("meter", ADAPTER, "extern C read(int zones) returns int", function)
        exports = "export Gate from gate\nexport queue from gate\n"
        program = self.build({**files, "main.aug": MAIN, "depot/gate.aug": GATE,
                              "depot/export.aug": exports}, *flags)
        options = [f"--eval-command={command}" for command in ("set breakpoint pending on", *commands)]
        return self.box.output("app", "gdb", "--batch", "--nx", *options, program)

    def test_a_breakpoint_shows_the_line_and_its_variables(self):
        output = self.debug("break gate.aug:15", "run", "info args", "info locals", "print zones + extra")
        self.assertRegex(output, r'Breakpoint 1, fare \(rider=0x\w+ "Ada", zones=2\) at (\./)?depot/gate.aug:15')
        self.assertIn("15\t            return read(zones) + extra", output)
        for line in ("rate = 1.5", "peak = true", "extra = -7", "$1 = -5"):
            self.assertIn(line, output.splitlines())
        self.assertRegex(output, r'note = 0x\w+ "Ada pays"')

    def test_a_variable_is_not_shown_outside_its_block(self):
        output = self.debug("break gate.aug:11", "run", "info locals")
        self.assertIn("rate = 1.5", output)
        self.assertNotIn("extra", output)

    def test_stepping_follows_the_lines(self):
        output = self.debug("break fare", "run", *["next"] * 5)
        self.assertEqual(re.findall(r"^(\d+)\t", output, re.MULTILINE), ["9", "10", "11", "12", "13", "15"])

    def test_a_backtrace_leads_from_native_code_to_main(self):
        for flags in ((), ("--release",)):
            with self.subTest(flags):
                self.assertEqual(FRAME.findall(self.debug("break meter_read_v1", "run", "bt", flags=flags)),
                                 [("meter_read_v1", "adapter.c:3"), ("fare", "depot/gate.aug:15"),
                                  ("Gate.admit", "depot/gate.aug:6"), ("main", "main.aug:2")])

    def test_a_breakpoint_stops_in_a_release_build(self):
        output = self.debug("break gate.aug:15", "run", "bt", flags=("--release",))
        self.assertEqual(FRAME.findall(output)[0], ("fare", "depot/gate.aug:15"))

    def test_a_backtrace_in_a_task_ends_at_its_start(self):
        output = self.debug("break gate.aug:24", "run", "bt")
        self.assertEqual(FRAME.findall(output), [("late", "depot/gate.aug:24"), ("start", "depot/gate.aug:20")])
        self.assertIn("minutes=5", output)
        self.assertNotIn("??", output)
