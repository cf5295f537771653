"""How a program ends when it cannot go on."""

import signal

from tests.runtime.program import ProgramTest

ENDLESS = """depth(int n) returns int:
    below = depth(n=n + 1)
    return $"{below}".length()
"""


class Faults(ProgramTest):
    def test_a_stack_overflow_ends_with_a_message(self):
        program = """import depth from deep
try:
    place = arguments()[0]
    scope:
        if place == "task":
            inTask = start depth(n=0)
        else if place == "worker":
            inWorker = start worker depth(n=0)
        else:
            depth(n=0)
catch Error error:
    pass
"""
        for build in self.builds:
            executable = self.build({"main.aug": program, "deep.aug": ENDLESS}, *build.flags)
            for place in ("root", "task", "worker"):
                with self.subTest(place, flags=build.flags):
                    result = self.execute(executable, place)
                    self.assertEqual((result.stderr, result.returncode),
                                     ("AugScript runtime error: stack overflow\n", -signal.SIGSEGV))

    def test_a_crash_in_native_code_is_not_called_an_overflow(self):
        program = self.build({"main.aug": "import strlen from bad\nunsafe:\n    print(value=strlen(address=8))\n",
                              "bad.aug": "extern C strlen(int address) returns int\n"})
        result = self.execute(program)
        self.assertEqual((result.stderr, result.returncode), ("", -signal.SIGSEGV))

    def test_exhausted_memory_is_a_fatal_error(self):
        program = self.build({"main.aug": 'text = "0123456789"\nwhile true:\n    text = text + text\n'})
        result = self.box.run("app", "prlimit", f"--as={200 << 20}", program)
        self.assertEqual((result.stderr, result.returncode), ("AugScript runtime error: out of memory\n", 1))

    def test_garbage_does_not_accumulate(self):
        program = self.build({"main.aug": """total = 0
i = 0
while i < 1500000:
    total = total + $"{i}, and a tail that takes this text past the smallest sizes".split(separator=",").length()
    i = i + 1
print(value=total)
"""}, "--release")
        self.assertEqual(self.box.output("app", "prlimit", f"--as={40 << 20}", program), "3000000\n")

    def test_a_long_chain_of_owners_is_dropped_without_recursion(self):
        program = self.build({"main.aug": """import Keeper and chain from links
own Keeper owned = Keeper(first=chain(length=20000))
managed = Keeper(first=chain(length=20000))
print(value="built")
""", "links.aug": """interface Part { pass }
End() implements Part { pass }
Link(own Part rest) implements Part { pass }
Keeper(own Part first) implements Part { pass }

chain(int length) returns own Part:
    return extend(rest=End(), length)

extend(own Part rest, int length) returns own Part:
    if length == 0:
        return rest
    return extend(rest=LINKS, length=length - 1)
""".replace("LINKS", "Link(rest=" * 20 + "rest" + ")" * 20)})
        result = self.execute(program)
        self.assertEqual((result.stdout, result.stderr, result.returncode), ("built\n", "", 0))
