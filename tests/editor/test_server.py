"""The language server, through the protocol and through Neovim."""

import json
import re
from pathlib import Path

from tests.editor.client import Client
from tests.harness.sandbox import CHECKOUT, SandboxTest

SHOP = """\
record Item(string name, int price)
interface Basket:
    /** Puts one in. */
    add(Item item) changes self
Cart() implements Basket:
    mutable List<Item> _items = []
    add(Item item):
        _items.append(value=item)
/** @param zones how far */
fare(int zones, int rebate = 0):
    return [180, 360][zones] - rebate
"""
MAIN = """\
import Basket and Cart and Item and fare from shop
own Basket basket = Cart()
zones = 1
try:
    basket.add(item=Item(name="😀", price=fare(zones)))
catch IndexError error:
    pass
"""


def applied(text, edits):
    lines = [line.encode("utf-16-le") for line in text.split("\n")]
    for edit in reversed(edits):
        start, end = edit["range"]["start"], edit["range"]["end"]
        line = lines[start["line"]]
        lines[start["line"]] = line[:2 * start["character"]] + edit["newText"].encode("utf-16-le") + line[2 * end["character"]:]
    return "\n".join(line.decode("utf-16-le") for line in lines)


class Protocol(SandboxTest):
    def setUp(self):
        super().setUp()
        self.app = self.box.write("my app", {"main.aug": MAIN, "shop.aug": SHOP})
        self.client = Client(self.app, self.box.env)
        self.addCleanup(self.client.close)
        self.assertEqual(self.client.edit("main.aug", MAIN), [])

    def codes(self, name, text):
        return [finding["code"] for finding in self.client.edit(name, text)]

    def complete(self, line, method="completion"):
        self.client.edit("main.aug", MAIN + line + "\n")
        return self.client.ask(method, "main.aug", f"pass\n{line}|")

    def rename(self, place, name):
        result = self.client.ask("rename", "main.aug", place, newName=name)
        return result.get("message") or [applied(text, result["changes"].get((self.app / file).as_uri(), []))
                                         for file, text in [("main.aug", MAIN), ("shop.aug", SHOP)]]

    def test_diagnostics_follow_buffers_and_then_the_disk(self):
        self.assertEqual(self.codes("main.aug", MAIN + "own Basket other = basket\nown Basket third = basket\n"), ["OWN"])
        self.assertEqual(self.codes("shop.aug", SHOP.replace("zones", "rings")), [])
        self.assertIn("CALL", self.codes("main.aug", MAIN))
        self.client.send("textDocument/didClose", {"textDocument": {"uri": (self.app / "shop.aug").as_uri()}})
        self.assertEqual(self.codes("main.aug", MAIN), [])
        (self.app / "shop.aug").unlink()
        self.assertNotEqual(self.codes("main.aug", MAIN), [])

    def test_no_beginning_of_a_file_upsets_it(self):
        for end in range(0, len(SHOP), 7):
            self.client.edit("shop.aug", SHOP[:end])
            self.assertIsInstance(self.client.ask("completion", "shop.aug", SHOP[:end] + "|"), list)

    def test_hover(self):
        def hover(place):
            return self.client.ask("hover", "main.aug", place)["contents"]["value"]

        self.assertIn("fare(int zones, int rebate = 0) returns int unless IndexError", hover("=f|are("))
        self.assertIn("Puts one in.", hover(".a|dd"))
        self.assertIn("own Basket basket", hover("b|asket.add"))

    def test_definition_and_references(self):
        found = self.client.ask("definition", "main.aug", "pr|ice=")
        self.assertEqual((found["uri"], found["range"]["start"]), ((self.app / "shop.aug").as_uri(), {"line": 0, "character": 29}))
        self.assertEqual(len(self.client.ask("references", "main.aug", ".a|dd", context={"includeDeclaration": True})), 3)

        self.client.edit("main.aug", "import Console from august.io\n")
        uri = self.client.ask("definition", "main.aug", "Con|sole")["uri"]
        self.assertIn("capability Console", Path(uri.removeprefix("file://")).read_text())

    def test_completion(self):
        for line, offered, withheld in [("basket.", "add", "zones"), ("x = zo", "zones", "_items"), ("x = [1].", "append", "add"),
                                        ("x = fare(zones=1, ", "rebate=", "zones="), ("if 'a'.", "length", "fare")]:
            with self.subTest(line):
                labels = [item["label"] for item in self.complete(line)]
                self.assertIn(offered, labels)
                self.assertNotIn(withheld, labels)
        self.assertEqual(self.complete("// a note"), [])

    def test_signature_help(self):
        result = self.complete("x = fare(rebate=", "signatureHelp")
        self.assertEqual(result["signatures"][0]["parameters"][result["activeParameter"]]["label"], "int rebate = 0")

    def test_rename(self):
        self.assertEqual(self.rename(".a|dd", "put"), [MAIN.replace("add", "put"), SHOP.replace("add", "put")])
        self.assertEqual(self.rename("z|ones = 1", "far"), [MAIN.replace("zones =", "far =").replace("(zones)", "(zones=far)"), SHOP])
        self.assertIn("cannot be a name", self.rename(".a|dd", "while"))
        self.assertIsInstance(self.rename("z|ones = 1", "basket"), str)

    def test_symbols_and_formatting(self):
        self.client.edit("shop.aug", SHOP)
        self.assertEqual([entry["name"] for entry in self.client.ask("documentSymbol", "shop.aug")], ["Item", "Basket", "Cart", "fare"])
        self.assertEqual([entry["name"] for entry in self.client.request("workspace/symbol", {"query": "car"})], ["Cart"])
        [edit] = self.client.ask("formatting", "shop.aug")
        self.assertEqual(edit["newText"], self.succeed(self.app, "format", "--file", "shop.aug").stdout)

    def test_bad_messages_get_errors_and_it_goes_on(self):
        self.client.frame("{")
        self.assertEqual(self.client.receive()["error"]["code"], -32700)
        self.assertEqual(self.client.request("absent")["code"], -32601)
        self.assertIsNone(self.client.request("textDocument/hover", {"position": "nowhere"}))
        self.client.request("shutdown")
        self.client.send("exit")
        self.assertEqual(self.client.process.wait(), 0)


class Neovim(SandboxTest):
    def test_the_documented_setup(self):
        [setup] = re.findall(r"```lua\n(.*?)```", (CHECKOUT / "docs/editing.md").read_text(), re.S)
        session = """
            vim.cmd("edit main.aug")
            vim.api.nvim_buf_set_lines(0, -1, -1, true, { "print(value=zoens)" })
            vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
            vim.api.nvim_win_set_cursor(0, { 5, 12 })
            local _, hover = next(vim.lsp.buf_request_sync(0, "textDocument/hover", vim.lsp.util.make_position_params(), 60000))
            io.stdout:write(vim.fn.json_encode({ vim.diagnostic.get(0)[1].message, hover.result.contents.value }))
        """
        app = self.box.write("app", {"main.aug": MAIN, "shop.aug": SHOP, "session.lua": setup + session})
        message, hover = json.loads(self.box.output(app, "nvim", "--headless", "--clean", "-n", "-c", "luafile session.lua", "-c", "qa!"))
        self.assertIn("did you mean `zones`?", message)
        self.assertIn("Puts one in.", hover)
