"""What a native library does to the process changes nothing in August, and August takes nothing from the library."""

import signal
import unittest

from tests.harness import packages
from tests.runtime.program import ProgramTest

ENDLESS = 'depth(int n) returns int:\n    return $"{depth(n=n + 1)}".length()\n'

# Runs `probe(n=1)` where the program's argument says.
ANYWHERE = """try:
    place = arguments()[0]
    scope:
        if place == "task":
            print(value=wait for start call())
        else if place == "worker":
            print(value=wait for start worker call())
        else:
            print(value=call())
catch Error error:
    pass
"""
PLACES = ("root", "task", "worker")


class Libraries(ProgramTest):
    def build_with_probe(self, source, main, *c_flags, flags=()):
        """The program can call `probe(n)`, which is `long probe_v1(long)` of the C source."""
        function = packages.bound_function("_probe", "probe_v1", {"kind": "i64"}, [{"name": "n", "kind": "i64"}], workerSafe=True)
        files = self.add_native_package(
            "probe", source, "extern C _probe(int n) returns int\nprobe(int n):\n    unsafe:\n        return _probe(n)", function,
            *c_flags, exported="probe")
        work = "import probe from probe\ncall():\n    return probe(n=1)\n" + ENDLESS
        main = "import probe from probe\nimport everything from work\n" + main
        return self.build({**files, "main.aug": main, "work.aug": work}, *flags)

    def test_a_comma_locale(self):
        locales = self.box.write("locales", {
            "charmap": "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n",
            "source": 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3\nEND LC_NUMERIC\n'})
        self.box.run(locales, "localedef", "--force", "-f", "./charmap", "-i", "./source", "./comma")
        program = self.build_with_probe(
            '#include <locale.h>\nlong probe_v1(long n) { setlocale(LC_NUMERIC, ""); return *localeconv()->decimal_point; }',
            """print(value=probe(n=0))
try:
    for text in ["2.25", "1.2345678901234567e300"]:
        number = text.parseFloat()
        print(value=number)
        print(value=$"{number} {Json(value=number).stringify()}")
    print(value=$"{2.25.fixed(decimals=3)} {2.25.scientific(decimals=2)} {2.25.scientific(decimals=0)}")
catch Error error:
    print(value=error)
""")
        self.assertEqual(self.execute(program, LOCPATH=str(locales), LC_NUMERIC="comma").stdout.splitlines(),
                         [str(ord(",")), "2.25", "2.25 2.25", "1.23457e+300", "1.2345678901234567e+300 1.2345678901234567e+300",
                          "2.250 2.25e+00 2e+00"])

    @unittest.skipUnless(packages.HOST == "linux-x64", "the library sets an x86 register")
    def test_a_changed_floating_point_mode(self):
        # Flush to zero, treat subnormals as zero, and round up: as the library loads, and again in each call.
        source = """#include <xmmintrin.h>
            __attribute__((constructor)) static void spoil(void) { _mm_setcsr(_mm_getcsr() | 0xc040); }
            long probe_v1(long n) { spoil(); return n; }"""
        main = """tiny = 1.0 + arguments().length()
steps = 0
while steps < 1074:
    tiny = tiny * 0.5
    steps = steps + 1
print(value=tiny)
print(value=tiny * probe(n=2))
print(value=$"{probe(n=1) / 3.0}")
"""
        for build in self.builds:
            with self.subTest(flags=build.flags):
                result = self.execute(self.build_with_probe(source, main, flags=build.flags))
                self.assertEqual(result.stdout.split(), ["4.94066e-324", "9.88131e-324", "0.33333333333333331"])

    def test_a_large_native_frame_works_or_is_an_overflow(self):
        source = "long probe_v1(long n) { volatile char frame[SIZE]; frame[SIZE / 8] = n; frame[0] = 6; return frame[0] + frame[SIZE / 8]; }"
        for size, ending in ((7_000_000, ("7\n", "", 0)),
                             (15_000_000, ("", "AugScript runtime error: stack overflow\n", -signal.SIGSEGV))):
            program = self.build_with_probe(source, ANYWHERE, f"-DSIZE={size}", "-fno-stack-clash-protection")
            for place in PLACES:
                with self.subTest(place, size=size):
                    result = self.box.run("app", "prlimit", f"--stack={8 << 20}", "--core=0", program, place)
                    self.assertEqual((result.stdout, result.stderr, result.returncode), ending)

    def test_code_on_the_stack(self):
        source = """__attribute__((noipa)) static long twice(long (*step)(long)) { return step(step(0)); }
            long probe_v1(long n) { long add(long sum) { return sum + n; } return twice(add); }"""
        program = self.build_with_probe(source, ANYWHERE, "-Wl,-z,execstack,--no-warn-execstack")
        for place in PLACES:
            with self.subTest(place):
                self.assertEqual(self.execute(program, place).stdout, "2\n")

    def test_a_fault_handler_gets_its_own_faults_and_an_overflow_is_still_reported(self):
        source = """#include <signal.h>
            #include <sys/mman.h>
            static volatile long *page;
            static struct sigaction earlier;
            static void repair(int number, siginfo_t *fault, void *context) {
              if (fault->si_addr == page) mprotect((void *)page, 1, PROT_READ | PROT_WRITE);
              else if (earlier.sa_flags & SA_SIGINFO) earlier.sa_sigaction(number, fault, context);
              else sigaction(SIGSEGV, &earlier, 0);
            }
            WHEN static void install(void) {
              page = mmap(0, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
              sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = repair, .sa_flags = SA_SIGINFO | SA_ONSTACK}, &earlier);
            }
            long probe_v1(long n) { if (!page) install(); mprotect((void *)page, 1, PROT_NONE); return *page += n; }"""
        for when in ("__attribute__((constructor))", ""):
            with self.subTest(when or "in a call"):
                program = self.build_with_probe(source, "print(value=probe(n=3))\nprint(value=probe(n=4))\ndepth(n=0)\n", f"-DWHEN={when}")
                result = self.execute(program)
                self.assertEqual((result.stdout, result.stderr, result.returncode),
                                 ("3\n7\n", "AugScript runtime error: stack overflow\n", -signal.SIGSEGV))
