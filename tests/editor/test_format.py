"""`format` gives one layout, keeps every comment, and never changes a program."""

import json

from tests.harness.sandbox import SandboxTest, snapshot

UNTIDY = """\
# Fares.
fare( int zones,int rebate=0 ) unless IndexError returns int:
  total=(zones*180)-rebate;note='day' // in cents


  if total<0: 
      pass
  else if total>900 { total=900 }
  return total
"""
BRACES = """\
# Fares.
fare(int zones, int rebate = 0) returns int unless IndexError {
    total = zones * 180 - rebate
    note = "day"  // in cents

    if total < 0 {
        pass
    }
    else if total > 900 {
        total = 900
    }
    return total
}
"""
OTHER_STYLE = "block_style: indent\nindentation: tabs\nassignment: to\n"
INDENTED = """\
# Fares.
fare(int zones, int rebate to 0) returns int unless IndexError:
\ttotal to zones * 180 - rebate
\tnote to "day"  // in cents

\tif total < 0:
\t\tpass
\telse if total > 900:
\t\ttotal to 900
\treturn total
"""


class Format(SandboxTest):
    def project(self, **more):
        return self.box.write("app", {"main.aug": "", "fares.aug": UNTIDY, **{name.replace("_", "."): text for name, text in more.items()}})

    def test_the_styles(self):
        self.assertEqual(self.succeed(self.project(), "format").stdout, BRACES)
        self.assertEqual(self.succeed(self.project(main_yaml=OTHER_STYLE), "format").stdout, INDENTED)
        self.refuse(self.project(main_yaml="block_style: round\n"), "format", saying=["CONFIG", "braces"])

    def test_check_fails_until_the_files_are_written(self):
        app = self.project()
        self.assertEqual(self.refuse(app, "format", "--check", saying=[]).stdout, "fares.aug\n")
        self.assertEqual(self.succeed(app, "format", "--write").stdout, "")
        self.assertEqual((app / "fares.aug").read_text(), BRACES)
        self.succeed(app, "format", "--check")

    def test_what_the_tools_write_is_already_formatted(self):
        self.box.write(".", {"sums.h": "static inline int twice(int n) { return 2 * n; }\n"})
        for folder, command in (("app", ["init"]), ("braced", ["init", "--block-style", "braces", "--assignment", "to"]),
                                ("written", ["package", "init", "--native", "c"]), ("bound", ["package", "init", "--from", "sums.h"])):
            with self.subTest(folder):
                self.succeed(".", *command, folder)
                self.succeed(folder, "format", "--check")

        # Without its mark, a generated file is judged like any other.
        generated = self.box.root / "bound/src/generated.aug"
        generated.write_text(generated.read_text().partition("\n\n")[2])
        self.succeed("bound", "format", "--check")

    def test_one_file_as_json(self):
        app = self.project(broken_aug="fare(")
        self.assertEqual(json.loads(self.succeed(app, "format", "--file", "fares.aug", "--json").stdout), [{"file": "fares.aug", "text": BRACES}])
        self.refuse(app, "format", "--file", "absent.aug", saying=["not a source file"])

    def test_a_syntax_error_leaves_every_file_alone(self):
        app = self.project(other_aug="fare(int zones):\n    return 1 +\n")
        before = snapshot(app)
        self.refuse(app, "format", "--write", saying=["other.aug:"])
        self.assertEqual(snapshot(app), before)

    def test_wide_arguments_go_one_to_a_line(self):
        word = '"' + "w" * 40 + '"'
        app = self.box.write("app", {"main.aug": f"join(left={word}, right={word})"})
        self.assertEqual(self.succeed(app, "format").stdout, f"join(\n    left={word},\n    right={word}\n)\n")
