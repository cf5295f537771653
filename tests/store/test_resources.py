"""Commands that run out of memory, or of room for their output."""

from tests.harness.sandbox import PRODUCT
from tests.packages.fixtures import PackageTest, library


class ResourceTest(PackageTest):
    def test_output_that_cannot_be_written_is_an_error(self):
        app = self.installed_app(geo=self.publish("geo"))
        for command in ("tree", "sbom", "--version"):
            result = self.box.run(app, "sh", "-c", '"$0" "$1" >/dev/full', PRODUCT, command)
            self.assertEqual(result.returncode, 1)
            self.assertIn("No space left", result.stderr)

    def test_scarce_memory_is_an_error_at_worst(self):
        def limited(mebibytes, folder, *arguments):
            return self.box.run(folder, "prlimit", f"--as={mebibytes << 20}", "--core=0", PRODUCT, *arguments)

        if limited(64, ".", "--version").returncode != 0:
            self.skipTest("a sanitized build reserves more address space than this")
        for name in "abcdefgh":
            self.box.write(name, library(name))
        self.assertEqual(limited(64, self.app(**{name: f"../{name}" for name in "abcdefgh"}), "install").returncode, 0)

        self.box.write("a", {"src/large.aug": "\n" * (30 << 20)})
        result = limited(48, "app", "install")
        self.assertEqual(result.returncode, 1)
        self.assertIn("no more memory", result.stderr)
        self.succeed("app", "install")
