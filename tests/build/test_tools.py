"""`tool install`, `tool list` and `tool remove`; and how `run` ends."""

import json
import os
import signal
import subprocess

from tests.build.fixtures import BuildTest, printing_application
from tests.harness.sandbox import CHECKOUT, PRODUCT, remove


class ToolTest(BuildTest):
    def setUp(self):
        super().setUp()
        self.commands = self.box.root / "home/.local/bin"
        self.tools = self.box.root / "home/.local/share/august-pkg/tools"

    def release(self, value, folder="tally"):
        return self.box.publish(folder, {"main.aug": f"print(value={value})\n"}, f"v{value}")

    def listed(self):
        return [(tool["name"], tool["request"]) for tool in json.loads(self.succeed(".", "tool", "list", "--json").stdout)]

    def test_a_tool_is_built_from_its_own_lock_and_needs_no_cache(self):
        following = self.box.publish_native("deep", 1).replace("#v0.1.0", "#main")
        app = printing_application(self.box, {"deep": following}, "suite/apps/counter")
        request = self.box.publish("suite", {}, "v1").replace("#", "//apps/counter#")
        self.refuse(".", "tool", "install", request, saying=["TOOL", "no `aug.lock.json`"])

        self.succeed(app, "install")
        self.box.publish_native("deep", 2, "0.2.0")
        request = self.box.publish("suite", {}, "v2").replace("#", "//apps/counter#")
        installed = self.succeed(".", "tool", "install", request)
        self.assertEqual(installed.stdout, f"{self.commands / 'counter'}\n")
        self.assertIn("is not on `PATH`", installed.stderr)

        for folder in (self.box.cache, self.box.root / "suite"):
            remove(folder)
        self.assertEqual(self.box.output(".", self.commands / "counter"), "1\n")
        self.assertEqual(self.tag(self.commands / "counter")["mode"], "release")
        self.assertEqual(self.listed(), [("counter", request)])

        self.succeed(".", "tool", "remove", "counter")
        self.assertEqual((list(self.commands.iterdir()), self.listed(), list(self.tools.glob("*/*"))), ([], [], []))
        self.refuse(".", "tool", "remove", "counter", saying=["TOOL", "no tool `counter`"])

    def test_only_a_tool_from_the_same_source_is_replaced_unasked(self):
        for value in (1, 2):
            self.succeed(".", "tool", "install", self.release(value))
        self.assertEqual((self.box.output(".", self.commands / "tally"), len(list(self.tools.glob("tally/*")))), ("2\n", 1))

        self.release(3, "other/tally")
        self.refuse(".", "tool", "install", "./other/tally", saying=["TOOL", "is installed from"])
        self.succeed(".", "tool", "install", "./other/tally", "--as", "tally")
        self.assertEqual(self.listed(), [("tally", str(self.box.root / "other/tally"))])

    def test_the_user_s_files_are_left_alone(self):
        request = self.release(1)
        elsewhere = self.box.write("bin", {"script": "mine"})
        (elsewhere / "dangling").symlink_to("absent")
        env = {"XDG_BIN_HOME": str(elsewhere)}
        for name in ("script", "dangling"):
            self.refuse(".", "tool", "install", request, "--as", name, env=env, saying=["TOOL", "not a tool"])
        for name in ("../up", "lib", ".lock"):
            self.refuse(".", "tool", "install", request, "--as", name, env=env, saying=["OUTPUT"])

        self.succeed(".", "tool", "install", request, env=env)
        (elsewhere / "tally").unlink()
        self.box.write(elsewhere, {"tally": "mine too"})
        self.succeed(".", "tool", "remove", "tally")
        self.assertEqual([(elsewhere / name).read_text() for name in ("script", "tally")], ["mine", "mine too"])

    def test_a_killed_upgrade_leaves_a_working_tool(self):
        self.succeed(".", "tool", "install", self.release(1))
        request = self.release(2)
        for call in ("symlink", "rmdir"):
            killer = ["strace", "-o", "/dev/null", "-e", f"inject=/^{call}:signal=KILL:when=1"]
            self.assertEqual(self.box.run(".", *killer, PRODUCT, "tool", "install", request).returncode, -signal.SIGKILL)
            self.assertEqual((self.box.output(".", self.commands / "tally"), len(self.listed())), ("1\n", 1))

        self.succeed(".", "tool", "install", request)
        self.assertEqual((len(list(self.tools.glob("*/*"))), os.listdir(self.commands)), (1, ["tally"]))

    def test_the_first_format_of_a_tool_s_record_is_read(self):
        link = self.box.write(self.commands, {}) / "tally"
        record = (CHECKOUT / "tests/gate/frozen/tool.json").read_text().replace("/home/user/.local/bin", str(self.commands))
        link.symlink_to(self.box.write(self.tools / "tally/0123456789ab", {"tool.json": record}) / "files/tally")
        self.assertEqual(self.succeed(".", "tool", "list").stdout, "tally  https://github.com/acme/tally#v1.2.0 (111111111111)\n")

    def test_a_bundle_s_program_can_be_named(self):
        app = self.box.application("print(value=1)\n")
        self.succeed(app, "bundle", "--out", "../named", "--name", "tally")
        self.succeed(".", "bundle", "verify", "named")
        self.assertEqual(self.box.output(".", self.box.root / "named/tally"), "1\n")
        self.refuse(app, "bundle", "--out", "../other", "--name", "bundle.json", saying=["OUTPUT"])


class SignalTest(BuildTest):
    def application(self, body):
        api = ("extern C kill(c_int process, c_int number) returns c_int\nextern C getpid() returns c_int\n"
               "extern C write(c_int file, string text, int size) returns int\nextern C pause() returns c_int\n"
               "act():\n    unsafe:\n" + "".join(f"        {line}\n" for line in body))
        return self.box.write("app", {"main.aug": "import act from api\ntry:\n    act()\ncatch ConversionError error:\n    pass\n",
                                      "api.aug": api})

    def test_the_signal_that_ended_a_program_is_named(self):
        app = self.application([f"kill(process=getpid(), number=c_int(value={int(signal.SIGUSR1)}))"])
        for words in ([], [self.build(app, "--emit", "lib")]):
            result = self.box.run(app, PRODUCT, "run", *words)
            self.assertEqual(result.returncode, -signal.SIGUSR1)
            self.assertIn("killed by SIGUSR1", result.stderr)

    def test_a_signal_for_run_reaches_the_program(self):
        app = self.application(['write(file=c_int(value=1), text="!", size=1)', "pause()"])
        for number in (signal.SIGTERM, signal.SIGKILL):
            with subprocess.Popen([PRODUCT, "run"], cwd=app, env=self.box.env, stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE) as running:
                self.assertEqual(running.stdout.read(1), b"!")
                running.send_signal(number)
                # The pipes close only when the program has gone too.
                said = running.communicate(timeout=120)[1]
            self.assertEqual((running.returncode, b"SIGTERM" in said), (-number, number == signal.SIGTERM))
