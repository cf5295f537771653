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

    def test_logs(self):
        self.copy("examples/logs")
        self.assertEqual(self.succeed("examples/logs", "run", "--", "access.log").stdout.splitlines(), [
            "4 requests, 6153 bytes, 1 lines skipped", "        2  50.0% 200", "        1  25.0% 304", "        1  25.0% 404",
            "        2  50.0% /cart", "        1  25.0% /", "        1  25.0% /favicon.ico"])
        self.refuse("examples/logs", "run", "--", "absent.log", saying=["logs: absent.log: No such file or directory"])
        self.assertIn("5 passed, 0 failed", self.succeed("examples/logs", "test").stdout)
