"""AUG_GC_STRESS=1 must turn a missing root into a crash, or the programs that pass under it would prove nothing."""

import signal

from tests.runtime.program import ProgramTest

# The second list has the size of the first, so it would take the first one's place if that were freed at once.
TWO_LISTS = """first = [arguments().length() + 41]
second = [arguments().length() + 7]
for item in first:
    print(value=item + second.length())
"""


class Stress(ProgramTest):
    def test_a_missing_root_is_caught(self):
        folder = self.box.write("app", {"main.aug": TWO_LISTS})
        self.succeed(folder, "build", "--emit", "ir", "--out", "./whole.ir")
        lines = (folder / "whole.ir").read_text().splitlines(keepends=True)
        rootless = [line for line in lines if "SetRoot" not in line]
        self.assertLess(len(rootless), len(lines))
        (folder / "rootless.ir").write_text("".join(rootless))
        for name in ("whole", "rootless"):
            self.succeed(folder, "build", f"./{name}.ir", "--out", f"./out/{name}")

        # So short a program never collects by itself.
        self.assertEqual(self.execute(folder / "out/rootless").stdout, "42\n")
        self.assertEqual(self.execute(folder / "out/whole", AUG_GC_STRESS="1").stdout, "42\n")

        caught = self.execute(folder / "out/rootless", AUG_GC_STRESS="1")
        self.assertIn(caught.returncode, (-signal.SIGSEGV, -signal.SIGBUS), caught.stdout)

    def test_a_dead_object_is_overwritten(self):
        # `strchr` hands back the address of a string, which `strspn` reads after the string has died.
        program = self.build({"libc.aug": "extern C strchr(string text, c_int letter) returns int\n"
                                          "extern C strspn(int address, string letters) returns int\n",
                              "main.aug": """import strchr and strspn from libc
try:
    unsafe:
        address = strchr(text=$"aaaa{arguments().length()}", letter=c_int(value=97))
        other = $"aaaa{arguments().length()}"
        print(value=strspn(address, letters="a") + other.length())
catch ConversionError error:
    pass
"""})
        self.assertEqual(self.execute(program).stdout, "9\n")
        self.assertEqual(self.execute(program, AUG_GC_STRESS="1").stdout, "5\n")
