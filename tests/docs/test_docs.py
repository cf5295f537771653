"""The documentation agrees with the product and with itself."""

import re
from pathlib import Path

from tests.harness.sandbox import CHECKOUT, SandboxTest

PAGES = [CHECKOUT / "README.md", CHECKOUT / "examples/README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Docs(SandboxTest):
    def test_the_command_reference_is_current(self):
        self.assertEqual((CHECKOUT / "docs/commands.md").read_text(), self.succeed(".", "manual", "--markdown").stdout,
                         "run `august-pkg manual --markdown > docs/commands.md`")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / Path(path) if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_each_shell_gets_the_commands_and_their_options(self):
        for shell in ("bash", "zsh", "fish"):
            script = self.succeed(".", "completions", shell).stdout
            self.assertTrue("outdated" in script and "frozen" in script, shell)

    def test_bash_completes(self):
        self.box.write(".", {"completions": self.succeed(".", "completions", "bash").stdout})
        script = """. ./completions; COMP_WORDS=(august-pkg "$@"); COMP_CWORD=$#
                    $(complete -p august-pkg | sed -E 's/.*-F ([^ ]+).*/\\1/'); echo "${COMPREPLY[@]}" """
        for words, expected in (["outd"], "outdated"), (["bind", "au"], "audit"), (["install", "--fr"], "--frozen"):
            self.assertEqual(self.box.output(".", "bash", "-c", script, "bash", *words), expected + "\n")
