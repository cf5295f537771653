"""Runs unittest modules so that the exit status cannot say "passed" for a test that did not run.

usage: python3 -m tests.harness.suite [UNITTEST OPTION...] MODULE...

unittest itself exits with 0 when tests were skipped, and when it found none. Here the status is 1 if a test failed or
there were none, and otherwise 77, which CTest reports as skipped, if any was skipped.
"""

import sys
import unittest

SKIPPED = 77


def main() -> int:
    result = unittest.main(module=None, exit=False).result
    for test, reason in result.skipped:
        print(f"skipped {test.id()}: {reason}", file=sys.stderr)

    if not result.wasSuccessful():
        return 1
    if result.skipped:
        return SKIPPED
    if result.testsRun == 0:
        print("no test was found", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
