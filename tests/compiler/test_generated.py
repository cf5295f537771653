"""Runs generated programs on each back end. AUGUST_SEEDS=FIRST:END chooses other, or more, seeds."""

import os

from tests.compiler import backends

SEEDS = range(*map(int, os.environ.get("AUGUST_SEEDS", "0:6").split(":")))


class Generated(backends.RunTest):
    def test_they_do_what_the_language_says(self):
        for seed in SEEDS:
            self.run_generated(seed)


class Emulated(backends.RunTest):
    builds = backends.EMULATED

    def test_one_runs_on_the_other_processor(self):
        self.run_generated(SEEDS[0])
