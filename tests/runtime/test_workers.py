"""The worker pool's settings, and cancellation as an adapter sees it."""

from tests.harness import packages
from tests.runtime.program import ProgramTest

SUBMIT = {"main.aug": """import measure from jobs
started = 0
try:
    count = arguments()[0].parseInteger()
    text = arguments()[1]
    for round in [1, 2]:
        scope:
            while started < count * round:
                job = start worker measure(text)
                started = started + 1
catch ConcurrencyError error:
    print(value="refused")
catch Error error:
    print(value=error)
print(value=started)
""", "jobs.aug": "measure(string text):\n    return text.length()\n"}

# Says when it has begun, so that the other worker fails only while this one is inside the call.
POLLING = """#include <aug_native.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>
static atomic_int begun;
int64_t poll_run_v1(int64_t role) {
  if (role == 0) return aug_native_cancelled_v1();
  if (role == 1) {
    while (!begun) usleep(100);
    return aug_native_cancelled_v1();
  }
  begun = 1;
  while (!aug_native_cancelled_v1()) usleep(100);
  return puts("saw the cancellation");
}
"""


class Workers(ProgramTest):
    def test_limits(self):
        program = self.build(SUBMIT)
        for count, size, env, expected in (
                (1024, 1, {}, "2048"), (1025, 1, {}, "refused 1024"),
                (3, 1, {"AUG_WORKER_PENDING": "3"}, "6"), (4, 1, {"AUG_WORKER_PENDING": "3"}, "refused 3"),
                (1, 900, {"AUG_WORKER_INPUT_BYTES": "1000"}, "2"),
                (1, 1001, {"AUG_WORKER_INPUT_BYTES": "1000"}, "refused 0"),
                (2, 400, {"AUG_WORKER_TOTAL_INPUT_BYTES": "1000"}, "4"),
                (3, 400, {"AUG_WORKER_TOTAL_INPUT_BYTES": "1000"}, "refused 2")):
            with self.subTest(count=count, size=size, env=env):
                result = self.execute(program, str(count), "x" * size, **env)
                self.assertEqual((result.stdout.split(), result.stderr), (expected.split(), ""))

    def test_a_bad_setting_is_named(self):
        program = self.build(SUBMIT)
        for value in ("0", "65", "two"):
            result = self.execute(program, "1", "x", AUG_WORKERS=value)
            self.assertEqual((result.stderr, result.returncode), (
                f"AugScript runtime error: AUG_WORKERS is `{value}`, but must be a whole number from 1 to 64\n", 1))

    def test_an_adapter_sees_its_worker_cancelled(self):
        function = packages.bound_function("run", "poll_run_v1", {"kind": "i64"}, [{"name": "role", "kind": "i64"}])
        files = self.add_native_package("poll", POLLING, "extern C run(int role) returns int",
                                        {**function, "workerSafe": True})
        program = self.build({**files, "main.aug": """import call and refuse from jobs
print(value=call(role=0))
try:
    scope:
        polling = start worker call(role=2)
        failing = start worker refuse()
        wait for polling
        print(value="the call returned")
catch Error error:
    print(value=error)
""", "jobs.aug": """import run from poll
call(int role):
    unsafe:
        answer = run(role)
        while answer > 0:
            pass
        return answer

refuse():
    if call(role=1) == 0:
        throw IndexError()
"""})
        self.assertEqual(self.execute(program, AUG_WORKERS="2").stdout, "0\nsaw the cancellation\n<IndexError>\n")
