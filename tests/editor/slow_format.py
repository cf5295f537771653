"""Formatting keeps the comments and the outcome of every compiler case and of generated programs."""

import re

from tests.compiler import cases, generator
from tests.editor.test_format import OTHER_STYLE
from tests.harness.sandbox import PRODUCT, SandboxTest


class Corpus(SandboxTest):
    def test_every_case_and_generated_program_survives_each_style(self):
        projects = {path.stem: cases.Case.read(path).files() for path in cases.ROOT.glob("*/*.aug") if not path.name.startswith("fail_")}
        projects |= {f"seed{seed}": generator.generate(seed)[0] for seed in range(3)}
        for name, files in projects.items():
            for style in "", OTHER_STYLE:
                with self.subTest(name, style=style):
                    self.survives(self.box.write(f"{name}{len(style)}", {**files, "main.yaml": files.get("main.yaml", "") + style}))

    def survives(self, app):
        def outcome():
            comments = [re.findall(r"^\s*(//.*\S)", path.read_text(), re.M) for path in sorted(app.rglob("*.aug"))]
            return comments, self.box.run(app, PRODUCT, "check").returncode

        before = outcome()
        self.succeed(app, "format", "--write")
        self.succeed(app, "format", "--check")
        self.assertEqual(outcome(), before)
