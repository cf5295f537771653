"""adapters/expat, whose handlers are August, and the example that streams a document through it."""

from tests.harness.sandbox import CHECKOUT
from tests.native.second_profile import BindingTest

TIDES = "1 tides\n2 day\n3 high\n2 low\n8 attributes, 53 bytes of text, 3 levels deep\n"


class Expat(BindingTest):
    def summarise(self, example, document):
        return self.box.run(example, "sh", "-c", 'exec ./summarise < "$0"', document)

    def test_its_handlers_and_the_example(self):
        package = self.box.copy("adapters/expat")
        self.passes_everywhere(package)
        for generated in ("native.abi.json", "src/generated.aug", "src/export.aug"):
            self.assertEqual((package / generated).read_text(), (CHECKOUT / "adapters/expat" / generated).read_text())

        example = self.box.copy("examples/xml")
        self.succeed(example, "build", "--out", "./summarise")
        self.assertEqual(self.summarise(example, "tides.xml").stdout, TIDES)

        # Many times the size of one piece, so that pieces end inside tags and characters.
        self.box.write(example, {"long.xml": "<a>" + '<é k="1">€€</é>' * 30_000 + "</a>", "cut.xml": "<a>\n<b>"})
        self.assertEqual(self.summarise(example, "long.xml").stdout,
                         "1 a\n30000 é\n30000 attributes, 180000 bytes of text, 2 levels deep\n")
        cut = self.summarise(example, "cut.xml")
        self.assertEqual((cut.returncode, cut.stdout, cut.stderr), (1, "", "xml: line 2: no element found\n"))
