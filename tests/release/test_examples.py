"""The examples that need no native package."""

from tests.release.author import AuthorTest, edit


class ExampleTest(AuthorTest):
    def test_injection(self):
        self.copy("examples/injection")
        self.assertEqual(self.succeed("examples/injection", "run").stdout,
                         "to ada: Middlemarch is 7 days late\nto cy: Kindred is 2 days late\n2 reminders sent\n")
        self.assertIn("3 passed, 0 failed", self.succeed("examples/injection", "test").stdout)
        edit(self.box.root / "examples/injection/main.aug", "implement Console with SystemConsole\n", "")
        self.refuse("examples/injection", "check", saying=["DI", "Console"])

    def test_tasks(self):
        self.copy("examples/tasks")
        self.assertEqual(self.succeed("examples/tasks", "run").stdout,
                         "97 takes 118 steps\n35655 takes 323 steps\n77031 takes 350 steps\n0 has no chain\n")
