"""Links the test programs against builds of the runtime that have sanitizers, and expects the usual output.

Under collector stress each object has its own allocation, so AddressSanitizer sees any use of a collected one.
"""

from tests.compiler.cases import ROOT, Case, CaseTest
from tests.harness.sandbox import TOOLCHAIN

CASES = [Case.read(path) for pattern in ("run/*.aug", "../runtime/programs/*.aug")
         for path in sorted(ROOT.glob(pattern))]


class Sanitizers(CaseTest):
    def run_sanitized(self, case, runtime, sanitizers, environments):
        folder = self.box.write(case.path.stem, case.files())
        self.succeed(folder, "build", "--emit", "obj", "--out", "./program.o")
        self.box.output(folder, "clang-19", f"-fsanitize={sanitizers}", "-fuse-ld=lld", "program.o",
                        TOOLCHAIN / f"tests/runtime/libaugust_runtime_{runtime}.a", "-o", "program")
        traces = "// TRACE DROPS" in case.lines
        for env in environments:
            # ThreadSanitizer cannot start where the kernel spreads mappings widely.
            result = self.box.run(folder, "setarch", "--addr-no-randomize", "./program", merge=traces,
                                  env={**env, **({"AUG_TRACE_DROPS": "1"} if traces else {})})
            self.assertEqual((result.stderr or "").splitlines(), case.expected("STDERR"), env)
            self.assertEqual(result.stdout.splitlines(), case.expected("STDOUT"), env)
            self.assertEqual(result.returncode, case.status, env)

    def test_addresses_and_undefined_behaviour(self):
        for case in CASES:
            with self.subTest(case.path.name):
                self.run_sanitized(case, "asan", "address,undefined", [{}, {"AUG_GC_STRESS": "1"}])

    def test_threads(self):
        threaded = [case for case in CASES if any("start worker" in line for line in case.lines)]
        self.assertGreater(len(threaded), 2)
        for case in threaded:
            with self.subTest(case.path.name):
                self.run_sanitized(case, "tsan", "thread", [{"AUG_WORKERS": count} for count in ("1", "2", "8")])
